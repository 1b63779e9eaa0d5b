#pragma once

#include "storage/Database.h"
#include "storage/Records.h"

#include <QSet>

namespace lorewright {

/// What has changed in a library since a point in its log.
struct ChangeSet {
    qint64 through = 0;      ///< The point to ask from next time.
    bool everything = false; ///< The log no longer reaches back that far, or too much has changed to list.
    QSet<BookId> books;      ///< Their own fields changed, or they came or went.
    QSet<EntryId> entries;
    bool entriesCameOrWent = false;
    QSet<CharacterId> characters;
    QSet<ResourceId> resources;
    bool resourcesRearranged = false; ///< Some came, went, moved or got another URI.
    bool publishing = false;          ///< What is published where, or what was last written there.
    bool rules = false;               ///< Some changed, or which of them count.

    bool conversations = false; ///< Some changed, or their messages.
    bool assistant = false; ///< Proposals, the books that are open to them, or what the assistant has said.

    bool touchesBooks() const
    {
        return everything || !books.isEmpty() || !entries.isEmpty() || !characters.isEmpty();
    }
    bool touchesBible() const { return everything || !resources.isEmpty() || publishing; }

    bool isEmpty() const
    {
        return !touchesBooks() && !touchesBible() && !rules && !conversations && !assistant;
    }
};

/// One thing that the user did, which undo takes back as a whole.
struct Step {
    enum class State {
        Done,
        Undone,
        Abandoned, ///< It was undone, and then something else was done.
        Skipped,   ///< It could not be undone or redone, and the user went past it.
    };

    StepId id;
    QString label;
    State state = State::Done;
    QString clientId;
    qint64 time = 0;
    QString mergeKey;
    bool fromFile = false; ///< It took a linked file's changes, and so was not the user's doing.

    static QLatin1StringView stateName(State state);
};

/// One write to one row.
struct LogRecord {
    StepId step;
    QString action; ///< "do", "undo" or "redo" in a step; "load", "install", "chat", "assist" or "purge"
                    ///< outside one.
    QString entity;
    qint64 entityId = 0;
    BookId book;
    QString operation;
    Author author;
    qint64 version = 0;
    QByteArray displaced; ///< See Delta.
    QByteArray written;
    qint64 sequence = 0;
};

/// The one record of all that happens to a library: its undo history, audit trail and change events.
/// The methods that are not const are for the library's own use, inside a transaction.
class ChangeLog
{
public:
    explicit ChangeLog(Database &database)
        : m_database(database)
    {}

    Result<qint64> position() const;
    Result<ChangeSet> changesSince(qint64 position) const;
    /// Whether the book or its entries may have changed since.
    Result<bool> touches(BookId book, qint64 position) const;
    Result<std::optional<Step>> nextUndo() const;
    Result<std::optional<Step>> nextRedo() const;
    /// The entries that a linked file gave a book, in steps that have been undone.
    Result<QList<EntryId>> undoneFromFile(BookId book) const;
    /// The newest first.
    Result<QList<Step>> steps(qint64 limit) const;
    Result<std::optional<Step>> step(StepId id) const;
    /// The steps that changed a book after it was made, the newest first, each with the sequence number of
    /// its first record there.
    Result<QList<std::pair<Step, qint64>>> stepsIn(BookId book, qint64 limit) const;
    /// How many records undoing or redoing the step has to write.
    Result<qint64> sizeOf(StepId step) const;
    /// The oldest first, like recordsAbout().
    Result<QList<LogRecord>> recordsOf(StepId step) const;
    Result<QList<LogRecord>> recordsAbout(QLatin1StringView entity, qint64 id) const;
    /// All that is needed to take a book back to `position`, with the entries that have left it since.
    Result<QList<LogRecord>> recordsSince(BookId book, qint64 position) const;

    /// Continues the newest step if that has the same `mergeKey`, and otherwise starts one.
    Result<StepId> openStep(const QString &label, const QString &mergeKey, const Author &author);
    Result<> markAsFromFile(StepId step);
    Result<> setState(StepId step, Step::State state);
    Result<> append(const LogRecord &record);
    /// Erases the steps' records about a book and its entries. Those of its import go with the entries.
    Result<> forget(BookId book);
    Result<> forget(const QList<EntryId> &entries);

    Result<> dropEmptySteps();
    /// Joins the records of old runs of typing, and drops the steps that are both old and far down.
    Result<> compact(qint64 now);
    /// Drops some of the records that old imports left, and says whether there may be more.
    Result<bool> dropOldLoads(qint64 now, qint64 most);
    static constexpr qint64 stepsKept = 1000;
    static constexpr std::chrono::days timeKept{30};

private:
    Result<> foldTyping(qint64 before);
    Result<> dropOldSteps(qint64 before);

    Database &m_database;
};

} // namespace lorewright
