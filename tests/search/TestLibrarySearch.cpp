#include "search/Excerpts.h"
#include "search/LibrarySearch.h"
#include "services/BookEditing.h"
#include "storage/ItemStore.h"
#include "support/Bibles.h"
#include "support/Rules.h"

namespace lorewright::test {

namespace {

QList<SearchHit> hitsIn(const TemporaryLibrary &library, const QString &text,
                        const ItemFilter &filter = {
                            .kinds = {ItemKind::Book, ItemKind::Entry, ItemKind::Resource}})
{
    return must(LibrarySearch().everything(*library.library, {text, filter})).hits;
}

QStringList namesOf(const QList<SearchHit> &hits)
{
    QStringList names;
    for (const SearchHit &hit : hits)
        names.append(hit.item.name);
    return names;
}

/// Every word of every index with its counts.
QString indexOf(const TemporaryLibrary &library)
{
    const auto database = must(Database::open(library.path, std::chrono::seconds(5)));
    QStringList all;
    for (const std::string &table : TextIndex::tables())
        all += must(database->rows("SELECT term || ' ' || doc || ' ' || cnt FROM " + table + "_words", {},
                                   [](SqlRow &row) { return row.text(); }));
    return all.join(u'\n');
}

} // namespace

class TestLibrarySearch : public QObject
{
    Q_OBJECT

private slots:
    void namesComeFirstWhateverTheirKind()
    {
        const TemporaryLibrary library;
        library.addBook(u"Troll country"_s,
                        {makeEntry(u"Bridges"_s, {}, u"A troll, a troll, and another troll."_s),
                         makeEntry(u"Old Moss"_s, {u"troll"_s}, u"He sleeps."_s),
                         makeEntry(u"Trolls"_s, {}, u"Many."_s), makeEntry(u"TROLL"_s, {}, u"One."_s)});
        const QList<SearchHit> hits = hitsIn(library, u"troll"_s, {});
        QCOMPARE(namesOf(hits), (QStringList{u"TROLL"_s, u"Trolls"_s, u"Troll"_s, u"Old Moss"_s,
                                             u"Troll country"_s, u"Bridges"_s}));
        QCOMPARE(hits[2].item.key.kind, ItemKind::Rule);
        QCOMPARE(hits.first().foundBy.ids(), QStringList{u"name"_s});
        QCOMPARE(hits.last().foundBy.ids(), QStringList{u"words"_s});
    }

    void slipsFormsAndScriptsAreForgiven()
    {
        const TemporaryLibrary library;
        library.addBook(u"Coast"_s, {makeEntry(u"Black Water"_s, {u"half-elf"_s},
                                               u"The ferryman’s wolves guard a lantern → north."_s),
                                     makeEntry(u"学院"_s, {}, u"北方的魔法学院很古老。"_s),
                                     makeEntry(u"Tower"_s, {}, u"ドラゴンの塔は高い。마법사는 탑에 산다."_s),
                                     makeEntry(u"Café Noël"_s, {}, u"Маяк."_s)});
        for (const auto &[typed, name] : {std::pair{u"wolf", u"Black Water"},
                                          {u"lanterns", u"Black Water"},
                                          {u"ferrymen", u"Black Water"},
                                          {u"blackwater", u"Black Water"},
                                          {u"blak watre", u"Black Water"},
                                          {u"kantern", u"Black Water"},
                                          {u"lant", u"Black Water"},
                                          {u"half-elf", u"Black Water"},
                                          {u"→", u"Black Water"},
                                          {u"which wolves guard the old lantern?", u"Black Water"},
                                          {u"魔法", u"学院"},
                                          {u"院", u"学院"},
                                          {u"魔法学院在哪", u"学院"},
                                          {u"ドラゴン", u"Tower"},
                                          {u"마법사", u"Tower"},
                                          {u"cafe noel", u"Café Noël"},
                                          {u"МАЯК", u"Café Noël"}})
            QCOMPARE(namesOf(hitsIn(library, QString::fromUtf16(typed))),
                     QStringList{QString::fromUtf16(name)});
        QCOMPARE(hitsIn(library, u"lantren"_s).first().foundBy.ids(), QStringList{u"spelling"_s});
        for (const QString &nothing : {u"法魔"_s, u"\"a\" NEAR( * ^ {name}:"_s, u" "_s, u"zebra"_s})
            QCOMPARE(namesOf(hitsIn(library, nothing)), QStringList());
    }

    void filtersNarrowByKindBookPositionAndAspect()
    {
        const Saltmere library;
        Entry deep = makeEntry(u"Deep"_s, {}, u"Ilse dives."_s);
        deep.position = Position::AtDepth;
        const BookId one = library.addBook(u"One"_s, {makeEntry(u"Top"_s, {}, u"Ilse climbs."_s), deep});
        const BookId two = library.addBook(u"Two"_s, {makeEntry(u"Other"_s, {}, u"Ilse rests."_s)});
        QCOMPARE(namesOf(hitsIn(library, u"ilse"_s, {.books = {two}})), QStringList{u"Other"_s});
        QCOMPARE(namesOf(hitsIn(library, u"ilse"_s, {.books = {one}, .position = Position::AtDepth})),
                 QStringList{u"Deep"_s});
        QCOMPARE(hitsIn(library, u"ilse"_s, {.kinds = {ItemKind::Entry}}).size(), 3);
        const QList<SearchHit> characters = hitsIn(library, u"ilse"_s, {.aspect = u"character"_s});
        QCOMPARE(characters.first().item.place, u"/character/ilse_varrow"_s);
        QVERIFY(std::ranges::all_of(
            characters, [](const SearchHit &hit) { return hit.item.place.startsWith(u"/character/"); }));
        QCOMPARE(hitsIn(library, u"/character/ilse_varrow"_s).first().foundBy.name, FoundBy::Name::Exact);

        must(BookEditing(*library.library).remove(one));
        QCOMPARE(namesOf(hitsIn(library, u"ilse"_s, {.kinds = {ItemKind::Entry}})), QStringList{u"Other"_s});
    }

    void aResourceIsFoundByItsNumbersAndAllOfItsText()
    {
        const Saltmere library;
        must(library->change(u"Set"_s, [](Change &change) {
            return change.apply({PropertyOperation{
                uri("/character/ilse_varrow"),
                {{u"born"_s, PropertyValue(1437)}, {u"odd"_s, PropertyValue(u"\\u0000 a\0zebra"_s)}}}});
        }));
        for (const QString &typed : {u"1437"_s, u"zebra"_s})
            QCOMPARE(hitsIn(library, typed).value(0).item.place, u"/character/ilse_varrow"_s);
    }

    void anExcerptIsFromWhereMostWordsAre()
    {
        const QString text =
            u"A bell. "_s + u"Nothing here. "_s.repeated(20) + u"Gulls ring\nthe bells. 魔法学院"_s;
        LW_VERIFY_CONTAINS(excerptFor(text, u"the gull bell"_s, 40), u"Gulls ring the bells.");
        LW_VERIFY_CONTAINS(excerptFor(text, u"魔法"_s, 40), u"魔法学院");
        QVERIFY(excerptFor(text, u"zebra"_s, 40).startsWith(u"A bell."));
        QCOMPARE(excerptFor({}, u"a"_s, 40), QString());
    }

    void aNameIsFirstAmongMoreHitsThanAreScored()
    {
        const TemporaryLibrary library;
        QList<Entry> entries(ItemStore::mostScored + 100,
                             makeEntry(u"Harbor tale"_s, {u"harbor"_s}, u"A harbor."_s));
        library.addBook(u"Coast"_s, entries << makeEntry(u"Harbor"_s, {}, u"It."_s));
        QCOMPARE(hitsIn(library, u"harbor"_s).first().item.name, u"Harbor"_s);
        const BookId small = library.addBook(u"Small"_s, {makeEntry(u"Quay"_s, {}, u"A harbor lantern."_s)});
        QCOMPARE(namesOf(hitsIn(library, u"harbor"_s, {.books = {small}})), QStringList{u"Quay"_s});
        for (const QString &slip : {u"kantern"_s, u"alntern"_s, u"antern"_s, u"lantren"_s})
            QCOMPARE(namesOf(hitsIn(library, slip)), QStringList{u"Quay"_s});
    }

    void afterAnyEditsTheIndexIsWhatANewOneWouldBe()
    {
        Saltmere library;
        Chooser choose(6);
        const auto text = [&] {
            return choose.among({u"tide"_s, u"魔法 bell"_s, u"\uFEFFa\0b"_s, u"Île-de-Sel"_s, QString()})
                   + QString::number(choose.below(9));
        };
        const BookId book = library.addBook(u"Coast"_s, {makeEntry(text(), {text()}, text())});
        const CharacterId character =
            must(library->change(u"Embed"_s, [&](Change &change) -> Result<CharacterId> {
                LW_TRY(const CharacterId id, change.createCharacter({.texts = {.name = u"Guide"_s}}));
                LW_CHECK(change.updateBook(book, {.character = id}));
                return id;
            }));
        const std::vector<std::function<Result<>(Change &)>> edits = {
            [&](Change &change) {
                return change.createEntries(book, {makeEntry(text(), {text()}, text())})
                    .map([](const auto &) {});
            },
            [&](Change &change) {
                return change.updateEntries(
                    {{library.idsIn(book).last(),
                      EntryPatch().set(&Entry::content, text()).set(&Entry::keys, QStringList{text()})}});
            },
            [&](Change &change) {
                return library.idsIn(book).size() > 1 ? change.deleteEntry(library.idsIn(book).first())
                                                      : Result<>();
            },
            [&](Change &change) { return change.updateBook(book, {.description = text()}); },
            [&](Change &change) { return change.updateCharacter(character, {.name = text()}); },
            [&](Change &change) {
                return change.createRule(ownRule(RuleCategory::Rules, text(), text())).map([](RuleId) {});
            },
            [&](Change &change) {
                return change
                    .apply({PropertyOperation{uri("/character/ilse_varrow"),
                                              {{u"name"_s, PropertyValue(text())}}}})
                    .map([](const auto &) {});
            },
            [&](Change &) -> Result<> { return failure(Error()); }};
        const StepId embedding = must(library->log().nextUndo())->id;
        for (int round = 0; round < 80; ++round) {
            std::ignore = library->change(u"Edit"_s, [&](Change &change) {
                const auto any = [&] { return edits[size_t(choose.below(std::ssize(edits)))](change); };
                return any().and_then(any).and_then(any);
            });
            if (choose.oneIn(4) && must(library->log().nextUndo())->id != embedding)
                must(library->undo());
        }
        must(library->keepHouse());
        const QString kept = indexOf(library);

        library.library.reset();
        for (const std::string &table : TextIndex::tables())
            library.sql("INSERT INTO " + table + " (" + table + ") VALUES ('delete-all')");
        library.sql("UPDATE text_indexed SET through = 0");
        QCOMPARE(indexOf(library), QString());
        library.reopen();
        QCOMPARE(indexOf(library), kept);
    }
};

LW_REGISTER_TEST(TestLibrarySearch);

} // namespace lorewright::test

#include "TestLibrarySearch.moc"
