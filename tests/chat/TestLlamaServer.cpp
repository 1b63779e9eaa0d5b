#include "core/Literals.h"
#include "support/Chats.h"

namespace lorewright::test {

/// Whole turns against a real llama-server, through both clients.
class TestLlamaServer : public QObject
{
    Q_OBJECT

private slots:
    void init() { LW_NEEDS_LLAMA_SERVER(); }

    void aChatStreamsAndFitsItsContext()
    {
        const TemporaryFolder folder;
        const LlamaServer server(
            LlamaServer::scripted(
                folder,
                u"<think>|A short| greeting.|</think>|Welcome| to the caf|<0xC3>|<0xA9>| of| Eldoria."_s
                    .split(u'|')),
            u"-c 1024 -a toy --api-key s3cret"_s);
        for (const ModelApi api : {ModelApi::OpenAi, ModelApi::Anthropic}) {
            ChatRoom room({makeEntry(u"Bell"_s, {u"bell"_s}, u"It tolls."_s)});
            room.setup.model = {.server = {server.address(), u"toy"_s, u"wrong"_s, api}, .replyTokens = 64};
            LW_VERIFY_CONTAINS(messageOf(room.setup.model.test()), u"does not accept the key");
            room.setup.model.server.key = u"s3cret"_s;
            QCOMPARE(must(room.setup.model.listModels()).value(0).id, u"toy"_s);

            // This model takes a token for each byte, so the estimate is far too low and the first request is
            // refused.
            for (int number = 0; number < 12; ++number)
                must(room.editing.say(room.id, QString(150, u'x')));
            must(room.editing.say(room.id, u"The bell?"_s));
            bool isShownEarly = false;
            const TurnOutcome outcome =
                room.reply(false, {[&](const ChatLine &) {
                               isShownEarly |=
                                   must(room.library->conversations().turnState(room.id)).turns == 0;
                           }});
            QCOMPARE(outcome.line.problem, QString());
            QCOMPARE(room.texts().last(), u"Welcome to the café of Eldoria."_s);
            QCOMPARE(room.lines().last().reasoning, u"A short greeting."_s);
            QVERIFY(isShownEarly);
            QCOMPARE(outcome.record.contextSize, 1024);
            QCOMPARE(givenIn(outcome.record), QStringList{u"Bell"_s});
            QVERIFY(outcome.record.serverPromptTokens > 400 && outcome.record.serverPromptTokens <= 1024);
            LW_VERIFY_CONTAINS(outcome.record.notes.join(u' '), u"did not fit");
        }
    }

    void aGameMasterLooksUpASpell()
    {
        const TemporaryFolder folder;
        const LlamaServer server(
            LlamaServer::scripted(
                folder,
                uR"(<tool_call>|{"name": "|lookup_spell|", "arguments": |{"spellName"|: "Fire|ball"|}}|</tool_call>)"_s
                    .split(u'|')),
            u"-c 32768"_s);
        for (const ModelApi api : {ModelApi::OpenAi, ModelApi::Anthropic}) {
            ChatRoom room;
            room.setup.model = {.server = {server.address(), {}, {}, api}, .replyTokens = 64};
            room.change([](Conversation &conversation) { conversation.isGameMaster = true; });
            // It calls again whatever it is told, so the server has taken each result if all rounds are
            // there.
            const TurnOutcome outcome = room.say(u"I cast it."_s);
            const QList<ToolUse> uses = room.lines().last().tools;
            QVERIFY2(uses.size() == 4, qUtf8Printable(outcome.line.problem));
            QCOMPARE(uses[0].name, u"lookup_spell"_s);
            LW_VERIFY_CONTAINS(uses[0].result, u"## Fireball");
            QVERIFY(outcome.record.requests[1].contains("## Fireball"));
        }
    }
};

LW_REGISTER_TEST(TestLlamaServer);

} // namespace lorewright::test

#include "TestLlamaServer.moc"
