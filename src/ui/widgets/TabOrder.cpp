#include "ui/widgets/TabOrder.h"

#include <QAbstractScrollArea>

namespace lorewright {

namespace {

void chain(QWidget *&previous, const QWidget *group)
{
    for (QWidget *each : group->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (each->isWindow())
            continue;
        if (each->focusPolicy() & Qt::TabFocus)
            putInTabOrderAfter(std::exchange(previous, each), each);
        else
            chain(previous, each);
    }
}

} // namespace

void putInTabOrderAfter(QWidget *anchor, QWidget *widget)
{
    // Qt orders only widgets that take the focus.
    QWidgetList passedOver = {anchor, widget};
    passedOver.removeIf([](const QWidget *each) { return each->focusPolicy() != Qt::NoFocus; });
    for (QWidget *each : std::as_const(passedOver))
        each->setFocusPolicy(Qt::StrongFocus);
    if (anchor != widget)
        QWidget::setTabOrder(anchor, widget);
    for (QWidget *each : std::as_const(passedOver))
        each->setFocusPolicy(Qt::NoFocus);
}

bool focusFirstView(const QWidget &pane)
{
    for (QAbstractScrollArea *view : pane.findChildren<QAbstractScrollArea *>()) {
        if (view->isVisible() && (view->focusPolicy() & Qt::TabFocus)) {
            view->setFocus(Qt::ShortcutFocusReason);
            return true;
        }
    }
    return false;
}

void passFocusBack(const QWidget *widget)
{
    if (widget->window()->focusWidget() != widget)
        return;
    for (QWidget *each = widget->previousInFocusChain(); each != widget;
         each = each->previousInFocusChain()) {
        if ((each->focusPolicy() & Qt::TabFocus) && each->isVisible() && each->isEnabled()
            && each->window() == widget->window())
            return each->setFocus();
    }
}

void chainTabsAfter(QWidget *anchor, const QWidget *group)
{
    chainTabsAfter(anchor, QList{group});
}

void chainTabsAfter(QWidget *anchor, const QList<const QWidget *> &groups)
{
    QWidget *previous = anchor;
    for (const QWidget *group : groups)
        chain(previous, group);
}

} // namespace lorewright
