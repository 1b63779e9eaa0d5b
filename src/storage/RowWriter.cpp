#include "storage/RowWriter.h"

#include "storage/ConversationStore.h"
#include "storage/Delta.h"
#include "storage/MessageStore.h"
#include "storage/ProposalStore.h"
#include "storage/RuleStore.h"

namespace lorewright {

namespace {

QString operationBetween(const auto &before, const auto &after)
{
    if (before.state != after.state)
        return after.state == RowState::Live ? u"restore"_s : u"delete"_s;
    return before.bookId() == after.bookId() ? u"update"_s : u"move"_s;
}

QString operationBetween(const StoredResource &before, const StoredResource &after)
{
    const auto placeOf = [](const DirectiveElement &element) {
        return std::tie(element.uri, element.childrenKey, element.place);
    };
    if (before.state == after.state && placeOf(before.element) != placeOf(after.element))
        return u"rearrange"_s;
    return operationBetween<StoredResource, StoredResource>(before, after);
}

} // namespace

RowWriter::RowWriter(Tables &tables, Author author, QLatin1StringView action,
                     std::function<Result<StepId>()> openStep)
    : m_tables(tables)
    , m_author(std::move(author))
    , m_action(action)
    , m_openStep(std::move(openStep))
{}

Result<> RowWriter::append(LogRecord record)
{
    if (!m_step) {
        LW_TRY(m_step, m_openStep());
    }
    record.step = m_step.value_or(StepId());
    record.action = m_action;
    record.author = m_author;
    return m_tables.log.append(record);
}

template<class Store>
Result<> RowWriter::saveIn(Store &store, const typename Store::Record &before, typename Store::Record after)
{
    const Delta delta = Delta::between(Store::values(before), Store::values(after));
    if (delta.isEmpty())
        return {};
    after.stamp = before.stamp.next(m_author);
    LW_CHECK(store.update(before, after));
    return append({.entity = Store::entity,
                   .entityId = after.rowId(),
                   .book = after.bookId(),
                   .operation = operationBetween(before, after),
                   .version = after.stamp.version,
                   .displaced = json::compact(delta.displaced),
                   .written = json::compact(delta.written)});
}

Result<> RowWriter::save(const StoredBook &before, StoredBook after)
{
    return saveIn(m_tables.books, before, std::move(after));
}

Result<> RowWriter::save(const StoredEntry &before, StoredEntry after)
{
    return saveIn(m_tables.entries, before, std::move(after));
}

Result<> RowWriter::save(const StoredCharacter &before, StoredCharacter after)
{
    return saveIn(m_tables.characters, before, std::move(after));
}

Result<> RowWriter::save(const StoredResource &before, StoredResource after)
{
    return saveIn(m_tables.resources, before, std::move(after));
}

Result<> RowWriter::save(const Publication &before, Publication after)
{
    return saveIn(m_tables.publications, before, std::move(after));
}

Result<> RowWriter::save(const PublishedEntry &before, PublishedEntry after)
{
    return saveIn(m_tables.publishedEntries, before, std::move(after));
}

Result<> RowWriter::save(const StoredRule &before, StoredRule after)
{
    RuleStore rules(m_tables.database);
    return saveIn(rules, before, std::move(after));
}

Result<> RowWriter::save(const StoredConversation &before, StoredConversation after)
{
    ConversationStore conversations(m_tables.database);
    return saveIn(conversations, before, std::move(after));
}

Result<> RowWriter::save(const StoredMessage &before, StoredMessage after)
{
    MessageStore messages(m_tables.database);
    return saveIn(messages, before, std::move(after));
}

Result<> RowWriter::save(const StoredProposal &before, StoredProposal after)
{
    ProposalStore proposals(m_tables.database);
    return saveIn(proposals, before, std::move(after));
}

Result<> RowWriter::logCreation(QLatin1StringView entity, qint64 id, BookId book)
{
    return append({.entity = entity, .entityId = id, .book = book, .operation = u"create"_s, .version = 1});
}

template<class Store>
Result<> RowWriter::replayIn(Store &store, const LogRecord &record, Direction direction)
{
    LW_TRY(Delta delta, Delta::fromColumns(record.displaced, record.written));
    if (direction == Direction::Backwards)
        delta = delta.inverted();
    LW_TRY(const auto current, store.row(record.entityId));
    if (!current)
        return failure(ErrorKind::Conflict, RowWriter::tr("What it changed is no longer in the library."));
    const Json values = Store::values(*current);
    if (!delta.appliesTo(values))
        return failure(ErrorKind::Conflict,
                       RowWriter::tr("“%1” has been changed since.").arg(Store::nameOf(*current)));

    LW_TRY(auto replayed, Store::withValues(*current, delta.applyTo(values)));
    if (replayed.bookId() != current->bookId()) {
        LW_TRY(const auto home, m_tables.books.find(replayed.bookId()));
        if (!home)
            return failure(ErrorKind::Conflict,
                           RowWriter::tr("The other book of “%1” is gone.").arg(Store::nameOf(*current)));
    }
    return saveIn(store, *current, std::move(replayed));
}

Result<> RowWriter::replay(const LogRecord &record, Direction direction)
{
    if (record.entity == BookStore::entity)
        return replayIn(m_tables.books, record, direction);
    if (record.entity == CharacterStore::entity)
        return replayIn(m_tables.characters, record, direction);
    if (record.entity == ResourceStore::entity)
        return replayIn(m_tables.resources, record, direction);
    if (record.entity == Publication::entity)
        return replayIn(m_tables.publications, record, direction);
    if (record.entity == PublishedEntry::entity)
        return replayIn(m_tables.publishedEntries, record, direction);
    if (RuleStore rules(m_tables.database); record.entity == RuleStore::entity)
        return replayIn(rules, record, direction);
    if (ConversationStore conversations(m_tables.database); record.entity == ConversationStore::entity)
        return replayIn(conversations, record, direction);
    if (MessageStore messages(m_tables.database); record.entity == MessageStore::entity)
        return replayIn(messages, record, direction);
    if (ProposalStore proposals(m_tables.database); record.entity == ProposalStore::entity)
        return replayIn(proposals, record, direction);
    return replayIn(m_tables.entries, record, direction);
}

} // namespace lorewright
