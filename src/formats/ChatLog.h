#pragma once

#include "core/Result.h"
#include "formats/Report.h"
#include "lore/Conversation.h"

#include <QCoreApplication>

namespace lorewright {

/// A chat as SillyTavern saves it: a header and then a message on each line, all as JSON.
struct ChatLog {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ChatLog)

public:
    struct Line {
        Message message;
        QByteArray kept; ///< Its other members, such as its swipes. See Entry::kept.
    };

    QList<Line> lines;
    QString userName; ///< These three are empty if the log does not say.
    QString characterName;
    QString bookName; ///< The book that is bound to the chat.
    QByteArray keptHeader;
    Report report;

    static bool recognises(QByteArrayView utf8);
    /// A line that cannot be read is left out and reported.
    static Result<ChatLog> parse(const QByteArray &bytes);
    static ChatLog of(const QList<Message> &chat, const Participants &participants);

    QList<Message> messages() const;
    QByteArray write() const;
};

} // namespace lorewright
