#include "support/Terminal.h"

namespace lorewright::test {

using Outcome = Terminal::Outcome;

class TestCommandLine : public QObject
{
    Q_OBJECT

private slots:
    void importsListsExportsAndUndoes()
    {
        const Terminal terminal;
        const Outcome imported = terminal.run(u"import coast.json"_s);
        QCOMPARE(imported.out, u"coast.json: Imported “coast” with 2 entries.\n"_s);
        QCOMPARE(imported.err, u"Created the library world.lorewright.\n"_s);
        QCOMPARE(json::compact(terminal.run(u"books --json"_s).json()),
                 R"([{"name":"coast","entries":2,"enabled":true}])");

        QCOMPARE(terminal.run(u"export coast out.json"_s).out, u"Wrote 2 entries to out.json.\n"_s);
        QVERIFY(sameJson(terminal.folder.path(u"coast.json"_s), terminal.folder.path(u"out.json"_s)));

        QCOMPARE(terminal.run(u"undo"_s).out, u"Undone: Import “coast”\n"_s);
        QCOMPARE(terminal.run(u"books --json"_s).out, u"[]\n"_s);
        QCOMPARE(terminal.run(u"undo"_s).code, 1);
        QCOMPARE(terminal.run(u"history --json"_s).json().at(0).at("state"), "undone");
        QCOMPARE(terminal.run(u"redo"_s).out, u"Redone: Import “coast”\n"_s);
        QCOMPARE(terminal.run(u"books"_s).out, u"coast (2 entries)\n"_s);
        QVERIFY(terminal.run(u"history"_s).out.endsWith(u"  Import “coast”\n"));
    }

    void scansAFileOrALibraryBookAndExplains()
    {
        const Terminal terminal;
        const QString expected = u"1 entry activated, using 7 of 2048 tokens (estimate).\n"
                                 u"  + Harbor [coast #0]: Key “harbor” in the newest message\n"
                                 u"  - Bell [coast #1]: Key “bell” in Harbor, but it is switched off\n"
                                 u"\n--- Before character ---\nMira keeps the bell.\n"_s;
        QCOMPARE(terminal.run(u"scan --book coast.json --text \"The harbor\" --char Mira --explain"_s).out,
                 expected);
        QVERIFY(!QFile::exists(terminal.folder.path(u"world.lorewright"_s)));

        terminal.run(u"import coast.json"_s);
        terminal.folder.write(u"chat.txt"_s, "[Earlier]\r\n\r\nThe harbor\r\n");
        terminal.folder.write(u"chat.json"_s,
                              R"([{"text": "The harbor"}, {"role": "assistant", "text": "Yes?"}])");
        QCOMPARE(terminal.run(u"scan --book coast --chat chat.txt --char Mira --explain"_s).out, expected);
        const auto activated = [&](QStringView options) {
            return terminal.run(u"scan --json --book coast --chat chat.json %1"_s.arg(options))
                .json()["turns"][0]["activated"]
                .size();
        };
        QCOMPARE(activated(u""), 1U);
        QCOMPARE(activated(u"--set scan_depth=1"), 0U);
        QCOMPARE(activated(u"--profile classic"), 1U);
    }

    void runsAScenarioWithTimings()
    {
        const Terminal terminal;
        terminal.folder.write(
            u"scenario.json"_s,
            R"({"profile": "sillytavern", "books": [{"name": "Coast", "file": "coast.json"}],
                                                 "turns": [{"chat": [{"text": "harbor"}]}]})");
        const Json output = terminal.run(u"scan scenario.json --json --timing"_s).json();
        QCOMPARE(json::compact(output.at("turns").at(0).at("activated")), R"([{"book":"Coast","uid":0}])");
        QVERIFY(output.at("load_ms").is_number() && output.at("compile_ms").is_number()
                && output.at("turns").at(0).at("scan_ms").is_number());
    }

    void convertReportsRepairs()
    {
        const Terminal terminal;
        terminal.folder.write(u"odd.json"_s, R"({"entries": [{"uid": 4, "key": "a, b"}]})");
        const Json output = terminal.run(u"convert odd.json out.json --json"_s).json();
        QCOMPARE(output.at("format"), "sillytavern");
        QCOMPARE(output.at("entries"), 1);
        QCOMPARE(output.at("report").at(0).at("code"), "type-repaired");
        QCOMPARE(output.at("report").at(0).at("entry"), 4);
    }

    void anOpenLibraryStaysWholeAfterItsFilesWereLookedAt()
    {
        const Terminal terminal;
        const QString path = terminal.folder.path(u"world.lorewright"_s);
        auto library = must(Library::open(path));
        for (const QString &suffix : {QString(), u"-wal"_s, u"-shm"_s}) // As a file dialog does.
            QVERIFY(QFile(path + suffix).open(QIODevice::ReadOnly));
        for (const int books : {1, 2}) {
            QCOMPARE(terminal.run(u"import coast.json"_s).code, 0);
            QVERIFY(QFile::exists(path + u"-wal"_s));
            QCOMPARE(must(library->books().list()).size(), books);
        }
        library.reset();
        QVERIFY(!QFile::exists(path + u"-wal"_s));
    }

    void badUsageExitsWith2AndSaysWhy_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        for (const auto &[arguments, message] : std::initializer_list<std::pair<const char *, const char *>>{
                 {"", "Verbs:"},
                 {"frobnicate", "no verb"},
                 {"books --nope", "Unknown option"},
                 {"convert coast.json", "IN OUT"},
                 {"convert coast.json out.txt", "--format"},
                 {"convert coast.json out.json --format x", "The formats are: sillytavern"},
                 {"import gone.json", "gone.json: There is no such file"},
                 {"export coast out.json", "no such library"},
                 {"scan coast.json", "is missing"},
                 {"scan --book coast.json", "--text or --chat"},
                 {"scan --book gone --text a", "neither a file nor a book"},
                 {"scan --book coast.json --text a --set depth=1", "is not known"},
                 {"history --limit x", "above 0"}})
            QTest::addRow("[%s]", arguments) << QString::fromUtf8(arguments) << QString::fromUtf8(message);
    }

    void badUsageExitsWith2AndSaysWhy()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Outcome outcome = Terminal().run(arguments);
        QCOMPARE(outcome.code, 2);
        QCOMPARE(outcome.out, QString());
        LW_VERIFY_CONTAINS(outcome.err, message);
    }

    void helpListsTheVerbsAndTheirOptions()
    {
        const Terminal terminal;
        LW_VERIFY_CONTAINS(terminal.run(u"--help"_s).out, u"  history ");
        LW_VERIFY_CONTAINS(terminal.run(u"scan --help"_s).out, u"--set NAME=VALUE");
    }
};

LW_REGISTER_TEST(TestCommandLine);

} // namespace lorewright::test

#include "TestCommandLine.moc"
