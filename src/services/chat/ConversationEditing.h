#pragma once

#include "chat/ChatLine.h"
#include "formats/Report.h"
#include "services/chat/Scene.h"

#include <QCoreApplication>

namespace lorewright {

/// What an author does to conversations. Edits and deletions are undo steps; see ChatJournal for the rest.
class ConversationEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ConversationEditing)

public:
    struct Imported {
        ConversationId id;
        Report report;
    };

    explicit ConversationEditing(Library &library)
        : m_library(library)
    {}

    /// It opens with its character's greetings, and gets a title if it has none.
    Result<ConversationId> start(Conversation conversation);
    /// Edits with the same `mergeKey` are one step.
    Result<> update(ConversationId id, const Conversation &before, const Conversation &after,
                    const QString &mergeKey = {});
    Result<> remove(ConversationId id);

    /// Adds the user's message, and clears their draft.
    Result<> say(ConversationId id, const QString &text);
    Result<> editMessage(MessageId id, const QString &text);
    Result<> hideMessage(MessageId id, bool hidden);
    /// As one step.
    Result<> removeMessages(const QList<MessageId> &ids);

    /// It gets the character and the book that the log names, if the library has them.
    Result<Imported> importLog(const QString &path);
    /// The report has what SillyTavern's log has no place for.
    Result<Report> exportLog(ConversationId id, const QString &path) const;

private:
    Result<QString> freeTitle(const QString &wanted) const;

    Library &m_library;
};

} // namespace lorewright
