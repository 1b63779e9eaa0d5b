#include "storage/Change.h"

#include "bible/ResourceRepository.h"
#include "core/Limits.h"
#include "storage/ConversationStore.h"
#include "storage/Delta.h"
#include "storage/EntryLock.h"
#include "storage/MessageStore.h"
#include "storage/ProposalStore.h"
#include "storage/ResourceWriter.h"
#include "storage/RuleStore.h"

namespace lorewright {

namespace {

Result<> checkVersion(const Stamp &stamp, Change::Version expected, const QString &name)
{
    if (expected && *expected != stamp.version)
        return failure(ErrorKind::Conflict,
                       Change::tr("“%1” was changed elsewhere in the meantime.").arg(name));
    return {};
}

Result<> alterMessage(RowWriter &writer, MessageId id, const std::function<void(StoredMessage &)> &alter)
{
    LW_TRY(const StoredMessage before, MessageStore(writer.tables().database).get(id));
    StoredMessage after = before;
    alter(after);
    return writer.save(before, std::move(after));
}

Result<> checkOwn(const Rule &rule)
{
    if (!rule.source.isOwn())
        return failure(ErrorKind::Input, Change::tr("“%1” is built in, and cannot be changed. A rule of your "
                                                    "own with the same title takes its place.")
                                             .arg(rule.title));
    return {};
}

} // namespace

Result<StoredBook> Change::bookIn(RowState state, BookId id, Version expected) const
{
    LW_TRY(auto book, m_tables.books.row(id.value()));
    if (!book || book->state != state)
        return failure(ErrorKind::NotFound, tr("The book is no longer there."));
    LW_CHECK(checkVersion(book->stamp, expected, book->info.name));
    return std::move(*book);
}

Result<StoredEntry> Change::liveEntry(EntryId id, Version expected) const
{
    LW_TRY(StoredEntry stored, m_tables.entries.get(id));
    LW_CHECK(checkVersion(stored.stamp, expected, stored.entry.displayName()));
    if (m_origin == Origin::Model)
        LW_CHECK(checkUnlocked(stored.entry));
    return stored;
}

Result<StoredBook> Change::removableBook(BookId id, Version expected) const
{
    LW_TRY(StoredBook book, bookIn(RowState::Live, id, expected));
    LW_TRY(const bool guarded, m_origin == Origin::Model ? m_tables.entries.hasLocked(id) : false);
    if (guarded)
        return failure(ErrorKind::Conflict,
                       tr("“%1” has locked entries, so a model cannot delete it.").arg(book.info.name));
    return book;
}

Result<EntryStore::Vacancy> Change::roomFor(qsizetype count, BookId book) const
{
    LW_TRY(const StoredBook stored, bookIn(RowState::Live, book));
    LW_TRY(const auto vacancy, m_tables.entries.vacancy(book));
    if (count > vacancy.entriesAllowed) {
        return failure(ErrorKind::Input, tr("“%2” would have more entries than the limit of %L1.")
                                             .arg(limits::entriesPerBook)
                                             .arg(stored.info.name));
    }
    return vacancy;
}

Result<BookId> Change::createBook(BookInfo info)
{
    info.id = {};
    info.name = info.name.trimmed();
    LW_TRY(const BookId id,
           m_tables.books.insert({std::move(info), RowState::Live, Stamp::first(m_writer.author())}));
    LW_CHECK(m_writer.logCreation(BookStore::entity, id.value(), id));
    return id;
}

Result<> Change::revealBook(BookId id, const QString &name)
{
    LW_TRY(const StoredBook staged, bookIn(RowState::Staging, id));
    StoredBook shown = staged;
    shown.state = RowState::Live;
    shown.info.name = name.trimmed();
    LW_CHECK(m_tables.books.update(staged, shown));
    return m_writer.logCreation(BookStore::entity, id.value(), id);
}

Result<> Change::updateBook(BookId id, const BookPatch &patch, Version expected)
{
    LW_TRY(const StoredBook before, bookIn(RowState::Live, id, expected));
    StoredBook after = before;
    after.info.name = patch.name.value_or(before.info.name).trimmed();
    after.info.description = patch.description.value_or(before.info.description);
    after.info.settings = patch.settings.value_or(before.info.settings);
    after.info.enabled = patch.enabled.value_or(before.info.enabled);
    after.info.character = patch.character.value_or(before.info.character);
    after.info.extras = patch.extras.value_or(before.info.extras);
    return m_writer.save(before, after);
}

Result<> Change::deleteBook(BookId id, Version expected)
{
    LW_TRY(const StoredBook before, removableBook(id, expected));
    return m_writer.save(before, {before.info, RowState::Deleted});
}

Result<> Change::restoreBook(BookId id, const std::optional<QString> &newName)
{
    LW_TRY(const StoredBook before, bookIn(RowState::Deleted, id));
    StoredBook after = {before.info, RowState::Live};
    after.info.name = newName.value_or(before.info.name).trimmed();
    LW_CHECK(m_writer.save(before, after));
    return publisher().catchUp(id);
}

Result<> Change::discardBook(BookId id)
{
    LW_TRY(const StoredBook before, removableBook(id, {}));
    return m_writer.save(before, {before.info, RowState::Absent});
}

Result<CharacterId> Change::createCharacter(const CharacterCard &card)
{
    return m_tables.characters.insert(card, Stamp::first(m_writer.author()));
}

Result<> Change::updateCharacter(CharacterId id, const CardTexts &texts,
                                 const std::optional<QByteArray> &picture)
{
    LW_TRY(const StoredCharacter before, m_tables.characters.get(id));
    LW_TRY(const QString hash, picture ? m_tables.characters.storeFile(*picture) : before.picture);
    return m_writer.save(before, {id, texts, hash});
}

Result<QList<EntryId>> Change::createEntries(BookId book, QList<Entry> entries)
{
    LW_TRY(auto next, roomFor(entries.size(), book));
    for (Entry &entry : entries) {
        entry.uid = next.uid++;
        entry.place = next.place++;
        if (entry.displayIndex.isSet())
            entry.displayIndex = int(entry.place);
    }
    return insertEntries(book, entries);
}

Result<QList<EntryId>> Change::adoptEntries(BookId book, QList<Entry> entries)
{
    LW_TRY(auto next, roomFor(entries.size(), book));
    for (Entry &entry : entries) {
        entry.uid = std::max(entry.uid, next.uid);
        next.uid = entry.uid + 1;
        entry.place = next.place++;
    }
    return insertEntries(book, entries);
}

Result<QList<EntryId>> Change::insertEntries(BookId book, const QList<Entry> &entries)
{
    QList<EntryStore::Encoded> rows;
    for (const Entry &entry : entries) {
        LW_TRY(auto row, EntryStore::encode(entry));
        rows.append(std::move(row));
    }
    LW_TRY(QList<EntryId> ids, m_tables.entries.insert(book, rows, Stamp::first(m_writer.author())));
    for (const EntryId id : std::as_const(ids))
        LW_CHECK(m_writer.logCreation(EntryStore::entity, id.value(), book));
    return ids;
}

Result<> Change::updateKept(EntryId id, const QByteArray &kept)
{
    LW_TRY(const StoredEntry before, liveEntry(id, {}));
    StoredEntry after = before;
    after.entry.kept = kept;
    return m_writer.save(before, after);
}

Result<> Change::updateEntries(const QList<EntryEdit> &edits)
{
    for (const EntryEdit &edit : edits) {
        LW_TRY(const StoredEntry before, liveEntry(edit.entry, edit.expectedVersion));
        StoredEntry after = before;
        edit.patch.applyTo(after.entry);
        if (m_origin == Origin::Model
            && (after.entry.notes != before.entry.notes || after.entry.locked != before.entry.locked))
            return failure(ErrorKind::Conflict,
                           tr("A model cannot change the lock or the private notes of “%1”.")
                               .arg(before.entry.displayName()));
        LW_CHECK(m_writer.save(before, after));
    }
    return {};
}

Result<> Change::deleteEntry(EntryId id, Version expected)
{
    LW_TRY(const StoredEntry before, liveEntry(id, expected));
    return m_writer.save(before, {before.entry, before.book, RowState::Absent});
}

Result<> Change::moveEntries(const QList<EntryId> &ids, BookId target)
{
    LW_TRY(auto next, roomFor(ids.size(), target));
    for (const EntryId id : ids) {
        LW_TRY(const StoredEntry before, liveEntry(id, {}));
        if (before.book == target)
            continue;
        StoredEntry after = {before.entry, target};
        after.entry.uid = next.uid++;
        after.entry.place = next.place++;
        LW_CHECK(m_writer.save(before, after));
    }
    return {};
}

Result<BibleOutcome> Change::apply(const Batch &batch, const Progress &progress)
{
    ResourceWriter writer(m_writer);
    LW_TRY(auto applied, ResourceRepository::apply(m_tables.resources, writer, batch, progress));
    LW_TRY(const PublishTally entries, publisher().follow(writer.touched()));
    return BibleOutcome{std::move(applied.inverse), applied.warnings, entries};
}

Result<RuleId> Change::createRule(const Rule &rule)
{
    LW_CHECK(checkOwn(rule));
    LW_TRY(const RuleId row, RuleStore(m_tables.database).insert(rule));
    LW_CHECK(m_writer.logCreation(RuleStore::entity, row.value(), {}));
    return row;
}

Result<> Change::updateRule(RuleId row, const Rule &rule, Version expected)
{
    LW_TRY(const StoredRule before, RuleStore(m_tables.database).get(row));
    LW_CHECK(checkOwn(before.rule).and_then([&] { return checkOwn(rule); }));
    LW_CHECK(checkVersion(before.stamp, expected, before.rule.title));
    return m_writer.save(before, {row, rule});
}

Result<> Change::deleteRule(RuleId row)
{
    LW_TRY(const StoredRule before, RuleStore(m_tables.database).get(row));
    LW_CHECK(checkOwn(before.rule));
    return m_writer.save(before, {row, before.rule, RowState::Absent});
}

Result<> Change::updateConversation(ConversationId id, const Conversation &before, const Conversation &after)
{
    LW_TRY(const StoredConversation stored, ConversationStore(m_tables.database).get(id));
    const Delta edit =
        Delta::between(ConversationStore::values({id, before}), ConversationStore::values({id, after}));
    LW_TRY(StoredConversation edited,
           ConversationStore::withValues(stored, edit.applyTo(ConversationStore::values(stored))));
    return m_writer.save(stored, std::move(edited));
}

Result<> Change::deleteConversation(ConversationId id)
{
    LW_TRY(const StoredConversation before, ConversationStore(m_tables.database).get(id));
    return m_writer.save(before, {id, before.conversation, RowState::Absent});
}

Result<> Change::editMessage(MessageId id, const QString &text)
{
    return alterMessage(m_writer, id, [&](StoredMessage &stored) {
        if (std::exchange(stored.line.message.text, text) != text)
            stored.line.problem.clear();
    });
}

Result<> Change::hideMessage(MessageId id, bool hidden)
{
    return alterMessage(m_writer, id, [&](StoredMessage &stored) { stored.line.message.hidden = hidden; });
}

Result<> Change::deleteMessage(MessageId id)
{
    return alterMessage(m_writer, id, [](StoredMessage &stored) { stored.state = RowState::Absent; });
}

Result<> Change::settleProposal(ProposalId id, bool accepted)
{
    LW_TRY(const StoredProposal before, ProposalStore(m_tables.database).get(id));
    StoredProposal after = before;
    after.proposal.status = accepted ? Proposal::Status::Accepted : Proposal::Status::Rejected;
    return m_writer.save(before, std::move(after));
}

} // namespace lorewright
