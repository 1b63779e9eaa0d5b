#pragma once

class QAbstractButton;
class QAction;

namespace lorewright {

/// Makes a button trigger an action and follow its state. The button keeps its own, shorter text.
void bindButton(QAbstractButton *button, QAction *action);

} // namespace lorewright
