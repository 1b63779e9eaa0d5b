#pragma once

#include "storage/Tables.h"

namespace lorewright {

struct StoredConversation;
struct StoredMessage;
struct StoredProposal;
struct StoredRule;

/// Writes rows together with their log records, inside a transaction. All changes to what the user sees
/// go through here, those of undo included.
class RowWriter
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RowWriter)

public:
    /// `openStep` is called before the first record, so a change that alters nothing leaves no step.
    RowWriter(Tables &tables, Author author, QLatin1StringView action,
              std::function<Result<StepId>()> openStep);

    Tables &tables() const { return m_tables; }
    const Author &author() const { return m_author; }

    /// Raises the version and logs the difference, unless there is none.
    Result<> save(const StoredBook &before, StoredBook after);
    Result<> save(const StoredEntry &before, StoredEntry after);
    Result<> save(const StoredCharacter &before, StoredCharacter after);
    Result<> save(const StoredResource &before, StoredResource after);
    Result<> save(const Publication &before, Publication after);
    Result<> save(const PublishedEntry &before, PublishedEntry after);
    Result<> save(const StoredRule &before, StoredRule after);
    Result<> save(const StoredConversation &before, StoredConversation after);
    Result<> save(const StoredMessage &before, StoredMessage after);
    Result<> save(const StoredProposal &before, StoredProposal after);
    Result<> logCreation(QLatin1StringView entity, qint64 id, BookId book);

    enum class Direction { Backwards, Forwards };
    /// Takes a record back or repeats it. A row that has changed since is an ErrorKind::Conflict.
    Result<> replay(const LogRecord &record, Direction direction);

private:
    template<class Store>
    Result<> saveIn(Store &store, const typename Store::Record &before, typename Store::Record after);
    template<class Store>
    Result<> replayIn(Store &store, const LogRecord &record, Direction direction);
    Result<> append(LogRecord record);

    Tables &m_tables;
    Author m_author;
    QString m_action;
    std::function<Result<StepId>()> m_openStep;
    std::optional<StepId> m_step;
};

} // namespace lorewright
