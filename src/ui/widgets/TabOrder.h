#pragma once

#include <QList>

class QWidget;

namespace lorewright {

/// Puts the controls inside `group` after `anchor` in the order of the Tab key. Widgets that are made late
/// would come last of the whole window.
void chainTabsAfter(QWidget *anchor, const QWidget *group);
void chainTabsAfter(QWidget *anchor, const QList<const QWidget *> &groups);

} // namespace lorewright
