#include "ui/widgets/TabOrder.h"

#include <QWidget>

namespace lorewright {

namespace {

void chain(QWidget *&previous, const QWidget *group)
{
    for (QWidget *each : group->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (each->isWindow())
            continue;
        if (each->focusPolicy() & Qt::TabFocus)
            QWidget::setTabOrder(std::exchange(previous, each), each);
        else
            chain(previous, each);
    }
}

} // namespace

void chainTabsAfter(QWidget *anchor, const QWidget *group)
{
    chainTabsAfter(anchor, QList{group});
}

void chainTabsAfter(QWidget *anchor, const QList<const QWidget *> &groups)
{
    // Qt orders only widgets that take the focus.
    const Qt::FocusPolicy policy = anchor->focusPolicy();
    anchor->setFocusPolicy(Qt::StrongFocus);
    QWidget *previous = anchor;
    for (const QWidget *group : groups)
        chain(previous, group);
    anchor->setFocusPolicy(policy);
}

} // namespace lorewright
