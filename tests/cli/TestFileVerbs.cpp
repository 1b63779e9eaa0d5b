#include "core/Files.h"
#include "support/FileChecks.h"
#include "support/Terminal.h"

namespace lorewright::test {

namespace {

void replaceIn(const Terminal &terminal, const QString &name, const QByteArray &from, const QByteArray &to)
{
    terminal.folder.write(name, must(readFile(terminal.folder.path(name))).replace(from, to));
}

} // namespace

class TestFileVerbs : public QObject
{
    Q_OBJECT

private slots:
    void convertAndExportPrintTheSameLosses()
    {
        const Terminal terminal;
        terminal.run(u"import coast.json"_s);
        const QString converted = terminal.run(u"convert coast.json out.json --format aidungeon"_s).out;
        LW_VERIFY_CONTAINS(converted, u"entry-left-out: Entry “Bell” (uid 1)");
        LW_VERIFY_CONTAINS(converted, u"lost: Entry “Harbor” (uid 0): Lost: Order (1).");
        QCOMPARE(terminal.run(u"export coast out.json --format aidungeon"_s).out, converted);
        LW_VERIFY_CONTAINS(terminal.run(u"export coast dry.csv --dry-run"_s).out, u"Would write 2 entries");
        QVERIFY(!QFile::exists(terminal.folder.path(u"dry.csv"_s)));
    }

    void theSuffixChoosesTheFormat()
    {
        const Terminal terminal;
        for (const auto &[out, format] : {std::pair{"a.png", "png-card"},
                                          {"a.CHARX", "charx"},
                                          {"a.lorebook", "novelai"},
                                          {"a.csv", "csv"},
                                          {"a.md", "markdown"},
                                          {"notes --format markdown", "markdown"}}) {
            const QString name = QString::fromLatin1(out);
            QCOMPARE(terminal.run(u"convert coast.json "_s + name).code, 0);
            QCOMPARE(terminal.run(u"convert %1 back.json --json"_s.arg(name.section(u' ', 0, 0)))
                         .json()
                         .at("format"),
                     format);
        }
        QVERIFY(QFile::exists(terminal.folder.path(u"notes/Bell.md"_s)));
    }

    void aCharacterIsNamedByItsNameOrNumber()
    {
        const Terminal terminal;
        terminal.folder.write(
            u"ilse.png"_s,
            pngWithCard(
                R"({"spec": "chara_card_v2", "data": {"name": "Ilse", "character_book": {"entries": []}}})"));
        QCOMPARE(terminal.run(u"import ilse.png"_s).out,
                 u"ilse.png: Imported the character “Ilse” with 0 entries.\n"_s);
        QCOMPARE(terminal.run(u"export Ilse out.png"_s).code, 0);
        QCOMPARE(terminal.run(u"import out.png --skip-repeats --json"_s).json()[0].at("skipped"), true);
        LW_VERIFY_CONTAINS(terminal.run(u"import ilse.png"_s).out, u"already-there");
        LW_VERIFY_CONTAINS(terminal.run(u"export Ilse out.png"_s).err, u"by its number: #1, #2");
        QCOMPARE(terminal.run(u"export #2 out.png"_s).code, 0);
        QCOMPARE(terminal.run(u"books --json"_s).json()[0].at("character"), "Ilse");
    }

    void scansAChatLogWithAnInstallationsSettings()
    {
        const Terminal terminal;
        terminal.folder.write(u"chat.jsonl"_s, R"({"name": "Ilse", "mes": "The harbor."})"
                                               "\n"
                                               R"({"name": "Odo", "is_user": true, "mes": "Yes."})");
        terminal.folder.write(u"settings.json"_s, R"({"world_info_settings": {"world_info_depth": 1}})");
        LW_VERIFY_CONTAINS(terminal.run(u"scan --book coast.json --chat chat.jsonl"_s).out,
                           u"Ilse keeps the bell.");
        LW_VERIFY_CONTAINS(
            terminal.run(u"scan --book coast.json --chat chat.jsonl --settings settings.json"_s).out,
            u"0 entries activated");
        QCOMPARE(terminal.run(u"convert chat.jsonl copy.jsonl"_s).out,
                 u"Wrote 2 messages to copy.jsonl.\n"_s);
    }

    void linksSyncsAndSettlesAConflict()
    {
        const Terminal terminal;
        terminal.run(u"import coast.json"_s);
        QCOMPARE(terminal.run(u"link coast shared.json"_s).out,
                 u"coast: Wrote 2 changes to shared.json.\n"_s);
        LW_VERIFY_CONTAINS(terminal.run(u"link theirs shared.json --review"_s, u"other"_s).err,
                           u"Created the book “theirs”");

        // Undoing what came from the file is an edit on this side.
        replaceIn(terminal, u"shared.json"_s, "It rings.", "It tolls.");
        QCOMPARE(terminal.run(u"sync"_s).out, u"coast: Took 1 change from shared.json.\n"_s);
        terminal.run(u"undo"_s);
        replaceIn(terminal, u"shared.json"_s, "It tolls.", "It booms.");
        const Terminal::Outcome conflict = terminal.run(u"sync"_s);
        QCOMPARE(conflict.code, 1);
        LW_VERIFY_CONTAINS(
            conflict.out,
            u"Conflict. “Bell” (uid 1): Content\n    library: It rings.\n    file: It booms.\n");
        QCOMPARE(terminal.run(u"sync --keep library --entry 0"_s).code, 1);
        QCOMPARE(terminal.run(u"sync --keep file --json"_s).json()[0].at("state"), "in-step");

        QCOMPARE(terminal.run(u"sync --json"_s, u"other"_s).json()[0].at("open")[0].at("kind"), "incoming");
        QCOMPARE(terminal.run(u"sync --accept"_s, u"other"_s).code, 0);

        QVERIFY(QFile::remove(terminal.folder.path(u"shared.json"_s)));
        QCOMPARE(terminal.run(u"sync"_s).code, 2);
        QCOMPARE(terminal.run(u"sync --recreate"_s).code, 0);
        QCOMPARE(terminal.run(u"unlink coast"_s).code, 0);
        QCOMPARE(terminal.run(u"watch . --json"_s).json().at("offers").size(), 2U);
        QCOMPARE(terminal.run(u"sync --add --json"_s).json().size(), 2U);
    }
};

LW_REGISTER_TEST(TestFileVerbs);

} // namespace lorewright::test

#include "TestFileVerbs.moc"
