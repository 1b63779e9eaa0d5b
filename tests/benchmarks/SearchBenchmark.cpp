// Times search and embedding; see docs/measurements.md.

#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "formats/BookFiles.h"
#include "llm/LocalEmbedder.h"
#include "llm/ServerEmbedder.h"
#include "search/LibrarySearch.h"
#include "search/Words.h"
#include "search/vectors/VectorIndexer.h"
#include "services/BookEditing.h"
#include "support/Meanings.h"
#include "support/Rules.h"

#include <QElapsedTimer>
#include <QRegularExpression>

using namespace lorewright;
using namespace lorewright::test;

namespace {

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

/// Each is run once, so that no cache of answers helps.
void report(const char *what, QStringList queries, const std::function<void(const QString &)> &search)
{
    queries.removeDuplicates();
    std::vector<double> times;
    for (const QString &query : std::as_const(queries))
        times.push_back(millisecondsOf([&] { search(query); }));
    std::ranges::sort(times);
    std::printf("  %-34s median %6.1f ms, slowest %6.1f ms of %zu\n", what, times[times.size() / 2],
                times.back(), times.size());
}

/// The vectors are real in size and number, and take no time to make.
std::unique_ptr<LibrarySearch> searchWithVectors(const TemporaryLibrary &library)
{
    const QString path = library.folder.path(u"vectors"_s);
    WordEmbedder embedder;
    must(VectorIndexer(*must(VectorCache::open(path))).finish(*library.library, embedder));
    return std::make_unique<LibrarySearch>([path]() -> Result<std::unique_ptr<MeaningSearch>> {
        return std::make_unique<MeaningSearch>(std::make_unique<WordEmbedder>(),
                                               must(VectorCache::open(path)));
    });
}

void timeRules(const TemporaryLibrary &library)
{
    QStringList queries;
    for (const QByteArray &line : must(readFile(dataPath(u"rules/queries.jsonl"_s))).trimmed().split('\n'))
        queries.append(*json::toText(must(json::parse(line))["query"]));
    for (const bool byMeaning : {false, true}) {
        std::printf(byMeaning ? "Rules, with vectors\n" : "Rules\n");
        const auto search = byMeaning ? searchWithVectors(library) : std::make_unique<LibrarySearch>();
        const auto find = [&](const QString &text) { must(search->rules(*library.library, {text})); };
        report("the first search, which loads", {u"first"_s}, find);
        report("labelled queries", queries, find);
    }
}

void timeEntries(const TemporaryLibrary &library, const QString &path)
{
    Book book = must(readBook(must(readFile(path)))).book;
    book.info.name = u"Large"_s;
    const BookId id = must(BookEditing(*library.library).add(book, u"%1"_s, u"Large"_s));
    const BookId small = library.addBook(u"Small"_s, book.entries.mid(0, 20));
    must(library->keepHouse());

    QMap<QByteArray, QStringList> queries;
    Chooser choose(1);
    for (int round = 0; round < 40; ++round) {
        const Entry entry = choose.among(book.entries);
        const QString name = entry.title.value().section(u' ', -1);
        const QString sentence = entry.content.value().section(u'.', 0, 0);
        QStringList words = wordsOf(sentence);
        words.removeIf(isFunctionWord);
        queries["a title"] += entry.title.value();
        queries["a name in the plural"] += name + u's';
        queries["a name with a slip"] += QString(name).replace(name.size() - 2, 1, u'q');
        queries["one to three letters"] += name.left(1 + round % 3);
        queries["a common word"] += choose.among(words);
        queries["a common word with a slip"] += choose.among(words).insert(2, u'q');
        queries["a sentence of common words"] += sentence;
        queries["a question"] += u"who is %1 and where is the %2?"_s.arg(name, words.last());
    }
    for (const bool byMeaning : {false, true}) {
        std::printf("%lld entries%s\n", qint64(book.entries.size()), byMeaning ? ", with vectors" : "");
        const auto search = byMeaning ? searchWithVectors(library) : std::make_unique<LibrarySearch>();
        const auto with = [&](const ItemFilter &filter) {
            return [&, filter](const QString &text) {
                must(search->everything(*library.library, {text, filter}));
            };
        };
        report("the first search, which loads", {u"first"_s}, with({}));
        for (const auto &[kind, texts] : queries.asKeyValueRange())
            report(kind.constData(), texts, with({}));
        report("a common word, in this book", queries["a common word"], with({.books = {id}}));
        report("a common word, in a small book", queries["a common word"], with({.books = {small}}));
        report("a common word, at a rare position", queries["a common word"],
               with({.position = Position::Outlet}));
    }
}

void timeEmbedders(const TemporaryLibrary &library, const QString &serverAddress)
{
    const auto builtIn = must(LocalEmbedder::load(realModelFolder(), 2));
    QStringList texts;
    size_t tokens = 0;
    const QList<Document> rules = must(
        readDocuments(*library.library, ItemKind::Rule, must(documentIds(*library.library, ItemKind::Rule))));
    for (qsizetype at = 0; at < rules.size(); at += 6) {
        texts.append(splitForEmbedding(*builtIn, rules[at].heading, rules[at].text).first());
        tokens += builtIn->tokenizer().encode(texts.last()).size() + 2;
    }
    std::printf("Embedding %lld texts of %zu tokens on average\n", qint64(texts.size()),
                tokens / size_t(texts.size()));
    const auto time = [&](const char *what, Embedder &embedder) {
        report(what,
               texts.mid(0, 40).replaceInStrings(
                   QRegularExpression(u"\\n.*"_s, QRegularExpression::DotMatchesEverythingOption), {}),
               [&](const QString &title) { must(embedder.embed({title}, {})); });
        std::printf("  %-34s %6.1f texts a second\n", what,
                    double(texts.size()) * 1000 / millisecondsOf([&] { must(embedder.embed(texts, {})); }));
    };
    time("built in, one thread", *must(LocalEmbedder::load(realModelFolder(), 1)));
    time("built in, two threads", *builtIn);
    if (ServerEmbedder server({serverAddress}); !serverAddress.isEmpty())
        time("server", server);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3)
        qFatal("Usage: lorewright-search-benchmark 5E_DATABASE BOOK.json [SERVER_ADDRESS]");
    const TemporaryLibrary library;
    must(RuleEditing(*library.library).install(SrdFolder(arguments[1])));
    timeRules(library);
    if (!realModelFolder().isEmpty())
        timeEmbedders(library, arguments.value(3));
    timeEntries(library, arguments[2]);
}
