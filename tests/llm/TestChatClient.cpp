#include "core/Json.h"
#include "core/Literals.h"
#include "llm/chat/ChatClient.h"
#include "llm/chat/JsonAnswer.h"
#include "llm/chat/ModelCatalogue.h"
#include "support/Models.h"

namespace lorewright::test {

namespace {

using namespace std::chrono_literals;
using Kind = ChatProblem::Kind;
using Reply = LoopbackServer::Reply;
using Roles = ChatMessage::Role;

const ChatRequest hello = {{{Roles::User, u"Hello"_s}}};
const JsonFormat place = {
    u"place"_s,
    R"({"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false})"};

Reply refusal(int status, const char *message)
{
    return {status, json::compact({{"error", {{"message", message}}}}), "Retry-After: 0\r\n"};
}

} // namespace

class TestChatClient : public QObject
{
    Q_OBJECT

private slots:
    void aRateLimitIsWaitedOutAndShown()
    {
        const LoopbackServer server(inTurn({{429, "{}", "retry-after-ms: 20\r\n"},
                                            {503, transcript(u"error-loading.json"_s)},
                                            saying(u"Hi."_s)}));
        QStringList waits;
        const ChatReply reply =
            ChatClient({server.address()}).complete(hello, {}, {{}, [&](const QString &why) {
                                                                    waits.append(why);
                                                                }});
        QCOMPARE(reply.text, u"Hi."_s);
        QCOMPARE(reply.request, server.requests().last().body);
        LW_VERIFY_CONTAINS(waits.value(0), u"429");
        LW_VERIFY_CONTAINS(waits.value(1), u"loading");
    }

    void eachRefusalHasItsKindAndItsTries()
    {
        const std::initializer_list<std::tuple<Reply, Kind, int, QString>> cases = {
            {{401, transcript(u"error-api-key.json"_s)}, Kind::WrongKey, 1, u"does not accept the key"_s},
            {{400, transcript(u"error-context.json"_s)}, Kind::TooLong, 1, u"too long"_s},
            {{400, transcript(u"error-bad-request.json"_s)}, Kind::Server, 1, u"It says"_s},
            {{404, transcript(u"error-not-found.json"_s)}, Kind::Server, 1, u"Check the address"_s},
            {{500, transcript(u"error-bad-json.json"_s)}, Kind::Server, 1, u"parse"_s},
            {{429, R"({"error":{"code":"insufficient_quota","message":"No credit"}})"},
             Kind::Server,
             1,
             u"No credit"_s},
            {refusal(429, "Slow down"), Kind::Server, 3, u"Slow down"_s},
            {refusal(529, "Overloaded"), Kind::Server, 3, u"Overloaded"_s},
            {refusal(403, "Bad key s3cret"), Kind::WrongKey, 1, u"Bad key …"_s},
            {{200, "data: {\"error\":\"Bad key s3cret\"}\n\n"}, Kind::Server, 1, u"Bad key …"_s}};
        for (const auto &[answer, kind, tries, words] : cases) {
            const LoopbackServer server(inTurn({answer}));
            const ChatProblem problem =
                ChatClient({server.address(), {}, u"s3cret"_s}).complete(hello).problem.value();
            LW_VERIFY_CONTAINS(problem.message, words);
            QCOMPARE(problem.kind, kind);
            QCOMPARE(server.requests().size(), tries);
        }
        const ChatProblem absent =
            ChatClient({u"127.0.0.1:%1"_s.arg(freePort())}).complete(hello).problem.value();
        QCOMPARE(absent.kind, Kind::NoConnection);
        LW_VERIFY_CONTAINS(absent.message, u"No server is running");
    }

    void aDropOrAStallIsRetriedOnlyBeforeOutput()
    {
        for (const Reply::Fault fault : {Reply::Fault::BreaksOff, Reply::Fault::Stalls}) {
            const LoopbackServer server(inTurn({{200, ": wait\n: wait\n", {}, fault},
                                                failingAfter(u"So far"_s, fault),
                                                saying(u"Never"_s)}));
            const ChatReply reply =
                ChatClient({server.address()}, ServerPreset::custom(), {2, 700ms, 10s}).complete(hello);
            QCOMPARE(reply.text, u"So far"_s);
            QCOMPARE(reply.problem.value().kind, Kind::Interrupted);
            QCOMPARE(server.requests().size(), 2);
        }
    }

    void stopEndsAStreamAndAWait()
    {
        // Neither would end by itself within the test's time limit.
        for (const Reply &endless :
             {failingAfter(u"So far"_s, Reply::Fault::Stalls), Reply{429, "{}", "Retry-After: 590\r\n"}}) {
            const LoopbackServer server(inTurn({endless}));
            std::stop_source stop;
            const auto halt = [&](const auto &) { stop.request_stop(); };
            const ChatReply reply = ChatClient({server.address()}, ServerPreset::find(u"koboldcpp"_s).value())
                                        .complete(hello, Progress(stop.get_token()), {halt, halt});
            QCOMPARE(reply.problem.value().kind, Kind::Stopped);
            QCOMPARE(reply.text, endless.status == 200 ? u"So far"_s : QString());
            QCOMPARE(server.requests().last().path, u"/api/extra/abort"_s);
        }
    }

    void aRefusedFieldIsDroppedOrRenamedForGood()
    {
        const LoopbackServer server(
            inTurn({refusal(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."),
                    refusal(400, "temperature is fixed"), saying(u"Hi."_s)}));
        ChatClient client({server.address()});
        const ChatRequest request = {hello.messages, 50, {0.5, 0.9}};
        QCOMPARE(client.complete(request).text, u"Hi."_s);
        QCOMPARE(client.complete(request).refusedFields, QStringList{u"temperature"_s});
        const QList<Json> sent = chatRequestsTo(server);
        QCOMPARE(sent.size(), 4);
        QVERIFY(!sent[3].contains("max_tokens") && !sent[3].contains("temperature"));
        QVERIFY(sent[3]["max_completion_tokens"] == 50 && sent[3]["top_p"] == 0.9);
    }

    void toolsAreDroppedOnlyWhereTheyAreNotSupported()
    {
        const LoopbackServer server(
            inTurn({refusal(400, "Failed to call one of the tools"),
                    refusal(400, "This model does not support tools"), saying(u"Hi."_s)}));
        ChatClient client({server.address()});
        const ChatRequest request = {.messages = hello.messages, .tools = {{u"one"_s, {}, "{}"}}};
        QVERIFY(client.complete(request).refusedFields.isEmpty());
        QCOMPARE(client.complete(request).refusedFields, QStringList{u"tools"_s});
    }

    void jsonStepsDownAndAsksOnceMore()
    {
        LoopbackServer server(
            inTurn({refusal(400, "json_schema is unknown"), refusal(422, "Bad response_format"),
                    saying(uR"({"name": 3})"_s),
                    saying(u"<think>{}</think>Here:\n```json\n{\"name\": \"El}doria\"}\n```"_s)}));
        ChatClient client({server.address()});
        QCOMPARE(client.completeJson(hello, place).text, u"{\"name\":\"El}doria\"}"_s);
        const QList<Json> sent = chatRequestsTo(server);
        QVERIFY(sent[0]["response_format"]["type"] == "json_schema"
                && sent[1]["response_format"]["type"] == "json_object");
        QVERIFY(!sent[2].contains("response_format"));
        LW_VERIFY_CONTAINS(messagesOf(sent[2]).first(), u"additionalProperties");
        LW_VERIFY_CONTAINS(messagesOf(sent[3]).last(), u"[name]");

        server.setHandler(inTurn({saying(u"No."_s)}));
        const ChatReply refused = client.completeJson(hello, place);
        QCOMPARE(refused.problem.value().kind, Kind::BadJson);
        QCOMPARE(refused.text, u"No."_s);
        QCOMPARE(server.requests().size(), 6);
    }

    void anthropicGetsItsOwnShape()
    {
        const LoopbackServer server(inTurn({{200, transcript(u"messages-tool-stream.sse"_s)},
                                            refusal(400, "output_config is not supported"),
                                            {200, transcript(u"messages-tool-stream.sse"_s)}}));
        ChatClient client({server.address(), u"m"_s, u"s3cret"_s, ModelApi::Anthropic});
        ChatRequest request = {{{Roles::System, u"A"_s},
                                {Roles::System, u"B"_s},
                                {Roles::Assistant, u"C"_s},
                                {Roles::User, u"D"_s},
                                {Roles::System, u"E"_s},
                                {Roles::User, {}},
                                {Roles::Assistant, u"F"_s}}};
        const ChatReply reply = client.complete(request);
        const Json sent = chatRequestsTo(server).first();
        QCOMPARE(sent["system"], "A\n\nB");
        QCOMPARE(messagesOf(sent),
                 u"user: [Start.]|assistant: C|user: D\n\nE|assistant: F|user: [Continue.]"_s.split(u'|'));
        const QByteArray head = server.requests().first().head.toLower();
        QVERIFY(head.startsWith("post /v1/messages") && head.contains("x-api-key: s3cret")
                && head.contains("anthropic-version: 2023-06-01"));

        request.messages +=
            {reply.asMessage(), {.role = Roles::Tool, .text = u"Boom"_s, .answers = reply.toolCalls[0].id}};
        const Json messages = objectIn(client.bodyOf(request))["messages"];
        QCOMPARE(messages[5]["content"][0]["input"]["name"], "Fireball");
        QCOMPARE(messages[6]["content"][0]["tool_use_id"], messages[5]["content"][0]["id"]);

        QCOMPARE(client.completeJson(hello, place).text, uR"({"name":"Fireball"})"_s);
        QCOMPARE(chatRequestsTo(server).last()["tool_choice"]["name"], "place");
    }

    void modelsAndContextsAreRead()
    {
        const QHash<QString, QByteArray> pages = {
            {u"/props"_s, transcript(u"props.json"_s)},
            {u"/v1/models"_s, R"({"data":[{"id":"z"}],"has_more":true,"last_id":"z"})"},
            {u"/v1/models?after_id=z"_s, R"({"data":[{"id":"m","max_input_tokens":200000}]})"},
            {u"/api/ps"_s,
             R"({"models":[{"name":"z","context_length":1},{"name":"m","context_length":4096}]})"},
            {u"/api/extra/true_max_context_length"_s, R"({"value":2048})"},
            {u"/api/v1/models"_s,
             R"({"models":[{"key":"m","loaded_instances":[{"config":{"context_length":512}}]}]})"}};
        LoopbackServer mock(
            [&](const LoopbackServer::Request &request) { return Reply{200, pages.value(request.path)}; });
        ModelServer server({mock.address() + u"/v1/chat/completions"_s, u"m"_s}, {});
        QCOMPARE(must(listModels(server)).size(), 2);
        for (const auto &[id, size] : {std::pair(u"llama.cpp"_s, 1024),
                                       {u"ollama"_s, 4096},
                                       {u"koboldcpp"_s, 2048},
                                       {u"lm-studio"_s, 512},
                                       {u"anthropic"_s, 200'000}})
            QCOMPARE(askContextSize(server, ServerPreset::find(id).value()), size);
        mock.setHandler([](const auto &) { return Reply{200, transcript(u"models.json"_s)}; });
        QCOMPARE(must(listModels(server)).value(0).id, u"toy"_s);
    }
};

LW_REGISTER_TEST(TestChatClient);

} // namespace lorewright::test

#include "TestChatClient.moc"
