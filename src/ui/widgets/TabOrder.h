#pragma once

#include <QList>

class QWidget;

namespace lorewright {

/// Puts the controls inside `group` after `anchor` in the order of the Tab key. Widgets that are made late
/// would come last of the whole window.
void chainTabsAfter(QWidget *anchor, const QWidget *group);
void chainTabsAfter(QWidget *anchor, const QList<const QWidget *> &groups);
/// The same for one widget, without what is inside it. Neither needs to take the focus.
void putInTabOrderAfter(QWidget *anchor, QWidget *widget);
/// For a widget that is about to go. If it has the focus, the stop before it gets that: Qt would take the
/// next, which is often in another part of the window.
void passFocusBack(const QWidget *widget);
/// Gives the focus to the first list or text that `pane` shows, and says whether there is one.
bool focusFirstView(const QWidget &pane);

} // namespace lorewright
