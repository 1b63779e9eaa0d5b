#include "core/Files.h"
#include "core/JsonReader.h"
#include "formats/cards/CharxFile.h"
#include "formats/cards/PngChunks.h"
#include "formats/cards/ZipArchive.h"
#include "support/FileChecks.h"
#include "support/Fixtures.h"

namespace lorewright::test {

namespace {

const QByteArray card =
    R"({"spec":"chara_card_v2","spec_version":"2.0","name":"Ilse","data":{"name":"Ilse","description":"Keeper.",)"
    R"("tags":"a, b","mine":[1],"extensions":{"depth_prompt":{"prompt":"Whisper.","depth":2}},)"
    R"("character_book":{"entries":[{"keys":["bell"],"content":"It rings."}]}}})";

struct SplitPng {
    explicit SplitPng(const QByteArray &file)
    {
        const QByteArrayView end = must(png::forEachChunk(file, [&](const png::Chunk &chunk) {
            if (chunk.keyword() == "chara" || chunk.keyword() == "ccv3")
                cards.emplace_back(chunk.type().toByteArray() + ' ' + chunk.keyword(),
                                   must(json::parse(QByteArray::fromBase64(must(chunk.text())))));
            else
                others.append(chunk.whole);
        }));
        others.append(end);
    }

    QByteArray others;
    std::vector<std::pair<QByteArray, Json>> cards;
};

} // namespace

class TestCards : public QObject
{
    Q_OBJECT

private slots:
    void aPngKeepsItsChunksAndAllOtherCardData()
    {
        const QByteArray file = pngWithCard(card, png::textChunk("Software", "paint")
                                                      + png::textChunk("chara-ext-asset_:0", "AAAA"))
                                + "tail";
        Book book = must(readBook(file)).book;
        QCOMPARE(book.info.name, u"Ilse's Lorebook"_s);
        QCOMPARE(book.card->texts.tags, (QStringList{u"a"_s, u"b"_s}));
        QCOMPARE(book.card->texts.depthPrompt, u"Whisper."_s);
        book.entries[0].content = u"It tolls."_s;

        const SplitPng written(formatOf("png-card").write(book).bytes);
        QCOMPARE(written.others, SplitPng(file).others);
        QCOMPARE(written.cards.size(), 2U);
        QCOMPARE(written.cards[0].first, "tEXt chara");
        QCOMPARE(written.cards[1].first, "tEXt ccv3");
        QCOMPARE(written.cards[1].second.at("spec"), "chara_card_v3");
        Json v2 = written.cards[0].second;
        QCOMPARE(v2["data"]["character_book"]["entries"][0]["content"], "It tolls.");
        Json source = must(json::parse(card));
        v2["data"].erase("character_book");
        source["data"].erase("character_book");
        QCOMPARE(json::compact(v2), json::compact(source));

        book.card->picture = png::plainImage(2, 2, 0);
        QVERIFY(formatOf("png-card").write(book).bytes.contains("chara-ext-asset_:0"));
        LW_VERIFY_CONTAINS(messagesOf(formatOf("card-json").write(book).report), u"1 further image");
    }

    void staleChunksOfAnyTypeGo()
    {
        const Book book = must(readBookFile(dataPath(u"awkward/itxt-ccv3-wins.png"_s))).book;
        QCOMPARE(SplitPng(formatOf("png-card").write(book).bytes).cards.size(), 2U);
    }

    void aDamagedNewerChunkGivesWayToTheOlder()
    {
        const ImportedBook imported = must(readBook(pngWithCard(card, png::textChunk("ccv3", ""))));
        QCOMPARE(imported.book.entries.size(), 1);
        LW_VERIFY_CONTAINS(messagesOf(imported.report), u"its older one was read");
    }

    void editedTextsReachTheirCopiesToo()
    {
        Book book = must(readBook(card)).book;
        book.card->texts.name = u"Ilse Varrow"_s;
        book.card->texts.depthPrompt = u"Shout."_s;
        const Json written = exportedJson(book, "card-json");
        QCOMPARE(written.at("name"), "Ilse Varrow");
        QCOMPARE(written.at("data").at("name"), "Ilse Varrow");
        QCOMPARE(written.at("data").at("extensions").at("depth_prompt").at("depth"), 2);
        QCOMPARE(written.at("data").at("tags"), "a, b");
    }

    void aBookWithoutACardGetsACompleteNewOne()
    {
        const Book book = makeBook(u"Coast"_s, {makeEntry(u"Bell"_s, {u"bell"_s}, u"It rings."_s)});
        const Json data = exportedJson(book, "card-json").at("data");
        QCOMPARE(data.at("name"), "Coast");
        for (const auto &field : cardTextFields)
            QVERIFY(data.at(std::string(field.name)).is_string());
        QVERIFY(data.at("tags").is_array() && data.at("alternate_greetings").is_array()
                && data.at("extensions").is_object());
        for (const char *id : {"png-card", "charx"}) {
            const ImportedBook back = must(readBook(formatOf(id).write(book).bytes));
            QCOMPARE(back.format, QLatin1StringView(id));
            QCOMPARE(back.book.entries[0].content, u"It rings."_s);
        }
    }

    void anArchiveKeepsItsOtherMembers()
    {
        const QByteArray withIcon = QByteArray(card).replace(
            "\"mine\"", "\"assets\":[{\"type\":\"icon\",\"name\":\"main\",\"uri\":\"embeded:/"
                        "/a/1.png\"}],\"mine\"");
        Book book = must(readBook("\xFF\xD8jpeg"
                                  + zipOf({{u"card.json"_s, withIcon},
                                           {u"a/1.png"_s, "icon"},
                                           {u"module.risum"_s, "scripts"}})))
                        .book;
        QCOMPARE(book.card->picture, "icon");
        const ExportedBook written = formatOf("charx").write(book);
        LW_VERIFY_CONTAINS(messagesOf(written.report),
                           u"Risu reads its own copy of the book from module.risum");
        const ZipArchive archive = must(ZipArchive::open(written.bytes));
        QCOMPARE(archive.prefix(), "\xFF\xD8jpeg");
        QCOMPARE(archive.names().size(), 3);
        QCOMPARE(must(archive.read(u"module.risum"_s)), "scripts");
        LW_VERIFY_CONTAINS(messagesOf(formatOf("png-card").write(book).report),
                           u"other files are left out: module.risum");

        must(CharxFile::removeRisuModule(*book.card));
        book.card->picture = png::plainImage(2, 2, 0);
        const ExportedBook changed = formatOf("charx").write(book);
        QVERIFY(!changed.bytes.contains("module.risum") && !changed.bytes.contains("a/1.png"));
        QCOMPARE(must(readBook(changed.bytes)).book.card->picture, book.card->picture);
    }

    void aBackyardArchiveIsACharacter()
    {
        const ImportedBook imported = must(readBook(zipOf(
            {{u"manifest.json"_s, R"({"characters": ["characters/a/character.json"]})"},
             {u"characters/a/character.json"_s,
              R"({"name": "Ilse", "persona": "Keeper.", "isNSFW": false, "images": [{"path": "images/1.png"}],
                "loreItems": [{"key": "bell, gong", "value": "It rings."}, {"key": "fog", "value": "It lasts."}]})"},
             {u"characters/a/images/1.png"_s, "icon"},
             {u"scenarios/1.json"_s, "{}"}})));
        QCOMPARE(imported.format, u"byaf"_s);
        QCOMPARE(imported.book.card->texts.description, u"Keeper."_s);
        QCOMPARE(imported.book.card->picture, "icon");
        QCOMPARE(imported.book.entries[0].keys.value(), (QStringList{u"bell"_s, u"gong"_s}));
        QCOMPARE(imported.book.entries[1].order, 1.0);
        QCOMPARE(messagesOf(imported.report), u"The rest of the archive is not kept: scenarios/1.json."_s);
    }

    void badContainersAreNamed()
    {
        const QByteArray archive = zipOf({{u"card.json"_s, card}});
        QByteArray encrypted = archive;
        encrypted[encrypted.indexOf("PK\1\2") + 8] = char(encrypted[encrypted.indexOf("PK\1\2") + 8] | 1);
        QByteArray encoded = png::plainImage(1, 1, 0);
        encoded.insert(encoded.size() - 12, png::textChunk("chara", "rcc||abc"));
        for (const auto &[bytes, message] : std::initializer_list<std::pair<QByteArray, QString>>{
                 {archive.chopped(30), u"damaged or incomplete"_s},
                 {encrypted, u"encrypted"_s},
                 {zipOf({{u"book.json"_s, "{}"}}), u"no card.json"_s},
                 {zipOf({{u"xl/workbook.xml"_s, "x"}}), u"Save a spreadsheet as CSV"_s},
                 {zipOf({{u"card.json"_s, "{"}}), u"card.json: The file ends before"_s},
                 {pngWithCard(card).chopped(40), u"ends early"_s},
                 {encoded, u"encoded Risu card"_s},
                 {"\xFF\xD8plain", u"no card"_s},
                 {pngWithCard("[1]"), u"not a character card"_s}})
            LW_VERIFY_CONTAINS(messageOf(readBook(bytes)), message);
    }
};

LW_REGISTER_TEST(TestCards);

} // namespace lorewright::test

#include "TestCards.moc"
