#pragma once

#include "lore/scan/Scanner.h"
#include "storage/Library.h"
#include "support/Testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace lorewright::test {

Entry makeEntry(const QString &title, const QStringList &keys, const QString &content,
                double order = Entry::defaultOrder);
/// A world file whose entries have the contents "Lore 0", "Lore 1" and so on.
QByteArray numberedWorld(int entries);
/// With uids, places and ids in the order given.
Book makeBook(const QString &name, QList<Entry> entries, int number = 1);

ScanResult scan(const Book &book, const QList<Message> &chat, const ScanSettings &settings = {},
                double roll = 0.5);
QStringList activatedNames(const ScanResult &result);

/// Whether two files hold the same JSON value, whatever the order of members.
/// Entries with a uid among `repaired` may have gained members.
bool sameJson(const QString &original, const QString &copy, const QList<qint64> &repaired = {});

class TemporaryFolder
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString write(const QString &name, const QByteArray &bytes) const;

private:
    QTemporaryDir m_folder;
};

/// A library in a temporary folder.
struct TemporaryLibrary {
    TemporaryLibrary();

    std::unique_ptr<Library> connect(const QString &clientId = u"tester"_s) const;
    void reopen();
    BookId addBook(const QString &name, const QList<Entry> &entries = {}) const;
    QList<EntryId> idsIn(BookId book) const;
    void edit(EntryId id, const EntryPatch &patch, const QString &mergeKey = {}) const;
    Entry entry(EntryId id) const { return must(library->entries().get(id)).entry; }
    /// Every book that is not deleted, whole.
    QList<Book> everything() const;
    /// Runs SQL behind the library's back, and returns the first value.
    qint64 sql(const std::string &statement) const;

    Library *operator->() const { return library.get(); }

    TemporaryFolder folder;
    QString path = folder.path(u"test.lorewright"_s);
    std::unique_ptr<Library> library;
};

/// Seeded choices for property tests.
class Chooser
{
public:
    explicit Chooser(quint32 seed)
        : m_generator(seed)
    {}

    int below(qsizetype limit) { return m_generator.bounded(int(limit)); }
    bool oneIn(int cases) { return below(cases) == 0; }

    template<class T>
    T among(const QList<T> &items)
    {
        return items[below(items.size())];
    }

    template<class T>
    T among(std::initializer_list<T> items)
    {
        return among(QList<T>(items));
    }

private:
    QRandomGenerator m_generator;
};

} // namespace lorewright::test
