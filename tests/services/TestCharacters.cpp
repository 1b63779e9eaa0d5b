#include "services/BookEditing.h"
#include "services/CharacterEditing.h"
#include "services/Transfer.h"
#include "support/FileChecks.h"
#include "support/Fixtures.h"

namespace lorewright::test {

namespace {

struct Cast {
    Cast()
    {
        const QString path = library.folder.write(
            u"ilse.png"_s, pngWithCard(R"({"spec": "chara_card_v2", "data": {"name": "Ilse",
            "description": "Secretword.", "character_book": {"name": "Coast", "entries": [{"keys": ["bell"], "content": "It rings."}]}}})"));
        book = Transfer(*library.library).importPaths({path}).first().book;
        ilse = must(library->books().get(book)).info.character;
    }

    CharacterEditing editing() const { return CharacterEditing(*library.library); }
    Book card() const { return must(library->loadBookWithCard(must(library->books().bookOf(ilse)).id)); }

    TemporaryLibrary library;
    BookId book;
    CharacterId ilse;
};

} // namespace

class TestCharacters : public QObject
{
    Q_OBJECT

private slots:
    void makeStandaloneIsOneStep()
    {
        const Cast cast;
        cast.library.addBook(u"Coast"_s);
        const QList<Book> before = cast.library.everything();
        QCOMPARE(must(cast.editing().makeStandalone(cast.book)), u"Coast 2"_s);
        QVERIFY(!must(cast.library->books().get(cast.book)).info.character.isValid());
        QVERIFY(!exportedJson(cast.card(), "card-json").at("data").contains("character_book"));

        must(cast.library->undo());
        QCOMPARE(cast.library.everything(), before);
        must(cast.library->redo());
        QCOMPARE(cast.card().entries.size(), 0);
    }

    void embeddingFreesTheBookThatTheCardHad()
    {
        const Cast cast;
        const BookId inland =
            cast.library.addBook(u"Inland"_s, {makeEntry(u"Hill"_s, {u"hill"_s}, u"High."_s)});
        const QList<Book> before = cast.library.everything();
        QCOMPARE(must(cast.editing().embed(inland, cast.ilse)), u"Coast"_s);
        const Json data = exportedJson(cast.card(), "card-json").at("data");
        QCOMPARE(data.at("character_book").at("entries")[0].at("content"), "High.");
        QCOMPARE(data.at("description"), "Secretword.");
        QCOMPARE(kindOf(cast.editing().embed(inland, cast.ilse)), ErrorKind::Input);
        must(cast.library->undo());
        QCOMPARE(cast.library.everything(), before);
    }

    void editsAndPicturesCanBeUndoneAfterHousekeeping()
    {
        const Cast cast;
        const CharacterCard before = *cast.card().card;
        must(cast.editing().update(cast.ilse, {}, {.personality = u"Stern."_s}, "new picture"));
        QCOMPARE(cast.card().card->texts.name, u"Ilse"_s);
        must(cast.editing().update(cast.ilse, {}, {}, "third picture"));
        const BookId odo =
            must(cast.editing().create({{.name = u"Odo"_s}}, cast.library.addBook(u"Inland"_s)));
        must(cast.library->undo());
        must(cast.library->keepHouse());
        must(cast.library->redo());
        QCOMPARE(must(cast.library->loadBookWithCard(odo)).card->texts.name, u"Odo"_s);

        for (int step = 0; step < 3; ++step)
            must(cast.library->undo());
        QCOMPARE(cast.card().card->picture, "new picture");
        must(cast.library->undo());
        QCOMPARE(*cast.card().card, before);
        QCOMPARE(kindOf(cast.editing().create({{.name = u" "_s}})), ErrorKind::Input);
    }

    void aCharacterIsDeletedRestoredAndPurgedWithItsBook()
    {
        const Cast cast;
        BookEditing books(*cast.library.library);
        must(books.remove(cast.book));
        cast.library.addBook(u"Coast"_s);
        QCOMPARE(must(books.restore(cast.book)), u"Coast"_s);
        must(cast.editing().update(cast.ilse, {}, {.description = u"Otherword."_s}, "new picture"));
        must(books.remove(cast.book));
        must(cast.library->purgeBook(cast.book));
        QCOMPARE(cast.library.sql("SELECT (SELECT count(*) FROM characters) + (SELECT count(*) FROM files)"),
                 0);
        QFile file(cast.library.path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(!file.readAll().contains("Secretword"));
    }

    void purgingAFreedBookCannotCostTheCharacter()
    {
        const Cast cast;
        must(cast.editing().makeStandalone(cast.book));
        must(BookEditing(*cast.library.library).remove(cast.book));
        must(cast.library->purgeBook(cast.book));
        QCOMPARE(kindOf(cast.library->undo()), ErrorKind::NotFound);
        QCOMPARE(cast.card().card->texts.name, u"Ilse"_s);
    }

    void copiesAreIndependent()
    {
        const Cast cast;
        const BookId twin = must(BookEditing(*cast.library.library).duplicate(cast.book));
        QCOMPARE(must(cast.library->loadBookWithCard(twin)).card->texts.name, u"Ilse (copy)"_s);
        QCOMPARE(cast.library.sql("SELECT count(*) FROM files"), 1);
        const Book copy =
            must(cast.library->loadBookWithCard(must(cast.editing().copyAsStandalone(cast.book))));
        QVERIFY(!copy.card && copy.entries.size() == 1 && cast.card().entries.size() == 1);
    }
};

LW_REGISTER_TEST(TestCharacters);

} // namespace lorewright::test

#include "TestCharacters.moc"
