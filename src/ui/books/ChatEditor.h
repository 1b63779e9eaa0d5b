#pragma once

#include "analysis/Reason.h"
#include "lore/Conversation.h"

#include <QScrollArea>

class QToolButton;
class QVBoxLayout;

namespace lorewright {

class ProseEdit;

/// The test bench's text: one box that can grow into a chat of several messages, with keys marked.
/// Of a long chat it shows the end, since a box for each of thousands of messages would freeze the window.
class ChatEditor : public QScrollArea
{
    Q_OBJECT

public:
    explicit ChatEditor(QWidget *parent = nullptr);

    const QList<Message> &chat() const { return m_chat; }
    /// An empty chat is shown as one empty message.
    void setChat(QList<Message> chat);
    void markKeys(const ScanResult &result, const QList<Reason> &nearMisses = {});
    /// Adds an action to the menu for selected text in each message.
    void offerForSelection(QAction *action);
    void focusNewest();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void edited();
    void shownMessagesChanged();
    void messageRemoved(qsizetype index, const lorewright::Message &message);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Row {
        QWidget *widget = nullptr;
        QToolButton *speaker = nullptr;
        ProseEdit *text = nullptr;
        QToolButton *remove = nullptr;
        QToolButton *add = nullptr;
    };

    void insertRow(qsizetype at);
    void removeRow(qsizetype at);
    /// The place in the chat of the message that this row shows.
    qsizetype messageIn(const Row &row) const;
    void showEarlier();
    void showChat();
    void addMessageAfter(qsizetype index);
    void removeMessage(qsizetype index);

    QVBoxLayout *m_layout;
    QToolButton *m_earlier;
    QList<Row> m_rows;
    qsizetype m_first = 0; ///< The message that the first row shows.
    QList<Message> m_chat;
};

} // namespace lorewright
