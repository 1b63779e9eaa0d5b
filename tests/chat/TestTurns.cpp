#include "core/Files.h"
#include "core/Literals.h"
#include "lore/tokens/Tokenizer.h"
#include "services/CharacterEditing.h"
#include "services/chat/KeyStore.h"
#include "support/Chats.h"
#include "support/Meanings.h"

#include <QSettings>

namespace lorewright::test {

namespace {

using Kind = ChatProblem::Kind;
using Fault = LoopbackServer::Reply::Fault;

Entry placed(const QString &name, Position position, int depth = 0, Role role = Role::System)
{
    Entry entry = makeEntry(name, {u"bell"_s}, name);
    entry.position = position;
    entry.depth = depth;
    entry.role = role;
    entry.outletName = name.toLower();
    return entry;
}

QList<Entry> everyPosition()
{
    using enum Position;
    QList<Entry> entries = {placed(u"START"_s, AtStart),
                            placed(u"BEFORE"_s, BeforeCharacter),
                            placed(u"AFTER"_s, AfterCharacter),
                            placed(u"EXTOP"_s, ExamplesTop),
                            placed(u"EXBOTTOM"_s, ExamplesBottom),
                            placed(u"ANTOP"_s, AuthorsNoteTop),
                            placed(u"ANBOTTOM"_s, AuthorsNoteBottom),
                            placed(u"DEEP"_s, AtDepth, 99),
                            placed(u"ONE"_s, AtDepth, 1, Role::Assistant),
                            placed(u"ZERO"_s, AtDepth, 0, Role::User),
                            placed(u"TAP"_s, Outlet),
                            placed(u"DRY"_s, Outlet),
                            placed(u"END"_s, AtEnd)};
    for (qsizetype at = 0; at < entries.size(); ++at)
        entries[at].order = double(at);
    return entries;
}

const CardTexts fullCard = {.name = u"Mira"_s,
                            .description = u"{{char}} sails. {{outlet::tap}}"_s,
                            .personality = u"dry"_s,
                            .scenario = u"A storm."_s,
                            .firstMessage = u"Ho, {{user}}."_s,
                            .exampleMessages = u"<START>\n{{char}}: Aye"_s,
                            .systemPrompt = u"SYSTEM"_s,
                            .postHistoryInstructions = u"POST"_s,
                            .alternateGreetings = {u"Ahoy."_s},
                            .depthPrompt = u"NOTE"_s};

} // namespace

class TestTurns : public QObject
{
    Q_OBJECT

private slots:
    void eachPositionsLoreIsWhereItBelongs()
    {
        ChatRoom room(everyPosition(), fullCard);
        room.change([](Conversation &conversation) {
            conversation.persona = u"A cook."_s;
            conversation.authorsNote = u"AUTHOR"_s;
            conversation.noteDepth = 2;
        });
        room.say(u"First"_s);
        room.say(u"Second"_s);
        const TurnOutcome outcome = room.say(u"A bell"_s);
        const QString definition =
            u"About Tam: A cook.\n\nMira sails. %1\n\nMira's personality: dry\n\nScenario: A storm."_s;
        QCOMPARE(
            room.lastPrompt(),
            (QStringList{
                u"system: SYSTEM\n\nSTART\nBEFORE\n\n%1\n\nAFTER\n\nEXTOP\n\nExample dialogue:\nMira: Aye\n\nEXBOTTOM"_s
                    .arg(definition.arg(u"TAP")),
                u"system: DEEP"_s, u"assistant: Ho, Tam."_s, u"user: First"_s, u"system: NOTE"_s,
                u"assistant: Aye."_s, u"user: Second"_s, u"system: ANTOP\nAUTHOR\nANBOTTOM"_s,
                u"assistant: Aye."_s, u"assistant: ONE"_s, u"user: A bell"_s, u"system: END"_s,
                u"user: ZERO"_s, u"system: POST"_s}));
        QVERIFY(givenIn(outcome.record).size() == 12 && !givenIn(outcome.record).contains(u"DRY"));
        QCOMPARE(must(room.library->messages().recordOf(outcome.line.id)).requests,
                 QList{room.server.requests().last().body});

        room.change([](Conversation &conversation) { conversation.scan.profile = Profile::Classic; });
        room.reply(true);
        const QString before =
            u"BEFORE EXTOP EXBOTTOM ANTOP ANBOTTOM DEEP ONE ZERO TAP DRY"_s.replace(u' ', u"\n\n"_s);
        QCOMPARE(room.lastPrompt().first(),
                 u"system: START\n\nSYSTEM\n\n%1\n\n%2\n\nAFTER\n\nExample dialogue:\nMira: Aye"_s.arg(
                     before, definition.arg(QString())));
        QCOMPARE(room.lastPrompt().last(2), (QStringList{u"user: A bell"_s, u"system: POST\n\nEND"_s}));
    }

    void thePreviewIsTheNextRequest()
    {
        QList<Entry> entries;
        for (int number = 0; number < 20; ++number) {
            entries.append(makeEntry({}, {u"bell"_s}, QString::number(number)));
            entries.last().probability = 50;
        }
        ChatRoom room(entries);
        QSet<QStringList> draws;
        for (int turn = 0; turn < 3; ++turn) {
            const TurnRecord preview = must(room.engine().preview({room.id, false, u"A bell, {{char}}"_s}));
            QCOMPARE(room.say(u"A bell, {{char}}"_s).record.requests, preview.requests);
            draws.insert(givenIn(preview));
        }
        QCOMPARE(draws.size(), 3);
        QCOMPARE(must(room.library->conversations().usageOf(room.book)).turns, 3);
    }

    void theOldestMessagesMakeRoom()
    {
        ChatRoom room({}, fullCard);
        room.setup.model.contextSize = 400;
        room.setup.model.replyTokens = 100;
        room.setup.tokenizer = must(Tokenizer::load(dataPath(u"tokenizers/digits.json"_s)));
        for (int number = 10; number < 60; ++number)
            must(room.editing.say(room.id, u"Message %1"_s.arg(number)));
        must(room.editing.hideMessage(room.lines()[49].id, true));
        const TurnRecord record = room.reply().record;
        qint64 tokens = 0;
        for (const QString &message : room.lastPrompt())
            tokens +=
                std::ssize(room.setup.tokenizer->encode(message.section(u' ', 1))) + Prompt::tokensPerMessage;
        QCOMPARE(record.promptTokens, tokens);
        QVERIFY(tokens > 280 && tokens <= 300);
        QCOMPARE(room.lastPrompt().last(3),
                 (QStringList{u"user: Message 57"_s, u"user: Message 59"_s, u"system: POST"_s}));
        LW_VERIFY_CONTAINS(record.summary(), u"exactly, with the tokenizer “digits");
        LW_VERIFY_CONTAINS(record.summary(), u"did not fit");

        const QString endless = u"word "_s.repeated(400);
        QCOMPARE(room.say(endless).problem.value().kind, Kind::TooLong);
        QCOMPARE(room.texts().last(), endless);
        QCOMPARE(chatRequestsTo(room.server).size(), 1);
    }

    void aGuessedShorteningHoldsForOneTurn()
    {
        ChatRoom room;
        for (int number = 0; number < 20; ++number)
            must(room.editing.say(room.id, u"word "_s.repeated(20)));
        room.server.setHandler(inTurn(
            {{200, "data: {\"error\":{\"code\":\"context_length_exceeded\"}}\n\n"}, saying(u"Aye."_s)}));
        LW_VERIFY_CONTAINS(room.reply().record.summary(), u"was shortened");
        QVERIFY(room.lastPrompt().size() < 18);
        room.reply(true);
        QCOMPARE(room.lastPrompt().size(), 21);
    }

    void anotherWriterDoesNotHoldUpTheStream()
    {
        ChatRoom room;
        must(room.editing.say(room.id, u"Hello"_s));
        room.server.setHandler(inTurn({failingAfter(u"Half a"_s, Fault::Stalls)}));
        room.engine();
        const auto other = must(Database::open(room.library.path, std::chrono::seconds(1)));
        must(other->run("BEGIN IMMEDIATE"));
        std::stop_source stop;
        QList<bool> wasStored;
        const TurnOutcome outcome = room.reply(false, {[&](const ChatLine &line) {
                                                   wasStored.append(line.id.isValid());
                                                   if (stop.request_stop())
                                                       must(other->run("COMMIT"));
                                               }},
                                               Progress(stop.get_token()));
        QVERIFY(!wasStored.first() && !outcome.unsaved);
        QCOMPARE(room.texts().last(), u"Half a"_s);
    }

    void timersRunAndARegenerationDoesNotAdvanceThem()
    {
        Entry bell = makeEntry(u"Bell"_s, {u"bell"_s}, u"It tolls."_s);
        bell.sticky = 3;
        bell.cooldown = 3;
        ChatRoom room({bell, makeEntry(u"Unused"_s, {u"kraken"_s}, u"Deep."_s)});
        const auto has = [](const TurnOutcome &outcome) { return givenIn(outcome.record).contains(u"Bell"); };
        QVERIFY(has(room.say(u"A bell"_s)));
        QVERIFY(has(room.say(u"Other"_s)));
        QVERIFY(has(room.reply(true)));
        const TurnOutcome cooling = room.say(u"A bell"_s);
        QVERIFY(!has(cooling));
        LW_VERIFY_CONTAINS(cooling.record.lore.value(0).reason, u"cool");
        QVERIFY(!has(room.say(u"A bell"_s)));
        QVERIFY(has(room.say(u"A bell"_s)));

        const BookUsage usage = must(room.library->conversations().usageOf(room.book));
        QCOMPARE(usage.turns, 6);
        QCOMPARE(usage.activations, (QHash<EntryId, int>{{room.library.idsIn(room.book)[0], 4}}));

        // A deletion takes back the timers that the deleted turns started.
        ChatRoom rewound({bell});
        rewound.say(u"A bell"_s);
        must(rewound.editing.removeMessages({rewound.lines()[0].id, rewound.lines()[1].id}));
        QVERIFY(!has(rewound.say(u"Other"_s)));
    }

    void aFailureLosesNeitherTextNorReply()
    {
        ChatRoom room;
        room.server.setHandler(inTurn({{401, "{}"},
                                       failingAfter(u"Half a"_s, Fault::BreaksOff),
                                       {401, "{}"},
                                       failingAfter(u"Another"_s, Fault::Stalls)}));
        QCOMPARE(room.say(u"Hello"_s).problem.value().kind, Kind::WrongKey);
        QCOMPARE(room.texts(), QStringList{u"Hello"_s});
        QCOMPARE(room.reply().problem.value().kind, Kind::Interrupted);
        QCOMPARE(room.reply(true).problem.value().kind, Kind::WrongKey);
        QCOMPARE(room.texts(), (QStringList{u"Hello"_s, u"Half a"_s}));
        LW_VERIFY_CONTAINS(room.lines().last().problem, u"broke off");

        std::stop_source stop;
        QString onDisk;
        room.reply(true, {[&](const ChatLine &) {
                       onDisk = must(room.library.connect()->messages().lines(room.id)).last().message.text;
                       stop.request_stop();
                   }},
                   Progress(stop.get_token()));
        QCOMPARE(onDisk, u"Another"_s);
        QCOMPARE(room.lines().last().problem, u"Stopped."_s);
        QCOMPARE(room.lines().last().alternatives, 2);
    }

    void aGameMasterGetsRulesAndTools()
    {
        ChatRoom room;
        room.say(u"I grapple the goblin."_s);
        QVERIFY(!chatRequestsTo(room.server).last().contains("tools"));
        room.change([](Conversation &conversation) { conversation.isGameMaster = true; });
        room.server.setHandler(
            inTurn({calling("lookup_monster", "{oops"),
                    calling("lookup_monster", R"({"monsterName":"goblin"})"), saying(u"It squirms."_s)}));
        const TurnOutcome outcome = room.reply(true);
        QCOMPARE(chatRequestsTo(room.server).last()["tools"].size(), 4);
        LW_VERIFY_CONTAINS(room.lastPrompt().first(), u"## Grappl");
        QCOMPARE(room.lastPrompt().size(), 6);
        LW_VERIFY_CONTAINS(room.lastPrompt()[3], u"not valid JSON");
        LW_VERIFY_CONTAINS(room.lastPrompt()[5], u"tool: ## Goblin");
        QCOMPARE(room.texts(), (QStringList{u"I grapple the goblin."_s, u"It squirms."_s}));
        const QList<ToolUse> uses = room.lines().last().tools;
        QVERIFY(uses.size() == 2 && uses[0].failed && !uses[1].failed);
        QCOMPARE(outcome.record.requests.size(), 3);
    }

    void booksJoinByPriorityAndTheSwitchStopsAll()
    {
        ChatRoom room({makeEntry(u"Own"_s, {u"bell"_s}, u"OWN"_s)});
        const BookId low = room.library.addBook(u"Low"_s, {makeEntry(u"Low"_s, {u"bell"_s}, u"LOW"_s)});
        const BookId high = room.library.addBook(u"High"_s, {makeEntry(u"High"_s, {u"bell"_s}, u"HIGH"_s)});
        room.change([&](Conversation &conversation) {
            conversation.scan.profile = Profile::Classic;
            conversation.books = {{low, {BookScope::Chat, -1}}, {high, {BookScope::Chat, 5}}};
        });
        room.say(u"A bell"_s);
        LW_VERIFY_CONTAINS(room.lastPrompt().first(), u"HIGH\n\nOWN\n\nLOW");

        const QStringList before = room.lastPrompt();
        must(CharacterEditing(*room.library.library).makeStandalone(room.book));
        room.reply(true);
        QCOMPARE(room.lastPrompt(), before);
        must(room.library->undo());
        QCOMPARE(must(room.library->conversations().get(room.id)).conversation.books.size(), 2);

        room.setup.model.isLoreOn = false;
        const TurnRecord off = must(ChatEngine(*room.library.library, room.setup).preview({room.id}));
        QVERIFY(off.lore.isEmpty() && !off.requests[0].contains("OWN"));

        must(room.library->change(u"Delete"_s, [&](Change &change) { return change.deleteBook(high); }));
        must(room.library->purgeBook(high));
        QVERIFY(!room.lines().last().hasRecord);
        QCOMPARE(givenIn(room.reply(true).record).size(), 2);
    }

    void theStoryAndMeaningReachTheScan()
    {
        Entry harbour = makeEntry(u"Ship"_s, {}, u"ship"_s);
        harbour.meaningThreshold = 0.5;
        harbour.conditions = QList<Condition>{{u"trust"_s, Condition::Comparison::AtLeast, u"3"_s}};
        ChatRoom room({harbour});
        const LoopbackServer embedder(WordEmbedder::served());
        LW_VERIFY_CONTAINS(must(ChatEngine(*room.library.library, room.setup).preview({room.id})).summary(),
                           u"meaning is skipped");
        room.setup.embedder = {EmbedderSettings::Kind::Server, {}, {embedder.address()}};
        LW_VERIFY_CONTAINS(room.say(u"vessel"_s).record.lore.value(0).reason, u"that variable is not set");
        room.change([](Conversation &conversation) { conversation.story.set(u"Trust"_s, u"10"_s); });
        QCOMPARE(givenIn(room.reply(true).record), QStringList{u"Ship"_s});
        QCOMPARE(givenIn(room.say(u"mountain"_s).record), QStringList());
    }

    void aKeyStaysWithItsServer()
    {
        ChatRoom room;
        QSettings preferences(room.library.folder.path(u"preferences.ini"_s), QSettings::IniFormat);
        room.setup.model.server.key = u"s3cret"_s;
        KeyStore keys(preferences);
        QString problem;
        connect(&keys, &KeyStore::failed, this, [&](const QString &message) { problem = message; });
        keys.store(room.setup.model.server);
        QTRY_VERIFY(problem.contains(u"only until the library is closed"));
        QStringList fetched;
        for (const QString &address : {room.server.address() + u"/v1/"_s, u"http://127.0.0.1:1"_s})
            keys.fetch({address}, this, [&](const QString &key) { fetched.append(key); });
        QCOMPARE(fetched, (QStringList{u"s3cret"_s, {}}));

        room.server.setHandler(
            inTurn({{200, chunk({{"content", "So"}}) + "data: {\"error\":\"s3cret is bad\"}\n\n"}}));
        const TurnOutcome outcome = room.say(u"Hello"_s);
        QVERIFY(room.server.requests().last().head.contains("Bearer s3cret")
                && !outcome.record.requests[0].contains("s3cret"));
        room.setup.model.save(preferences);
        preferences.sync();
        const QString log = room.library.folder.path(u"chat.jsonl"_s);
        must(room.editing.exportLog(room.id, log));
        for (const QString &path :
             {preferences.fileName(), log, room.library.path, QString(room.library.path + u"-wal"_s)})
            QVERIFY(!must(readFile(path)).contains("s3cret"));
    }
};

LW_REGISTER_TEST(TestTurns);

} // namespace lorewright::test

#include "TestTurns.moc"
