#include "storage/Library.h"

#include "core/Files.h"
#include "storage/AssistantJournal.h"
#include "storage/Backups.h"
#include "storage/BulkWork.h"
#include "storage/ChatJournal.h"
#include "storage/ItemStore.h"
#include "storage/LibraryFile.h"
#include "storage/LockAnchor.h"
#include "storage/RuleStore.h"
#include "storage/Schema.h"

#include <QDir>
#include <QFileInfo>

namespace lorewright {

using namespace std::chrono_literals;

namespace {

void note(ReplayedStep &replayed, const LogRecord &record, const Library &library)
{
    if (record.entity == ResourceStore::entity)
        replayed.resources.append(ResourceId(record.entityId));
    else if (record.entity == RuleStore::entity)
        replayed.rules.append(RuleId(record.entityId));
    else if (record.entity == ProposalStore::entity)
        replayed.settlesProposals = true;
    else if (record.entity == ConversationStore::entity)
        replayed.conversation = ConversationId(record.entityId);
    else if (record.entity == MessageStore::entity)
        replayed.conversation = library.messages()
                                    .row(record.entityId)
                                    .value_or(std::nullopt)
                                    .value_or(StoredMessage())
                                    .conversation;
    else if (record.entity == CharacterStore::entity)
        replayed.book = library.books().bookOf(CharacterId(record.entityId)).value_or(BookSummary()).id;
    else
        replayed.book = record.book;
    replayed.publishes |= record.entity == Publication::entity || record.entity == PublishedEntry::entity;
    if (record.entity == EntryStore::entity && !replayed.entries.endsWith(EntryId(record.entityId)))
        replayed.entries.append(EntryId(record.entityId));
}

/// Opening a read-only library leaves read-only files beside it, which would keep it so once it is not.
void unlockCompanions(const QFileInfo &library)
{
    for (const QLatin1StringView suffix : {"-wal"_L1, "-shm"_L1}) {
        if (const QFileInfo companion(library.canonicalFilePath() + suffix);
            library.isWritable() && companion.exists() && !companion.isWritable())
            QFile::setPermissions(companion.filePath(), library.permissions());
    }
}

Result<> upgrade(Database &database, const QString &path)
{
    LW_TRY(const qint64 version, schemaVersion(database, path));
    if (version > 0 && version < std::ssize(libraryMigrations())) {
        if (const auto backup = Backups(path).take(Backup::Kind::Upgrade); !backup)
            return failure(backup.error().kind,
                           Library::tr("The library needs an upgrade, and the backup before that failed. %1")
                               .arg(backup.error().message));
    }
    return migrate(database, path, libraryMigrations());
}

/// Fills in what a new or upgraded library lacks.
Result<> complete(Database &database)
{
    RuleStore rules(database);
    LW_TRY(const bool hasRules, rules.hasThisQuickReference());
    LW_TRY(const bool lacksText, TextIndex(database).isBehind());
    if (hasRules && !lacksText)
        return {};
    return database.write([&] { return rules.installQuickReference(); });
}

} // namespace

Library::Library(QString path, std::unique_ptr<Database> database, QString clientId)
    : m_path(std::move(path))
    , m_database(std::move(database))
    , m_anchor(LockAnchor::of(m_path))
    , m_tables(*m_database)
    , m_clientId(std::move(clientId))
{}

Result<std::unique_ptr<Library>> Library::open(const QString &path, const LibraryOptions &options)
{
    LW_CHECK(checkLibraryPath(path, !options.create));
    const QFileInfo file(path);
    if (!QDir().mkpath(file.absolutePath()))
        return failure(aboutFile(path, {ErrorKind::Input, tr("The library’s folder cannot be made.")}));

    LW_CHECK(RestoreLock::waitFor(path));
    unlockCompanions(file);
    LW_TRY(auto database, Database::open(file.absoluteFilePath(), 15s));
    // This comes first, so that a file that is refused stays as it was.
    LW_CHECK(upgrade(*database, path));
    for (const char *pragma : {"journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON",
                               "secure_delete = ON", "journal_size_limit = 16777216"})
        LW_CHECK(database->run(std::string("PRAGMA ") + pragma));
    LW_CHECK(database->integer("SELECT count(*) FROM sqlite_schema")); // For LockAnchor.
    database->finishWritesWith([index = TextIndex(*database)]() mutable { return index.catchUp(); });
    LW_CHECK(complete(*database));
    if (options.interactive) {
        LW_CHECK(database->run("PRAGMA busy_timeout = 40"));
        LW_CHECK(database->run("PRAGMA wal_autocheckpoint = 0"));
    }
    return std::unique_ptr<Library>(
        new Library(file.absoluteFilePath(), std::move(database), options.clientId));
}

const RuleStore Library::rules() const
{
    return RuleStore(*m_database);
}

const ItemStore Library::items() const
{
    return ItemStore(*m_database);
}

const ConversationStore Library::conversations() const
{
    return ConversationStore(*m_database);
}

const MessageStore Library::messages() const
{
    return MessageStore(*m_database);
}

const ProposalStore Library::proposals() const
{
    return ProposalStore(*m_database);
}

const AssistantStore Library::assistant() const
{
    return AssistantStore(*m_database);
}

const TextIndex Library::textIndex() const
{
    return TextIndex(*m_database);
}

Result<Book> Library::loadBook(BookId id) const
{
    Book book;
    LW_CHECK(m_database->read([&]() -> Result<> {
        LW_TRY(StoredBook stored, books().get(id));
        book.info = std::move(stored.info);
        LW_TRY(book.entries, entries().inFileOrder(id));
        return {};
    }));
    return book;
}

Result<Book> Library::loadBookWithCard(BookId id) const
{
    LW_TRY(Book book, loadBook(id));
    if (book.info.character.isValid()) {
        LW_TRY(book.card, characters().loadCard(book.info.character));
    }
    return book;
}

Result<qint64> Library::dataVersion() const
{
    return m_database->integer("PRAGMA data_version");
}

Result<> Library::runChange(const StepLabel &label, const std::function<Result<>(Change &)> &work)
{
    return m_database->write([&] {
        const Author author = {m_clientId};
        RowWriter writer(m_tables, author, "do"_L1, [&]() -> Result<StepId> {
            LW_TRY(const StepId step, m_tables.log.openStep(label.text, label.mergeKey, author));
            if (label.fromFile)
                LW_CHECK(m_tables.log.markAsFromFile(step));
            return step;
        });
        Change change(writer, label.origin);
        return work(change);
    });
}

Result<> Library::journal(const std::function<Result<>(ChatJournal &)> &work)
{
    return m_database->write([&] {
        ChatJournal writer(m_tables, {m_clientId});
        return work(writer);
    });
}

Result<> Library::assistantJournal(const std::function<Result<>(AssistantJournal &)> &work)
{
    return m_database->write([&] {
        AssistantJournal writer(m_tables, {m_clientId});
        return work(writer);
    });
}

Result<> Library::purgeConversation(ConversationId id)
{
    LW_CHECK(journal([id](ChatJournal &writer) { return writer.erase(id); }));
    // A prompt that drafted entries can quote it.
    LW_CHECK(assistantJournal(&AssistantJournal::clearCalls));
    return m_database->run("PRAGMA wal_checkpoint(TRUNCATE)");
}

Result<ReplayedStep> Library::undo()
{
    return replay(RowWriter::Direction::Backwards);
}

Result<ReplayedStep> Library::redo()
{
    return replay(RowWriter::Direction::Forwards);
}

Result<ReplayedStep> Library::replay(RowWriter::Direction direction)
{
    const bool undoing = direction == RowWriter::Direction::Backwards;
    ReplayedStep replayed;
    auto outcome = m_database->write([&]() -> Result<> {
        LW_TRY(const auto step, undoing ? log().nextUndo() : log().nextRedo());
        if (!step)
            return failure(ErrorKind::NotFound,
                           undoing ? tr("There is nothing to undo.") : tr("There is nothing to redo."));
        replayed.label = step->label;
        LW_TRY(QList<LogRecord> records, log().recordsOf(step->id));
        if (undoing)
            std::reverse(records.begin(), records.end());

        RowWriter writer(m_tables, {m_clientId}, undoing ? "undo"_L1 : "redo"_L1,
                         [id = step->id] { return id; });
        for (const LogRecord &record : std::as_const(records)) {
            LW_CHECK(writer.replay(record, direction));
            note(replayed, record, *this);
        }
        // A record names the book that an entry was moved to, which undoing takes it out of.
        if (undoing && !replayed.entries.isEmpty()) {
            LW_TRY(const auto entry, entries().find(replayed.entries.last()));
            replayed.book = entry ? entry->book : replayed.book;
        }
        if (undoing)
            std::reverse(replayed.resources.begin(), replayed.resources.end());
        // Past a step that was skipped, each row can be as the step left it and the tree still not hold.
        LW_CHECK(resources().checkTreeAround(replayed.resources));
        return m_tables.log.setState(step->id, undoing ? Step::State::Undone : Step::State::Done);
    });
    if (outcome)
        return replayed;
    if (Error &error = outcome.error(); error.kind == ErrorKind::Conflict)
        error.message = (undoing ? tr("“%1” cannot be undone. %2") : tr("“%1” cannot be redone. %2"))
                            .arg(replayed.label, error.message);
    return failure(outcome.error());
}

Result<> Library::skip(StepId step)
{
    return m_database->write([&] { return m_tables.log.setState(step, Step::State::Skipped); });
}

Result<BookId> Library::stageBook(const Book &book, const Progress &progress)
{
    return bulk::stageBook(m_tables, book, m_clientId, progress);
}

Result<> Library::discardStagedBook(BookId id)
{
    return retire(id, RowState::Staging);
}

Result<> Library::setFingerprint(BookId id, const QByteArray &fingerprint)
{
    return m_database->write(
        [&] { return m_database->run("UPDATE books SET fingerprint = ? WHERE id = ?", {fingerprint, id}); });
}

Result<> Library::purgeBook(BookId id)
{
    LW_CHECK(retire(id, RowState::Deleted));
    // Any prompt can quote the book.
    LW_CHECK(assistantJournal(&AssistantJournal::clearCalls));
    return bulk::scrub(*m_database);
}

Result<> Library::retire(BookId id, RowState expected)
{
    // From this commit on the book is gone for good. If the erasing is cut short, housekeeping finishes it.
    LW_CHECK(m_database->write([&]() -> Result<> {
        LW_TRY(const auto book, books().row(id.value()));
        if (!book || book->state != expected)
            return failure(ErrorKind::NotFound, tr("The book is not among the deleted books."));
        LW_CHECK(m_tables.books.update(*book, {book->info, RowState::Absent, book->stamp}));
        if (book->info.character.isValid())
            LW_CHECK(m_tables.characters.eraseIfBookless(book->info.character));
        LW_CHECK(m_tables.log.forget(id));
        return m_tables.log.append({.action = u"purge"_s,
                                    .entity = BookStore::entity,
                                    .entityId = id.value(),
                                    .book = id,
                                    .operation = u"delete"_s,
                                    .author = {m_clientId},
                                    .version = book->stamp.version + 1});
    }));
    return bulk::eraseBook(m_tables, id);
}

Result<> Library::installRules(const QList<RuleSet> &sets)
{
    return m_database->write([&]() -> Result<> {
        for (const RuleSet &set : sets)
            LW_CHECK(RuleStore(*m_database).replace(set));
        return announceRules();
    });
}

Result<> Library::switchRuleSource(const RuleSource &source, bool on)
{
    return m_database->write([&]() -> Result<> {
        LW_TRY(QList<RuleSource> off, rules().switchedOff());
        off.removeAll(source);
        if (!on)
            off.append(source);
        LW_CHECK(RuleStore(*m_database).setSwitchedOff(off));
        return announceRules();
    });
}

Result<> Library::announceRules()
{
    return m_tables.log.append({.action = u"install"_s,
                                .entity = RuleStore::entity,
                                .operation = u"update"_s,
                                .author = {m_clientId}});
}

Result<> Library::keepHouse(const QDateTime &now)
{
    return bulk::keepHouse(m_tables, now.toMSecsSinceEpoch());
}

Result<QByteArray> Library::setting(QLatin1StringView name) const
{
    LW_TRY(const auto value, m_database->row("SELECT value FROM settings WHERE name = ?", {name},
                                             [](SqlRow &row) { return row.bytes(); }));
    return value.value_or(QByteArray());
}

Result<> Library::setSetting(QLatin1StringView name, const QByteArray &value)
{
    return m_database->write(
        [&] { return m_database->run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value}); });
}

} // namespace lorewright
