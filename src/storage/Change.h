#pragma once

#include "bible/Operation.h"
#include "lore/Reordering.h"
#include "storage/Publisher.h"
#include "storage/RowWriter.h"

namespace lorewright {

struct Conversation;
struct Rule;

/// New values for some fields of a book.
struct BookPatch {
    std::optional<QString> name;
    std::optional<QString> description;
    std::optional<BookSettings> settings;
    std::optional<bool> enabled;
    std::optional<CharacterId> character; ///< An invalid id makes it standalone.
    std::optional<BookExtras> extras;
};

struct BibleOutcome {
    Batch inverse;
    QStringList warnings;
    PublishTally entries;
};

/// What can be done to a library, inside Library::change(). Where a method takes an expected version,
/// another version is an ErrorKind::Conflict.
class Change
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Change)

public:
    using Version = std::optional<qint64>;

    /// A model cannot change, move or delete a locked entry, nor touch any entry's lock or private notes.
    enum class Origin { Author, Model };

    explicit Change(RowWriter &writer, Origin origin = Origin::Author)
        : m_writer(writer)
        , m_tables(writer.tables())
        , m_origin(origin)
    {}

    Result<BookId> createBook(BookInfo info);
    /// Shows a book that Library::stageBook() has filled.
    Result<> revealBook(BookId id, const QString &name);
    Result<> updateBook(BookId id, const BookPatch &patch, Version expected = {});
    /// Its entries stay, so that restoring it brings all back.
    Result<> deleteBook(BookId id, Version expected = {});
    Result<> restoreBook(BookId id, const std::optional<QString> &newName = {});
    /// Takes it away without a stay among the deleted books. Undo still brings it back.
    Result<> discardBook(BookId id);

    /// It counts from when a book is embedded in it, which must be in the same change.
    Result<CharacterId> createCharacter(const CharacterCard &card);
    Result<> updateCharacter(CharacterId id, const CardTexts &texts,
                             const std::optional<QByteArray> &picture = {});

    /// What is written there is part of the transaction, but not of the undo step.
    LinkStore &links() { return m_tables.links; }

    /// The entries go to the end of the book's file, and get new uids.
    Result<QList<EntryId>> createEntries(BookId book, QList<Entry> entries);
    /// The same for entries that another copy of the book has: they stay as they are, and keep their uids if
    /// they can.
    Result<QList<EntryId>> adoptEntries(BookId book, QList<Entry> entries);
    Result<> updateKept(EntryId id, const QByteArray &kept);
    Result<> updateEntries(const QList<EntryEdit> &edits);
    Result<> deleteEntry(EntryId id, Version expected = {});
    /// They keep their ids and their history, and get new uids.
    Result<> moveEntries(const QList<EntryId> &ids, BookId target);

    /// Changes the bible, and with it the entries that were published from what it changes.
    Result<BibleOutcome> apply(const Batch &batch, const Progress &progress = {});
    Publisher publisher() { return {*this, m_writer}; }

    /// These three are for the user's own rules.
    Result<RuleId> createRule(const Rule &rule);
    Result<> updateRule(RuleId row, const Rule &rule, Version expected = {});
    Result<> deleteRule(RuleId row);

    /// Writes only what differs between the two, so that another writer's changes to the rest survive.
    Result<> updateConversation(ConversationId id, const Conversation &before, const Conversation &after);
    Result<> deleteConversation(ConversationId id);
    /// An edited reply no longer counts as unfinished.
    Result<> editMessage(MessageId id, const QString &text);
    Result<> hideMessage(MessageId id, bool hidden);
    /// With its alternatives.
    Result<> deleteMessage(MessageId id);

    /// Only notes that it was accepted or rejected.
    Result<> settleProposal(Id<struct ProposalTag> id, bool accepted);

private:
    Result<StoredBook> bookIn(RowState state, BookId id, Version expected = {}) const;
    Result<StoredBook> removableBook(BookId id, Version expected) const;
    /// Every change to an entry starts here, so none gets past a lock.
    Result<StoredEntry> liveEntry(EntryId id, Version expected) const;
    Result<EntryStore::Vacancy> roomFor(qsizetype count, BookId book) const;
    Result<QList<EntryId>> insertEntries(BookId book, const QList<Entry> &entries);

    RowWriter &m_writer;
    Tables &m_tables;
    Origin m_origin;
};

} // namespace lorewright
