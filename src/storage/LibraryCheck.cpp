#include "storage/LibraryCheck.h"

#include "core/Unicode.h"
#include "storage/ConversationStore.h"
#include "storage/Delta.h"
#include "storage/LibraryFile.h"
#include "storage/MessageStore.h"
#include "storage/ProposalStore.h"
#include "storage/RuleStore.h"
#include "storage/Schema.h"
#include "storage/Tables.h"
#include "storage/TextIndex.h"

#include <QCryptographicHash>

namespace lorewright {

namespace {

class Checker
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::LibraryCheck)

public:
    Checker(Database &database, const Progress &progress)
        : m_database(database)
        , m_progress(progress)
    {}

    /// The rows of an older format cannot be read before an upgrade.
    Result<QStringList> run(bool readsRows)
    {
        std::vector<Result<> (Checker::*)()> stages = {&Checker::pages, &Checker::references};
        if (readsRows)
            stages.insert(stages.end(), {&Checker::records, &Checker::texts, &Checker::files,
                                         &Checker::history, &Checker::tree, &Checker::textIndexes});
        const Result<> outcome = m_database.read([&]() -> Result<> {
            for (size_t stage = 0; stage < stages.size(); ++stage) {
                LW_CHECK(m_progress.advance(qint64(stage), std::ssize(stages)));
                note((this->*stages[stage])());
            }
            return {};
        });
        if (m_progress.isCancelled())
            LW_CHECK(outcome);
        note(outcome);
        return m_problems;
    }

private:
    static constexpr qsizetype mostProblems = 50;

    void note(const QString &problem)
    {
        if (m_problems.size() < mostProblems && !m_problems.contains(problem))
            m_problems.append(problem);
    }

    template<class T>
    void note(const Result<T> &read)
    {
        if (!read)
            note(read.error().message);
    }

    Result<> pages()
    {
        return m_database.forEachRow("PRAGMA integrity_check(10)", {}, [this](SqlRow &row) {
            if (const QString verdict = row.text(); verdict != u"ok")
                note(tr("The file is damaged: %1").arg(verdict.simplified()));
            return Result<>();
        });
    }

    Result<> references()
    {
        return m_database.forEachRow("PRAGMA foreign_key_check", {}, [this](SqlRow &row) {
            note(tr("Rows of the table “%1” belong to something that is gone.").arg(row.text()));
            return Result<>();
        });
    }

    /// `name` is a column or expression by which the user can know a row.
    template<class Read>
    Result<> readEach(const std::string &table, const std::string &name, Read read)
    {
        return m_database.forEachRow(
            "SELECT id, " + name + " FROM " + table, {}, [&](SqlRow &row) -> Result<> {
                if (!m_progress.isCancelled() && !read(row.integer()))
                    note(tr("“%1” in the table “%2” cannot be read.")
                             .arg(unicode::excerpt(row.text()),
                                  QString::fromStdString(table).section(u' ', 0, 0)));
                return {};
            });
    }

    template<class Store>
    Result<> readRows(const std::string &table, const Store &store, const std::string &name = "id")
    {
        return readEach(table, name, [&](qint64 id) { return store.row(id); });
    }

    Result<> records()
    {
        LW_CHECK(readRows("books", m_tables.books, "name"));
        LW_CHECK(readRows("entries", m_tables.entries, "name"));
        LW_CHECK(readEach("characters", "name",
                          [this](qint64 id) { return m_tables.characters.loadCard(CharacterId(id)); }));
        LW_CHECK(readRows("resources", m_tables.resources, "CAST(resource_uri AS TEXT)"));
        LW_CHECK(readRows("publications WHERE entry_id IS NULL", m_tables.publications));
        LW_CHECK(readRows("publications WHERE entry_id IS NOT NULL", m_tables.publishedEntries));
        LW_CHECK(readRows("rules", RuleStore(m_database), "title"));
        LW_CHECK(readRows("conversations", ConversationStore(m_database)));
        LW_CHECK(readRows("chat_messages", MessageStore(m_database)));
        LW_CHECK(readRows("proposals", ProposalStore(m_database)));
        LW_TRY(const QList<Link> links, m_tables.links.list());
        for (const Link &link : links)
            note(m_tables.links.commonState(link));
        return {};
    }

    /// SQLite has no checksums, but bytes that have strayed into a text are seldom valid there.
    Result<> texts()
    {
        return m_database.forEachRow(
            R"(SELECT e.name, b.name, CAST(e.content AS BLOB) FROM entries e JOIN books b ON b.id = e.book_id
            UNION ALL SELECT title, source, CAST(content AS BLOB) FROM rules
            UNION ALL SELECT text, 'chat', CAST(text AS BLOB) FROM chat_messages)",
            {}, [this](SqlRow &row) {
                const QString name = row.text();
                const QString place = row.text();
                if (!row.bytes().isValidUtf8())
                    note(tr("The text of “%1” in “%2” is garbled.")
                             .arg(unicode::excerpt(name), unicode::excerpt(place)));
                return Result<>();
            });
    }

    Result<> files()
    {
        return m_database.forEachRow("SELECT hash, bytes FROM files", {}, [this](SqlRow &row) {
            const QString hash = row.text();
            if (QCryptographicHash::hash(row.bytes(), QCryptographicHash::Sha256).toHex() != hash.toLatin1())
                note(tr("The stored picture or file %1 is damaged.").arg(hash.left(12)));
            return Result<>();
        });
    }

    Result<> history()
    {
        return m_database.forEachRow(
            "SELECT seq, displaced, written FROM change_log WHERE step_id IS NOT NULL", {},
            [this](SqlRow &row) {
                const qint64 sequence = row.integer();
                const QByteArray displaced = row.bytes();
                if (!Delta::fromColumns(displaced, row.bytes()))
                    note(tr("Record %1 of the history is damaged.").arg(sequence));
                return Result<>();
            });
    }

    Result<> tree()
    {
        LW_TRY(const auto rows, m_database.rows("SELECT id FROM resources WHERE state = 'live'", {},
                                                [](SqlRow &row) { return ResourceId(row.integer()); }));
        return m_tables.resources.checkTreeAround(rows);
    }

    /// FTS5's own check takes the write lock. Counting an index's words reads all of it without.
    Result<> textIndexes()
    {
        for (const std::string &index : TextIndex::tables()) {
            const std::string rows = index.substr(0, index.find('_'));
            LW_CHECK(m_database.integer("SELECT count(*) FROM " + index + "_words"));
            LW_TRY(const qint64 strays,
                   m_database.integer("SELECT count(*) FROM (SELECT id FROM (SELECT id FROM " + rows
                                      + " UNION ALL SELECT id FROM " + index
                                      + "_docsize) GROUP BY id HAVING count(*) = 1)"));
            if (strays > 0)
                note(
                    tr("The search index “%1” does not match its table.").arg(QString::fromStdString(index)));
        }
        return {};
    }

    Database &m_database;
    const Progress &m_progress;
    Tables m_tables{m_database};
    QStringList m_problems;
};

} // namespace

Result<QStringList> checkLibrary(const QString &path, const Progress &progress)
{
    const auto database = openLibraryFile(path);
    if (!database && database.error().kind == ErrorKind::System)
        return QStringList{database.error().message};
    if (!database)
        return failure(database.error());
    LW_TRY(const qint64 version, schemaVersion(**database, path));
    return Checker(**database, progress).run(version == std::ssize(libraryMigrations()));
}

} // namespace lorewright
