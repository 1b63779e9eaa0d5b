#pragma once

#include "ui/chat/MessageView.h"

#include <QScrollArea>

class QBoxLayout;
class QToolButton;

namespace lorewright {

/// The newest messages of a conversation. It follows a growing reply unless the reader has scrolled away.
class Transcript : public QScrollArea
{
    Q_OBJECT

public:
    explicit Transcript(QWidget *parent = nullptr);

    /// A message keeps its view, and with it an edit that is under way.
    void setMessages(const QList<MessageView::Shown> &messages, bool hasEarlier);
    void scrollToEnd();
    void editLast();
    void finishEditing();

signals:
    void commanded(const lorewright::ChatLine &line, lorewright::MessageView::Command command);
    void textEdited(lorewright::MessageId message, const QString &text);
    void editingEnded();
    void earlierWanted();

private:
    MessageView *makeView();

    QBoxLayout *m_layout;
    QToolButton *m_earlier;
    QList<MessageView *> m_views;
    std::optional<int> m_heldFromEnd = 0; ///< The distance to keep while the content grows.
};

} // namespace lorewright
