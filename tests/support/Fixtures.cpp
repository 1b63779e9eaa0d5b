#include "support/Fixtures.h"

#include "core/Files.h"

#include <nlohmann/json.hpp>

namespace lorewright::test {

Entry makeEntry(const QString &title, const QStringList &keys, const QString &content, double order)
{
    Entry entry = Entry::withDefaults();
    entry.title = title;
    entry.keys = keys;
    entry.content = content;
    entry.order = order;
    return entry;
}

QByteArray numberedWorld(int entries)
{
    QByteArrayList members;
    for (int uid = 0; uid < entries; ++uid)
        members.append(
            uR"("%1": {"uid": %1, "comment": "Entry %1", "key": ["key%1"], "content": "Lore %1"})"_s.arg(uid)
                .toUtf8());
    return R"({"entries": {)" + members.join(',') + "}}";
}

Book makeBook(const QString &name, QList<Entry> entries, int number)
{
    for (qsizetype place = 0; place < entries.size(); ++place)
        entries[place].uid = entries[place].place = place;
    Book book = {{.name = name}, entries};
    book.assignTemporaryIds(number);
    return book;
}

ScanResult scan(const Book &book, const QList<Message> &chat, const ScanSettings &settings, double roll)
{
    const auto compiled = std::make_shared<const CompiledBook>(book, settings.profile);
    return Scanner::create({{compiled}}, settings, {})->scanWithHistory({chat}, [roll] { return roll; });
}

QStringList activatedNames(const ScanResult &result)
{
    QStringList names;
    for (const TraceItem &item : result.activated())
        names.append(item.entry.name);
    return names;
}

bool sameJson(const QString &original, const QString &copy, const QList<qint64> &repaired)
{
    const auto parse = [](const QString &path) {
        return nlohmann::json::parse(must(readFile(path)).toStdString());
    };
    nlohmann::json expected = parse(original);
    const nlohmann::json actual = parse(copy);
    for (const qint64 uid : repaired) {
        const nlohmann::json &entry = actual.at("entries").at(std::to_string(uid));
        expected.at("entries").at(std::to_string(uid)).insert(entry.begin(), entry.end());
    }
    return actual == expected;
}

QString TemporaryFolder::write(const QString &name, const QByteArray &bytes) const
{
    must(writeFile(path(name), bytes));
    return path(name);
}

TemporaryLibrary::TemporaryLibrary()
    : library(connect())
{}

std::unique_ptr<Library> TemporaryLibrary::connect(const QString &clientId) const
{
    return must(Library::open(path, {clientId}));
}

void TemporaryLibrary::reopen()
{
    library.reset();
    library = connect();
}

BookId TemporaryLibrary::addBook(const QString &name, const QList<Entry> &entries) const
{
    return must(library->change(u"Add "_s + name, [&](Change &change) -> Result<BookId> {
        LW_TRY(const BookId id, change.createBook({.name = name}));
        LW_CHECK(change.createEntries(id, entries));
        return id;
    }));
}

QList<EntryId> TemporaryLibrary::idsIn(BookId book) const
{
    QList<EntryId> ids;
    for (const EntrySummary &entry : must(library->entries().summaries(book)))
        ids.append(entry.id);
    return ids;
}

void TemporaryLibrary::edit(EntryId id, const EntryPatch &patch, const QString &mergeKey) const
{
    must(library->change({u"Edit"_s, mergeKey},
                         [&](Change &change) { return change.updateEntries({{id, patch}}); }));
}

QList<Book> TemporaryLibrary::everything() const
{
    QList<Book> books;
    for (const BookSummary &book : must(library->books().list(BookStore::Disabled::Include)))
        books.append(must(library->loadBook(book.id)));
    return books;
}

qint64 TemporaryLibrary::sql(const std::string &statement) const
{
    return must(must(Database::open(path, std::chrono::seconds(5)))->integer(statement));
}

} // namespace lorewright::test
