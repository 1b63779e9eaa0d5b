#pragma once

class QMenu;
class QMenuBar;

namespace lorewright {

class ActionRegistry;

void declareCommands(ActionRegistry &actions);

/// Returns the menu of recent libraries, which is the window's to fill.
QMenu *buildMenus(QMenuBar *bar, const ActionRegistry &actions);

} // namespace lorewright
