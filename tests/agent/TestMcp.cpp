#include "agent/mcp/McpServer.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "support/Agents.h"

namespace lorewright::test {

namespace {

struct Desk : AgentDesk {
    Json send(const QString &line)
    {
        return json::parse(server.answer(quoted(line).toUtf8())).value_or(Json());
    }

    McpServer server{*library, search};
};

QString request(const QString &method, const QString &params = {})
{
    return u"{'jsonrpc': '2.0', 'id': 0, 'method': '%1', 'params': {%2}}"_s.arg(method, params);
}

QString modern()
{
    return u"'_meta': {'io.modelcontextprotocol/protocolVersion': '2026-07-28', 'io.modelcontextprotocol/clientCapabilities': {}}"_s;
}

} // namespace

class TestMcp : public QObject
{
    Q_OBJECT

private slots:
    void whatIsNoRequestGetsItsError_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("code");
        QTest::newRow("no JSON") << "{'jsonrpc" << -32700;
        QTest::newRow("a number") << "7" << -32600;
        QTest::newRow("an empty batch") << "[]" << -32600;
        QTest::newRow("no method") << "{'jsonrpc': '2.0', 'id': 1}" << -32600;
        QTest::newRow("unknown method") << request(u"prompts/list"_s) << -32601;
        QTest::newRow("unknown tool") << request(u"tools/call"_s, u"'name': 'teleport'"_s) << -32602;
        QTest::newRow("bad cursor") << request(u"resources/list"_s, u"'cursor': 'x'"_s) << -32602;
        QTest::newRow("unknown resource")
            << request(u"resources/read"_s, u"'uri': 'lorewright://bible/ship'"_s) << -32002;
        QTest::newRow("the same, modern")
            << request(u"resources/read"_s, modern() + u", 'uri': 'file:///x'"_s) << -32602;
        QTest::newRow("modern ping") << request(u"ping"_s, modern()) << -32601;
        QTest::newRow("discover without a version") << request(u"server/discover"_s) << -32602;
        QTest::newRow("unknown version")
            << request(u"tools/list"_s, modern().replace(u"2026"_s, u"2031"_s)) << -32022;
    }

    void whatIsNoRequestGetsItsError()
    {
        QFETCH(QString, line);
        QTEST(Desk().send(line)["error"]["code"].get<int>(), "code");
    }

    void theLegacyOpeningEchoesWhatItCan()
    {
        Desk desk;
        Json reply = desk.send(
            request(u"initialize"_s, u"'protocolVersion': '2025-03-26', 'clientInfo': {'name': 'Quill'}"_s));
        QVERIFY(reply["id"] == 0 && reply["result"]["protocolVersion"] == "2025-03-26");
        QVERIFY(!reply["result"].contains("resultType"));
        QVERIFY(desk.send(request(u"initialize"_s, u"'protocolVersion': '1'"_s))["result"]["protocolVersion"]
                == "2025-11-25");
        QVERIFY(desk.send(u"{'jsonrpc': '2.0', 'method': 'notifications/initialized'}"_s).is_null());
        QVERIFY(desk.send(u"[{'jsonrpc': '2.0', 'id': 'a', 'method': 'ping'}]"_s)
                == jsonOf(u"[{'jsonrpc': '2.0', 'id': 'a', 'result': {}}]"_s));

        reply = desk.send(request(
            u"tools/call"_s, u"'name': 'entry_write', 'arguments': {'uid': 0, 'content': 'Cracked.'}"_s));
        QVERIFY(reply["result"]["isError"] == false);
        QCOMPARE(desk.pending().value(0).author, u"Quill (MCP)"_s);
        QVERIFY(desk.send(request(u"tools/call"_s,
                                  u"'name': 'entry_write', 'arguments': {'uid': 'x'}"_s))["result"]["isError"]
                == true);
    }

    void modernResultsHaveTheirFields()
    {
        Desk desk;
        for (const QString &method :
             {u"server/discover"_s, u"tools/list"_s, u"resources/list"_s, u"resources/templates/list"_s}) {
            Json result = desk.send(request(method, modern()))["result"];
            QVERIFY2(result["resultType"] == "complete" && result["ttlMs"] == 0
                         && result["cacheScope"] == "private",
                     qPrintable(method));
        }
    }

    void everyListedResourceCanBeReadPageByPage()
    {
        Desk desk;
        QStringList many;
        for (int number = 0; number < 210; ++number)
            many.append(u"{'id': 'idea %%1'}"_s.arg(number));
        must(desk.apply(
            quoted(
                u"{'target': 'resource', 'location': {'resource_uri': '/theme'}, 'start': 0, 'end': 0, 'data': [%1]}"_s
                    .arg(many.join(u',')))
                .toUtf8()));
        const BookId closed = desk.addBook(u"Diary"_s);
        Json first = desk.send(request(u"resources/list"_s))["result"];
        Json second = desk.send(request(
            u"resources/list"_s, u"'cursor': '%1'"_s.arg(json::textIn(first, "nextCursor"))))["result"];
        QVERIFY(!second.contains("nextCursor"));
        QString texts;
        for (const Json *page : {&first, &second}) {
            for (const Json &listed : page->at("resources"))
                texts += json::textIn(
                    desk.send(request(u"resources/read"_s, u"'uri': '%1'"_s.arg(json::textIn(
                                                               listed, "uri"))))["result"]["contents"]
                        .at(0),
                    "text");
        }
        for (const QString &part : {u"沉默的向导"_s, u"/theme/idea %209"_s, u"Kraken"_s})
            LW_VERIFY_CONTAINS(texts, part);
        QVERIFY(
            desk.send(request(u"resources/read"_s, u"'uri': 'lorewright://books/%1'"_s.arg(closed.value())))
                .contains("error"));
    }
};

LW_REGISTER_TEST(TestMcp);

} // namespace lorewright::test

#include "TestMcp.moc"
