#include "core/Files.h"
#include "llm/ServerEmbedder.h"
#include "search/LibrarySearch.h"
#include "search/vectors/PackedVector.h"
#include "search/vectors/SimilarEntries.h"
#include "search/vectors/VectorIndexer.h"
#include "services/BookEditing.h"
#include "services/EntryEditing.h"
#include "services/rules/RuleEditing.h"
#include "support/Bibles.h"
#include "support/Meanings.h"

namespace lorewright::test {

namespace {

struct Indexed : Saltmere {
    Indexed() { must(library->switchRuleSource({RuleSource::Kind::QuickReference}, false)); }

    /// As after a restart. Returns the texts that went to the model.
    QStringList index(size_t seed = 0)
    {
        WordEmbedder embedder(seed);
        VectorIndexer indexer(*cache);
        must(indexer.finish(*library, embedder));
        tally = indexer.tally();
        return embedder.seen;
    }

    Found<SearchHit> find(const QString &text, const ItemFilter &filter = {.kinds = {ItemKind::Entry}})
    {
        return must(search.everything(*library, {text, filter}));
    }

    QString cachePath = folder.path(u"vectors"_s);
    std::unique_ptr<VectorCache> cache = must(VectorCache::open(cachePath));
    VectorIndexer::Tally tally;
    LibrarySearch search{[this]() -> Result<std::unique_ptr<MeaningSearch>> {
        return std::make_unique<MeaningSearch>(std::make_unique<WordEmbedder>(),
                                               must(VectorCache::open(cachePath)));
    }};
};

QString paragraphs(int count)
{
    QStringList all;
    for (int number = 0; number < count; ++number)
        all.append(u"word%1 "_s.arg(number).repeated(120).trimmed());
    return all.join(u"\n\n");
}

} // namespace

class TestMeaningSearch : public QObject
{
    Q_OBJECT

private slots:
    void meaningsAreMergedInAndSaySo()
    {
        Indexed library;
        const BookId book = library.addBook(u"Coast"_s, {makeEntry(u"Gull"_s, {}, u"A boat."_s),
                                                         makeEntry(u"Wreck"_s, {}, u"A vessel."_s),
                                                         makeEntry(u"Bell"_s, {}, u"It rings."_s)});
        library.addBook(u"Other"_s, {makeEntry(u"Skiff"_s, {}, u"A small grey ship."_s)});
        QCOMPARE(library.find(u"vessel"_s).hits.size(), 1);
        LW_VERIFY_CONTAINS(library.find(u"vessel"_s).meaningProblem->message, u"Nothing has been indexed");

        library.index();
        const QList<SearchHit> hits = library.find(u"vessel"_s).hits;
        QCOMPARE(hits.size(), 3);
        QCOMPARE(hits[0].foundBy.label(), u"words and meaning"_s);
        QCOMPARE(hits[1].item.name, u"Gull"_s);
        QCOMPARE(hits[1].foundBy.ids(), QStringList{u"meaning"_s});
        QCOMPARE(library.find(u"vessel"_s, {.books = {book}}).hits.size(), 2);

        // The index has not caught up with either of these.
        library.edit(library.idsIn(book)[0], EntryPatch().set(&Entry::content, u"A bird."_s));
        must(EntryEditing(*library.library).remove({library.idsIn(book)[1]}));
        QCOMPARE(library.find(u"vessel"_s, {.books = {book}}).hits.size(), 0);
    }

    void rulesAreFoundByMeaningOnceTheyAreIndexed()
    {
        Indexed library;
        library.index();
        must(RuleEditing(*library.library).save({}, {{.title = u"Capsizing"_s}, u"A vessel."_s}));
        QCOMPARE(must(library.search.rules(*library.library, {u"boat"_s})).hits.size(), 0);
        library.index();
        QCOMPARE(must(library.search.rules(*library.library, {u"boat"_s})).hits.value(0).foundBy.ids(),
                 QStringList{u"meaning"_s});
    }

    void onlyChangedTextIsEmbedded()
    {
        Indexed library;
        const BookId book = library.addBook(u"Coast"_s, {makeEntry(u"Saga"_s, {}, paragraphs(4))});
        library.index();
        QCOMPARE(library.index(), QStringList());

        const EntryId saga = library.idsIn(book).first();
        library.edit(saga, EntryPatch().set(&Entry::order, 5.0).set(&Entry::notes, u"private"_s));
        QCOMPARE(library.index(), QStringList());

        library.edit(saga, EntryPatch().set(&Entry::content, paragraphs(4).replace(u"word3"_s, u"boat"_s)));
        QCOMPARE(library.index().size(), 1);
        QCOMPARE(library.find(u"vessel"_s).hits.value(0).item.name, u"Saga"_s);

        must(BookEditing(*library.library).duplicate(book));
        QCOMPARE(library.index().filter(u"Saga"_s), QStringList());
    }

    void itResumesAndFollowsTheLog()
    {
        Indexed library;
        library.index();
        QList<Entry> entries;
        for (int number = 0; number < 100; ++number)
            entries.append(makeEntry(QString::number(number), {}, u"text"_s));
        const BookId book = library.addBook(u"Coast"_s, entries);
        WordEmbedder embedder;
        VectorIndexer indexer(*library.cache);
        must(indexer.step(*library.library, embedder));
        const qsizetype first = embedder.seen.size();
        library.edit(library.idsIn(book).last(), EntryPatch().set(&Entry::content, u"urgent"_s));
        must(indexer.step(*library.library, embedder));
        QCOMPARE(embedder.seen[first], u"99\nurgent"_s);
        QCOMPARE(library.index().size(), 101 - embedder.seen.size());

        must(BookEditing(*library.library).remove(book));
        must(indexer.survey(*library.library));
        QCOMPARE(indexer.tally().dropped, 101);
        QCOMPARE(indexer.waiting(), 0);
    }

    void aResourceIsEmbeddedWithoutSecretsOrRelationsAndGoesWithItsParent()
    {
        Indexed library;
        const auto set = [&](const char *target, const QString &name, const PropertyValue &value) {
            must(library->change(u"Set"_s, [&](Change &change) {
                return change.apply({PropertyOperation{uri(target), {{name, value}}}});
            }));
        };
        set("/character/ilse_varrow", u"plan"_s, u"mutiny"_s);
        QCOMPARE(library.index().filter(u"Plan: mutiny"_s).size(), 1);
        set("/character/ilse_varrow", property::secrets, QStringList{u"plan"_s});
        const QStringList sent = library.index(1);
        QVERIFY(sent.size() > 5);
        QCOMPARE(sent.filter(u"mutiny"_s), QStringList());
        QCOMPARE(sent.filter(library.at("/character/ilse_varrow").relations.first().first()), QStringList());

        const qint64 inside = must(library->resources().countInside(uri("/location")));
        must(library->change(u"Empty"_s, [&](Change &change) {
            return change.apply(operations(
                R"({"target": "resource", "location": {"resource_uri": "/location"}, "start": 0, "end": )"
                + QByteArray::number(library.idsIn("/location").size()) + "}"));
        }));
        library.index(1);
        QCOMPARE(library.tally.dropped, inside);
    }

    void anotherModelIsNoticedByWhatItAnswers()
    {
        Indexed library;
        library.addBook(u"Coast"_s, {makeEntry(u"Gull"_s, {}, u"A boat."_s)});
        const QStringList all = library.index();
        QCOMPARE(library.index(7), all);
        QVERIFY(library.tally.modelChanged);
        const Found<SearchHit> found = library.find(u"boat"_s);
        QCOMPARE(found.hits.size(), 1);
        LW_VERIFY_CONTAINS(found.meaningProblem->message, u"another model");
    }

    void neitherARefusedTextNorAnUnsteadyModelMakesItLoop()
    {
        const Indexed library;
        library.addBook(u"Coast"_s, {makeEntry(u"Gull"_s, {}, u"rude"_s)});
        LoopbackServer server([](const LoopbackServer::Request &request) {
            return request.body.contains("rude") ? LoopbackServer::Reply{400}
                                                 : WordEmbedder::served()(request);
        });
        ServerEmbedder embedder({server.address()});
        VectorIndexer indexer(*library.cache);
        must(indexer.finish(*library.library, embedder));
        QCOMPARE(indexer.tally().refused, 1);

        server.setHandler([seed = size_t(1)](const LoopbackServer::Request &request) mutable {
            return WordEmbedder::served(++seed)(request);
        });
        LW_VERIFY_CONTAINS(messageOf(VectorIndexer(*library.cache).finish(*library.library, embedder)),
                           u"keeps giving other vectors");
    }

    void aDamagedCacheIsStartedAnew()
    {
        const TemporaryFolder folder;
        QVERIFY(
            !must(must(VectorCache::open(folder.write(u"vectors"_s, QByteArray(5000, 'x'))))->state()).model);
    }

    void splittingLosesNothingAndEveryPieceFits()
    {
        const WordEmbedder embedder;
        Chooser choose(3);
        for (int round = 0; round < 40; ++round) {
            QString text;
            const QStringList parts =
                QStringList{u"😀"_s, u"魔"_s, u"word "_s, u"End. "_s, u"\n\n"_s}.mid(0, 1 + choose.below(5));
            for (int count = choose.below(4000); count > 0; --count)
                text += choose.among(parts);
            QString joined;
            for (const QString &piece : splitForEmbedding(embedder, u"Head"_s, text)) {
                QVERIFY(piece.startsWith(u"Head") && piece.isValidUtf16() && embedder.loadOf(piece) <= 1);
                joined += piece.sliced(4);
            }
            QCOMPARE(joined.simplified().remove(u' '), text.simplified().remove(u' '));
        }
        QCOMPARE(splitForEmbedding(embedder, {}, u" \n"_s), QStringList());
    }

    void packingHardlyMovesACosine()
    {
        const std::vector<Embedding> vectors =
            must(WordEmbedder().embed({paragraphs(30), paragraphs(50)}, {}));
        QVERIFY(qAbs(PackedVector(PackedVector::pack(vectors[0]))
                         .cosine(PackedVector(PackedVector::pack(vectors[1])))
                     - cosine(vectors[0], vectors[1]))
                < 0.003);
    }

    void nearDuplicatesAreFoundInABookAndAcrossBooks()
    {
        Indexed library;
        const BookId book = library.addBook(
            u"Coast"_s, {makeEntry(u"Gull"_s, {}, u"A grey boat carries salt north each spring."_s),
                         makeEntry(u"Bell"_s, {}, u"It rings."_s),
                         makeEntry(u"The Gull"_s, {}, u"Each spring a grey vessel carries salt north."_s),
                         makeEntry({}, {}, {}), makeEntry({}, {}, {})});
        library.addBook(u"Other"_s, {makeEntry(u"Bell"_s, {}, u"It rings."_s)});
        QCOMPARE(must(SimilarEntries::inBook(*library.library, *library.cache, book, 0.8)).unindexed, 5);
        library.index();
        const SimilarEntries similar =
            must(SimilarEntries::inBook(*library.library, *library.cache, book, 0.8));
        QCOMPARE(similar.pairs.size(), 1);
        QCOMPARE(similar.pairs[0].second.name, u"The Gull"_s);
        QCOMPARE(must(SimilarEntries::to(*library.library, *library.cache, library.idsIn(book)[1], 0.8))
                     .pairs.value(0)
                     .second.place,
                 u"Other"_s);
    }
};

LW_REGISTER_TEST(TestMeaningSearch);

} // namespace lorewright::test

#include "TestMeaningSearch.moc"
