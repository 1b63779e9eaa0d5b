#include "ui/widgets/TabOrder.h"

#include <QAbstractScrollArea>

namespace lorewright {

namespace {

/// Qt orders only widgets that take the focus themselves, so for a while this one does.
class PlainTabStop
{
    Q_DISABLE_COPY_MOVE(PlainTabStop)

public:
    explicit PlainTabStop(QWidget *widget)
        : m_widget(widget)
        , m_proxy(widget->focusProxy())
        , m_policy(widget->focusPolicy())
    {
        if (m_policy & Qt::TabFocus)
            return;
        widget->setFocusProxy(nullptr);
        widget->setFocusPolicy(Qt::StrongFocus);
    }

    ~PlainTabStop()
    {
        if (m_policy & Qt::TabFocus)
            return;
        m_widget->setFocusPolicy(m_policy);
        m_widget->setFocusProxy(m_proxy);
    }

private:
    QWidget *m_widget;
    QWidget *m_proxy;
    Qt::FocusPolicy m_policy;
};

void chain(QWidget *&previous, const QWidget *group)
{
    for (QWidget *each : group->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (each->isWindow())
            continue;
        const bool takesTab = each->focusPolicy() & Qt::TabFocus;
        // Tab stops at a widget that has a proxy. Left behind, it would lead back here from there.
        if (takesTab || each->focusProxy())
            putInTabOrderAfter(std::exchange(previous, each), each);
        if (!takesTab)
            chain(previous, each);
    }
}

} // namespace

void putInTabOrderAfter(QWidget *anchor, QWidget *widget)
{
    if (anchor == widget)
        return;
    const PlainTabStop first(anchor);
    const PlainTabStop second(widget);
    QWidget::setTabOrder(anchor, widget);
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
