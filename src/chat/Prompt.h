#pragma once

#include "chat/Conversation.h"
#include "core/Result.h"
#include "lore/CharacterCard.h"
#include "lore/scan/ScanResult.h"

#include <QCoreApplication>

namespace lorewright {

/// All that a prompt is made of.
struct PromptParts {
    Conversation conversation;
    CardTexts card;       ///< It has a name, also if the conversation has no character.
    QList<Message> chat;  ///< With its macros expanded.
    ScanResult lore = {}; ///< Its counter counts the whole prompt.
    int noteDepth = 4;    ///< These two are for the character's note.
    Speaker noteSpeaker = Speaker::System;
    QString gameMaster = {}; ///< The role and the rules for this turn.

    Participants participants() const
    {
        return {card.forScan(), conversation.userName, conversation.persona};
    }
};

struct Prompt {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Prompt)

public:
    struct Line {
        Speaker speaker = Speaker::System;
        QString text;

        bool operator==(const Line &) const = default;
    };

    /// What a chat template adds around a message.
    static constexpr qint64 tokensPerMessage = 4;

    QList<Line> lines;
    qint64 tokens = 0;
    int droppedMessages = 0;
    bool droppedExamples = false;
    QStringList emptyOutlets; ///< They have lore, but no text asks for it.

    /// Puts each part in its place, and drops the oldest messages that do not fit in `room` tokens. It fails
    /// if the newest does not.
    static Result<Prompt> assemble(const PromptParts &parts, qint64 room);
};

} // namespace lorewright
