#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "services/CharacterEditing.h"
#include "support/Chats.h"
#include "support/Terminal.h"

namespace lorewright::test {

namespace {

const QByteArray linkingCard =
    R"({"data":{"extensions":{"world":"Realm","depth_prompt":{"depth":1,"role":"user"}}}})";

QList<Json> linesIn(const QByteArray &bytes)
{
    QList<Json> lines;
    for (const QByteArray &line : bytes.trimmed().split('\n'))
        lines.append(must(json::parse(line)));
    return lines;
}

} // namespace

class TestConversations : public QObject
{
    Q_OBJECT

private slots:
    void editsAreUndoneAndRepliesAreNot()
    {
        ChatRoom room({}, {.name = u"Mira"_s, .firstMessage = u"Ho."_s, .alternateGreetings = {u"Ahoy."_s}});
        const StepId setUp = must(room.library->log().nextUndo())->id;
        must(room.library->journal(
            [&](ChatJournal &journal) { return journal.choose(room.lines()[0].id, 1); }));
        room.say(u"\uFEFFHello"_s);
        QCOMPARE(must(room.library->log().nextUndo())->id, setUp);

        must(room.editing.editMessage(room.lines()[2].id, u"Nay."_s));
        must(room.editing.removeMessages({room.lines()[0].id}));
        room.say(u"More"_s);
        QCOMPARE(room.lastPrompt().sliced(1), u"user: \uFEFFHello|assistant: Nay.|user: More"_s.split(u'|'));
        must(room.editing.remove(room.id));
        must(room.library->keepHouse());
        QVERIFY(must(room.library->conversations().list()).isEmpty());
        for (int step = 0; step < 3; ++step)
            QCOMPARE(must(room.library->undo()).conversation, room.id);
        QCOMPARE(room.texts(), u"Ahoy.|\uFEFFHello|Aye.|More|Aye."_s.split(u'|'));
    }

    void anUntouchedChatFollowsItsCharacter()
    {
        ChatRoom room({}, {.name = u"Mira"_s, .firstMessage = u"Ho."_s});
        const BookId realm = room.library.addBook(u"Realm"_s);
        const CharacterCard card = {
            .texts = {.name = u"Odo"_s, .firstMessage = u"Hm."_s, .depthPrompt = u"NOTE"_s},
            .kept = linkingCard};
        const CharacterId odo =
            must(room.library->books().get(must(CharacterEditing(*room.library.library).create(card))))
                .info.character;
        room.change([&](Conversation &conversation) { conversation.character = odo; });
        QCOMPARE(room.texts(), QStringList{u"Hm."_s});
        room.say(u"Hello"_s);
        QCOMPARE(room.lastPrompt().sliced(1), u"assistant: Hm.|user: NOTE|user: Hello"_s.split(u'|'));
        QVERIFY(must(room.library->conversations().get(must(room.editing.start({.character = odo}))))
                    .conversation.hasBook(realm));
        room.change([](Conversation &conversation) { conversation.character = {}; });
        QCOMPARE(room.lines().size(), 3);
        QCOMPARE(room.lines().last().message.name, u"Odo"_s);
    }

    void aDeletionTakesAllAlternatives()
    {
        ChatRoom room;
        must(room.editing.removeMessages({room.say(u"Hello"_s).line.id}));
        must(room.library->undo());
        room.reply(true);
        must(room.library->redo());
        QCOMPARE(room.texts(), QStringList{u"Hello"_s});
        must(room.library->undo());
        QCOMPARE(room.lines().last().alternatives, 2);
    }

    void erasingLeavesNoWord()
    {
        ChatRoom room;
        room.say(u"xyzzy"_s);
        must(room.editing.editMessage(room.lines()[0].id, u"plugh"_s));
        must(room.library->purgeConversation(room.id));
        const QByteArray bytes =
            must(readFile(room.library.path)) + must(readFile(room.library.path + u"-wal"_s));
        QVERIFY(!bytes.contains("xyzzy") && !bytes.contains("plugh"));
        QCOMPARE(room.library.sql("SELECT count(*) FROM turn_records"), 0);
    }

    void aLogComesBackAsItWent()
    {
        Entry bell = makeEntry(u"Bell"_s, {u"bell"_s}, u"It tolls."_s);
        bell.sticky = 9;
        ChatRoom room({bell});
        const BookId tides = room.library.addBook(u"Tides"_s);
        const QByteArray original =
            R"({"user_name":"unused","character_name":"unused","chat_metadata":{"world_info":"Tides","note_prompt":"Rain.","variables":{"gold":5},"x":1}}
{"name":"Tam","is_user":true,"is_system":false,"send_date":"2025-01-02T03:04:05.000Z","mes":"A bell","extra":{}}
{"name":"Mira","is_user":false,"is_system":false,"send_date":"2025-01-02T03:04:06.000Z","mes":"Two","extra":{"reasoning":"Hm"},"swipe_id":1,"swipes":["One","Two"],"swipe_info":[{},{"a":1}]}
{"name":"Mira","is_user":false,"is_system":true,"send_date":"2025-01-02T03:04:07.000Z","mes":"Hidden","extra":{}}
{"name":"System","is_user":false,"is_system":false,"send_date":"2025-01-02T03:04:08.000Z","mes":"Night.","extra":{"type":"narrator"}}
)";
        const auto imported = must(room.editing.importLog(room.library.folder.write(
            u"Voyage.jsonl"_s, "\xEF\xBB\xBF" + QByteArray(original).replace("\n", "\r\n"))));
        room.id = imported.id;
        const Scene scene = must(Scene::load(*room.library.library, room.id));
        QVERIFY(scene.characterBook == room.book && scene.conversation.hasBook(tides));
        QCOMPARE(scene.conversation.story.valueOf(u"gold"_s), u"5"_s);
        const QString copy = room.library.folder.path(u"copy.jsonl"_s);
        QVERIFY(must(room.editing.exportLog(room.id, copy)).isEmpty());
        QCOMPARE(linesIn(must(readFile(copy))), linesIn(original));

        // The earlier turns of the log have started their timers.
        QCOMPARE(givenIn(room.say(u"Go on"_s).record), QStringList{u"Bell"_s});
        QCOMPARE(room.lastPrompt().sliced(1),
                 u"system: Rain.|user: A bell|assistant: Two|system: Night.|user: Go on"_s.split(u'|'));
        room.reply(true);
        room.change(
            [](Conversation &conversation) { conversation.story = {{{u"gold"_s, u"6"_s}}, u"War"_s, 1.5}; });
        LW_VERIFY_CONTAINS(must(room.editing.exportLog(room.id, copy)).value(0).message, u"the requests");
        QCOMPARE(linesIn(must(readFile(copy))).last()["swipes"].size(), 2);
        QCOMPARE(
            must(room.library->conversations().get(must(room.editing.importLog(copy)).id)).conversation.story,
            must(room.library->conversations().get(room.id)).conversation.story);
        const auto commented = must(
            room.editing.importLog(room.library.folder.write(u"c.jsonl"_s, "# Saved by hand\n" + original)));
        QCOMPARE(must(room.library->conversations().get(commented.id)).conversation.authorsNote, u"Rain."_s);
        LW_VERIFY_CONTAINS(must(room.editing.importLog(room.library.folder.write(u"notes.txt"_s, "Milk")))
                               .report.value(0)
                               .message,
                           u"not a SillyTavern log");
        LW_VERIFY_CONTAINS(
            messageOf(room.editing.importLog(room.library.folder.write(u"empty.jsonl"_s, "\n"))),
            u"empty.jsonl");
    }

    void theTerminalChatsTheSameWay()
    {
        const Terminal terminal;
        LoopbackServer server(inTurn({saying(u"Aye.\x1B[2J"_s)}));
        const QByteArray book =
            R"({"entries":{"0":{"key":["bell"],"comment":"Bell","content":"It tolls.","position":0,"extensions":{"lorewright":{"stages":[{"stage":"war","content":"It is silent."}]}}}}})";
        terminal.folder.write(u"Tower.json"_s, book);
        QCOMPARE(terminal.run(u"import Tower.json"_s).code, 0);
        LW_VERIFY_CONTAINS(terminal.run(u"chat --text bell"_s).err, u"No model is set up");
        const QString chat = u"chat --base-url %1 "_s.arg(server.address());
        QCOMPARE(terminal.run(chat + u"--book Tower --text bell"_s).out, u"Aye.\uFFFD[2J\n"_s);
        const Json turn = terminal.run(chat + u"--conversation Chat --stage war --text bell --json"_s).json();
        QCOMPARE(turn["requests"][0], chatRequestsTo(server).last());
        LW_VERIFY_CONTAINS(messagesOf(turn["requests"][0]).first(), u"It is silent.");
        LW_VERIFY_CONTAINS(terminal.run(u"chat --book Tower.json --preview --text bell"_s).out, u"It tolls.");
        LW_VERIFY_CONTAINS(terminal.run(u"scan --book Tower --text bell --stage war"_s).out,
                           u"It is silent.");
        LW_VERIFY_CONTAINS(terminal.run(u"stats Tower"_s).out, u"2  Bell");

        server.setHandler(inTurn({{401, "{}"}}));
        const Terminal::Outcome refused = terminal.run(chat + u"--conversation #1 --text more --json"_s);
        QCOMPARE(refused.code, 3);
        QCOMPARE(refused.json()["problem"]["kind"], "wrong-key");
        QCOMPARE(terminal.run(u"conversation export Chat log.jsonl"_s).code, 0);
        QCOMPARE(terminal.run(u"conversation import log.jsonl"_s).code, 0);
        const Json all = terminal.run(u"conversation list --json"_s).json();
        QVERIFY(all.size() == 2 && all[0]["messages"] == 5 && all[1]["messages"] == 5);
        QCOMPARE(terminal.run(u"tokens --text hello --json"_s).json()[0]["sillytavern"], 2);
    }
};

LW_REGISTER_TEST(TestConversations);

} // namespace lorewright::test

#include "TestConversations.moc"
