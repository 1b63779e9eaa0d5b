#pragma once

#include "lore/Conversation.h"

namespace lorewright {

class Macros;

/// A call that the model made while it wrote a reply.
struct ToolUse {
    QString name;
    QString arguments;
    QString result;
    bool failed = false;

    bool operator==(const ToolUse &) const = default;
};

/// One message of a stored conversation.
struct ChatLine {
    Message message;
    QString model = {}; ///< Empty unless a model wrote it here.
    QString reasoning = {};
    QList<ToolUse> tools = {};
    QString problem = {}; ///< Why it is not whole.
    int loreCount = 0;    ///< How many entries its request had.
    qint64 time = 0;      ///< Milliseconds since 1970, UTC; 0 if that is not known.
    QByteArray kept = {}; ///< See Entry::kept.

    // The library fills these in.
    MessageId id = {};
    int alternative = 0; ///< Which of the replies at its place it is.
    int alternatives = 1;
    bool hasRecord = false;

    bool isEmpty() const
    {
        return message.text.trimmed().isEmpty() && reasoning.isEmpty() && tools.isEmpty();
    }
    /// As it is shown, scanned and sent. What a model wrote has no macros.
    Message expanded(const Macros &macros) const;

    bool operator==(const ChatLine &) const = default;
};

/// The replies at one place of a conversation, which SillyTavern calls swipes.
struct Alternatives {
    QList<ChatLine> lines; ///< Never empty.
    qsizetype chosen = 0;
};

} // namespace lorewright
