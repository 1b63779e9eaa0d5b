#pragma once

#include "core/Progress.h"
#include "storage/Change.h"

namespace lorewright {

class AssistantJournal;
class AssistantStore;
class ChatJournal;
class ConversationStore;
class ItemStore;
class LockAnchor;
class MessageStore;
class ProposalStore;
class RuleStore;
class TextIndex;
struct RuleSet;
struct RuleSource;

struct LibraryOptions {
    QString clientId = u"unknown"_s; ///< The installation that writes.
    bool create = true;              ///< Whether a missing file is made, or refused.
    /// For the UI thread: a write gives up almost at once if another is under way, and never checkpoints.
    bool interactive = false;
};

struct StepLabel {
    QString text;
    QString mergeKey = {}; ///< Consecutive changes with the same key are one step, as in typing.
    bool fromFile = false; ///< See Step::fromFile.
    Change::Origin origin = Change::Origin::Author;

    StepLabel(QString label, QString key = {})
        : text(std::move(label))
        , mergeKey(std::move(key))
    {}
};

/// A step that was undone or redone, and where to look to see it.
struct ReplayedStep {
    QString label;
    BookId book;
    QList<EntryId> entries;
    QList<ResourceId> resources; ///< In the order in which the step first changed them.
    bool publishes = false;      ///< It changed what ties resources to books.
    QList<RuleId> rules = {};
    ConversationId conversation = {};
    bool settlesProposals = false;
};

/// One connection to a library file. Each thread opens its own.
class Library
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Library)

public:
    /// Upgrades an older library, and refuses a newer one or any other file.
    static Result<std::unique_ptr<Library>> open(const QString &path, const LibraryOptions &options = {});

    const QString &path() const { return m_path; }
    const QString &clientId() const { return m_clientId; }
    const BookStore &books() const { return m_tables.books; }
    const EntryStore &entries() const { return m_tables.entries; }
    const CharacterStore &characters() const { return m_tables.characters; }
    const LinkStore &links() const { return m_tables.links; }
    const ResourceStore &resources() const { return m_tables.resources; }
    const PublishingStore<Publication> &publications() const { return m_tables.publications; }
    const PublishingStore<PublishedEntry> &publishedEntries() const { return m_tables.publishedEntries; }
    const ChangeLog &log() const { return m_tables.log; }
    // These hold nothing but the connection. They come by value so that their headers need not be in this
    // one.
    const RuleStore rules() const;
    const ItemStore items() const;
    const ConversationStore conversations() const;
    const MessageStore messages() const;
    const ProposalStore proposals() const;
    const AssistantStore assistant() const;
    const TextIndex textIndex() const;
    Result<Book> loadBook(BookId id) const;
    /// With Book::card if it is embedded in a character.
    Result<Book> loadBookWithCard(BookId id) const;
    /// Lets the reads in `work` see one state of the library.
    Result<> read(const std::function<Result<>()> &work) const { return m_database->read(work); }
    /// Differs from its last value if another connection has committed since.
    Result<qint64> dataVersion() const;

    /// The one way to change what an author has written. `work` takes a Change and returns a Result; all of
    /// it happens, as one undo step, or none of it.
    template<class Work, class Outcome = std::invoke_result_t<Work, Change &>>
    Outcome change(const StepLabel &label, Work work)
    {
        Outcome outcome = failure(Error());
        LW_CHECK(runChange(label, [&](Change &change) -> Result<> {
            outcome = work(change);
            return outcome ? Result<>() : failure(outcome.error());
        }));
        return outcome;
    }

    /// One transaction for what happens in a chat. It is no undo step.
    Result<> journal(const std::function<Result<>(ChatJournal &)> &work);
    Result<> assistantJournal(const std::function<Result<>(AssistantJournal &)> &work);
    /// Erases a conversation and its history. This cannot be undone.
    Result<> purgeConversation(ConversationId id);

    /// ErrorKind::NotFound if there is no step, and ErrorKind::Conflict if what it wrote has changed.
    Result<ReplayedStep> undo();
    Result<ReplayedStep> redo();
    /// Leaves things as they are, and takes a step out of the way of undo and redo.
    Result<> skip(StepId step);

    /// Stores a whole book, and its card as a new character, out of sight, for Change::revealBook() to show.
    Result<BookId> stageBook(const Book &book, const Progress &progress = {});
    Result<> discardStagedBook(BookId id);
    /// Notes what a book was imported with; see BookStore::importedWith().
    Result<> setFingerprint(BookId id, const QByteArray &fingerprint);
    /// Erases a deleted book, its character and their history. This cannot be undone.
    Result<> purgeBook(BookId id);
    /// Replaces the rules of built-in sources, all or none. It is no undo step; an empty set takes a source
    /// out.
    Result<> installRules(const QList<RuleSet> &sets);
    Result<> switchRuleSource(const RuleSource &source, bool on);
    Result<> keepHouse(const QDateTime &now = QDateTime::currentDateTimeUtc());

    /// Settings belong to the library but are not part of its history. Empty if not set.
    Result<QByteArray> setting(QLatin1StringView name) const;
    Result<> setSetting(QLatin1StringView name, const QByteArray &value);

private:
    Library(QString path, std::unique_ptr<Database> database, QString clientId);
    Result<> runChange(const StepLabel &label, const std::function<Result<>(Change &)> &work);
    Result<ReplayedStep> replay(RowWriter::Direction direction);
    Result<> announceRules();
    Result<> retire(BookId id, RowState expected);

    QString m_path;
    std::unique_ptr<Database> m_database;
    std::shared_ptr<LockAnchor> m_anchor;
    Tables m_tables;
    QString m_clientId;
};

} // namespace lorewright
