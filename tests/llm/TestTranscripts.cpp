#include "core/Json.h"
#include "core/Literals.h"
#include "llm/chat/ReplyDecoder.h"
#include "support/Models.h"

namespace lorewright::test {

namespace {

using Kind = ChatProblem::Kind;

QString describe(const ChatReply &reply)
{
    QStringList parts = {reply.text, reply.reasoning, reply.problem ? reply.problem->kindId() : u"whole"_s};
    for (const ToolCall &call : reply.toolCalls)
        parts.append(call.name + QString::fromUtf8(json::compact(objectIn(call.arguments))));
    return parts.join(u'|');
}

ChatReply decode(const QByteArray &body, ModelApi api = ModelApi::OpenAi, qsizetype step = 1)
{
    ReplyDecoder decoder(api);
    for (qsizetype at = 0; at < body.size(); at += step)
        decoder.feed(body.mid(at, step));
    return decoder.finish();
}

QByteArray threeCalls()
{
    const auto piece = [](const char *call) {
        return chunk({{"tool_calls", Json::array({Json::parse(call)})}});
    };
    return piece("{\"index\":0,\"id\":\"a\",\"function\":{\"name\":\"one\",\"arguments\":\"{\\\"x\\\":\"}}")
           + piece(R"({"index":1,"id":"b","function":{"name":"two"}})")
           + piece("{\"index\":0,\"function\":{\"arguments\":\"1}\"}}")
           + piece(R"({"function":{"name":"three","arguments":"{}"},"extra_content":{"k":1}})")
           + chunk(Json::object(), "stop");
}

} // namespace

class TestTranscripts : public QObject
{
    Q_OBJECT

private slots:
    void eachReadsAlikeHoweverItArrives_data()
    {
        QTest::addColumn<QString>("expected");
        for (const char *name : {"chat.json", "chat-stream.sse", "chat-stream-think-inline.sse",
                                 "messages.json", "messages-stream.sse"})
            QTest::newRow(name) << u"Welcome to the café of Eldoria.|A short greeting.|whole"_s;
        for (const char *name : {"chat-stream-error.sse", "messages-stream-error.sse"})
            QTest::newRow(name) << u"Welcome to||server"_s;
        for (const char *name : {"tool-call.json", "tool-call-stream.sse", "messages-tool-stream.sse"})
            QTest::newRow(name) << uR"(||whole|lookup_spell{"name":"Fireball"})"_s;
        QTest::newRow("chat-stream-length.sse") << u"|A short greeting.|cut-off"_s;
        QTest::newRow("json-schema.json") << uR"({"name": "Eldoria"}||whole)"_s;
    }

    void eachReadsAlikeHoweverItArrives()
    {
        QFETCH(QString, expected);
        const QString name = QString::fromLatin1(QTest::currentDataTag());
        const ModelApi api = name.startsWith(u"messages") ? ModelApi::Anthropic : ModelApi::OpenAi;
        for (const char *lineEnd : {"\n", "\r\n", "\r"}) {
            const QByteArray body = transcript(name).replace("\n", lineEnd);
            for (const qsizetype step : {body.size(), qsizetype(1), qsizetype(7)}) {
                const ChatReply reply = decode(body, api, step);
                QCOMPARE(describe(reply), expected);
                if (expected.contains(u"café")) {
                    QCOMPARE(reply.promptTokens, 21);
                    QCOMPARE(reply.outputTokens, 11);
                }
            }
        }
    }

    void eventsFollowTheStandard()
    {
        EventStream stream;
        const QList<EventStream::Event> expected = {{"a", "one\n two"}, {"", ""}, {"", "x:y"}};
        const QList<EventStream::Event> ended = stream.feed(
            "\xEF\xBB\xBF"
            "event: a\n: comment\ndata:one\nid: 3\ndata:  two\n\n: PROCESSING\n\ndata\n\ndata: x:y");
        QCOMPARE(ended + stream.finish(), expected);
    }

    void reasoningNeverShowsAsTheAnswer()
    {
        ReplyDecoder decoder(ModelApi::OpenAi);
        for (const char c : QByteArray("\n<think>a < b</think>")) {
            decoder.feed(chunk({{"content", std::string(1, c)}}));
            QCOMPARE(decoder.soFar().text, QString());
            QVERIFY(u"a < b"_s.startsWith(decoder.soFar().reasoning));
        }
        QCOMPARE(describe(decode(saying(u"Hm.</think>\n\nYes."_s).body)), u"Yes.|Hm.|whole"_s);
        QCOMPARE(describe(decode(saying(u"End with </think> here."_s).body)),
                 u"End with </think> here.||whole"_s);
        QCOMPARE(describe(decode(saying(u"Write <think>so</think>."_s).body)),
                 u"Write <think>so</think>.||whole"_s);
        QCOMPARE(describe(decode(chunk({{"reasoning", "Hm."}}) + saying(u"<"_s).body)), u"<|Hm.|whole"_s);
    }

    void parallelCallsAreKeptApart()
    {
        const ChatReply reply = decode(threeCalls());
        QCOMPARE(describe(reply), uR"(||whole|one{"x":1}|two{}|three{})"_s);
        QCOMPARE(reply.toolCalls[1].arguments, "{}");
        QCOMPARE(openAiDialect().write({{reply.asMessage()}}, {},
                                       {})["messages"][0]["tool_calls"][2]["extra_content"],
                 Json({{"k", 1}}));
    }

    void whatIsNotWholeSaysWhy()
    {
        const QByteArray start = chunk({{"content", "So"}});
        QCOMPARE(describe(decode(start + chunk({{"tool_calls", false}}, "stop"))), u"So||whole"_s);
        QCOMPARE(describe(decode(start)), u"So||interrupted"_s);
        QCOMPARE(describe(decode(start + "data: {\"cho")), u"So||interrupted"_s);
        QCOMPARE(describe(decode(start + "data: {oops}\n\n")), u"So||bad-json"_s);
        QCOMPARE(describe(decode(start + chunk(Json::object(), "content_filter"))), u"So||withheld"_s);
        QCOMPARE(describe(decode("<html>Welcome</html>")), u"||bad-json"_s);
        QCOMPARE(describe(decode(calling("one", "{").body.replace("\"tool_calls\"}", "\"length\"}"))),
                 u"||cut-off"_s);
        LW_VERIFY_CONTAINS(decode(R"({"error":{"message":"No provider"}})").problem.value().message,
                           u"No provider");
    }
};

LW_REGISTER_TEST(TestTranscripts);

} // namespace lorewright::test

#include "TestTranscripts.moc"
