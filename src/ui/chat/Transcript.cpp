#include "ui/chat/Transcript.h"

#include "core/Literals.h"
#include "ui/widgets/TabOrder.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QToolButton>

namespace lorewright {

Transcript::Transcript(QWidget *parent)
    : QScrollArea(parent)
    , m_layout(new QVBoxLayout)
    , m_earlier(new QToolButton)
{
    auto *content = new QWidget;
    content->setProperty("look", u"content"_s);
    content->setLayout(m_layout);
    m_layout->setContentsMargins(12, 10, 12, 10);
    m_layout->setSpacing(6);
    m_layout->addWidget(m_earlier, 0, Qt::AlignHCenter);
    m_layout->addStretch(1);
    m_earlier->setObjectName("earlierMessages");
    m_earlier->setText(tr("Show earlier messages"));
    m_earlier->setProperty("look", u"link"_s);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int end) {
        if (m_heldFromEnd)
            bar->setValue(end - *m_heldFromEnd);
    });
    connect(bar, &QScrollBar::actionTriggered, this, [this, bar] {
        m_heldFromEnd = bar->sliderPosition() >= bar->maximum() ? std::optional(0) : std::nullopt;
    });
    connect(m_earlier, &QToolButton::clicked, this, [this, bar] {
        m_heldFromEnd = bar->maximum() - bar->value();
        emit earlierWanted();
    });
}

MessageView *Transcript::makeView()
{
    auto *view = new MessageView(widget());
    connect(view, &MessageView::commanded, this,
            [this, view](MessageView::Command command) { emit commanded(ChatLine(view->line()), command); });
    connect(view, &MessageView::textEdited, this,
            [this, view](const QString &text) { emit textEdited(view->line().id, text); });
    connect(view, &MessageView::editingEnded, this, &Transcript::editingEnded);
    return view;
}

void Transcript::setMessages(const QList<MessageView::Shown> &messages, bool hasEarlier)
{
    m_earlier->setVisible(hasEarlier);
    QList<MessageView *> before = std::exchange(m_views, {});
    for (const MessageView::Shown &message : messages) {
        // A reply gets its id with its first word.
        const auto known = std::ranges::find_if(before, [&](const MessageView *view) {
            return view->line().id == message.line.id || (!view->line().id.isValid() && message.isLast);
        });
        MessageView *view = known == before.end() ? makeView() : before.takeAt(known - before.begin());
        view->setShown(message);
        m_views.append(view);
    }
    for (MessageView *gone : std::as_const(before)) {
        m_layout->removeWidget(gone);
        gone->hide();
        gone->deleteLater();
    }
    for (int at = 0; at < m_views.size(); ++at) {
        if (m_layout->indexOf(m_views[at]) != at + 1) {
            m_layout->removeWidget(m_views[at]);
            m_layout->insertWidget(at + 1, m_views[at]);
            m_views[at]->show();
        }
    }
    // New views would come last in the window. A reply that is still growing has no buttons yet.
    if (messages.isEmpty() || !messages.last().isGrowing) {
        setTabOrder(this, m_earlier);
        chainTabsAfter(m_earlier, QList<const QWidget *>(m_views.begin(), m_views.end()));
    }
}

void Transcript::scrollToEnd()
{
    m_heldFromEnd = 0;
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void Transcript::editLast()
{
    scrollToEnd();
    if (!m_views.isEmpty())
        m_views.last()->startEditing();
}

void Transcript::finishEditing()
{
    for (MessageView *view : QList(m_views))
        view->finishEditing();
}

} // namespace lorewright
