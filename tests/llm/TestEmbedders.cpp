#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "llm/LocalEmbedder.h"
#include "llm/ServerEmbedder.h"
#include "support/Fixtures.h"
#include "support/Meanings.h"
#include "support/Models.h"

#include <QProcess>
#include <QScopeGuard>

namespace lorewright::test {

using namespace std::chrono_literals;

namespace {

using Reply = LoopbackServer::Reply;
using Request = LoopbackServer::Request;

struct Reference {
    QStringList texts;
    std::vector<std::vector<int>> tokens;
    std::vector<Embedding> vectors;

    Reference()
    {
        for (const Json &row :
             must(readFile(dataPath(u"embeddings/all-MiniLM-L6-v2.json"_s)).and_then(json::parse))) {
            texts.append(*json::toText(row["text"]));
            tokens.push_back(row["tokens"].get<std::vector<int>>());
            normalize(vectors.emplace_back(row["vector"].get<Embedding>()));
        }
    }

    double leastCosineWith(std::vector<Embedding> others) const
    {
        double least = others.size() == vectors.size() ? 1 : 0;
        for (size_t at = 0; at < others.size(); ++at)
            least = std::min(least, normalize(others[at]) ? cosine(others[at], vectors[at]) : 0);
        qInfo("Least cosine: %.7f", least);
        return least;
    }
};

QStringList inputsOf(const Request &request)
{
    return json::toTextList(must(json::parse(request.body))["input"]).value();
}

Result<std::vector<Embedding>> ask(const LoopbackServer &server, const QStringList &texts = {u"tide"_s},
                                   const Progress &progress = {})
{
    return ServerEmbedder({server.address(), u"tiny"_s, u"s3cret"_s}, {.silence = 2s}).embed(texts, progress);
}

} // namespace

class TestEmbedders : public QObject
{
    Q_OBJECT

private slots:
    void theBuiltInOneAgreesWithSentenceTransformers()
    {
        LW_NEEDS_REAL_MODEL();
        const Reference reference;
        const auto embedder = must(LocalEmbedder::load(realModelFolder(), 2));
        for (qsizetype at = 0; at < reference.texts.size(); ++at)
            QVERIFY2(embedder->tokenizer().encodeInput(reference.texts[at], 256)
                         == reference.tokens[size_t(at)],
                     qUtf8Printable(reference.texts[at]));
        QVERIFY(reference.leastCosineWith(must(embedder->embed(reference.texts, {}))) >= 0.9999);
        QVERIFY(reference.leastCosineWith(must(BertModel::load(realModelFolder()))
                                              ->run(reference.tokens, BertModel::Instructions::Portable))
                >= 0.9999);

        QVERIFY(embedder->understands(u"handcuffs"_s));
        QVERIFY(!embedder->understands(u"qwfp zxcv"_s)
                && !embedder->understands(u"魔法学院は北の山にある"_s));
    }

    void aFolderThatIsNoWholeModelIsRefusedByName()
    {
        const TemporaryFolder folder;
        const auto problem = [&] { return messageOf(LocalEmbedder::load(folder.path({}))); };
        LW_VERIFY_CONTAINS(problem(), u"There is no config.json here");
        folder.write(u"tokenizer.json"_s, "{}");
        folder.write(u"model.safetensors"_s, "version https://git-lfs");
        folder.write(u"config.json"_s, R"({"model_type": "mpnet"})");
        LW_VERIFY_CONTAINS(problem(), u"only BERT models");
        folder.write(
            u"config.json"_s,
            R"({"model_type": "bert", "hidden_act": "gelu", "hidden_size": 2, "intermediate_size": 2, "num_attention_heads": 1,
            "num_hidden_layers": 1, "vocab_size": 9, "max_position_embeddings": 16, "type_vocab_size": 1})");
        LW_VERIFY_CONTAINS(problem(), u"model.safetensors: This is not a whole safetensors file");
        const auto writeWeights = [&](const QByteArray &header) {
            folder.write(u"model.safetensors"_s,
                         char(header.size()) + QByteArray(7, 0) + header + QByteArray(8, 0));
        };
        writeWeights(R"({"a": {"dtype": "F32", "shape": [9, 2], "data_offsets": [0, 72]}})");
        LW_VERIFY_CONTAINS(problem(), u"not a whole safetensors file");
        writeWeights(
            R"({"embeddings.word_embeddings.weight": {"dtype": "F32", "shape": [9, 2], "data_offsets": [0, 8]}})");
        LW_VERIFY_CONTAINS(problem(), u"The tensor “embeddings.word_embeddings.weight”");
    }

    void aServerGetsBatchesAndItsVectorsArePlacedByIndex()
    {
        const LoopbackServer server(WordEmbedder::served());
        QStringList texts;
        for (int number = 0; number < 40; ++number)
            texts.append(QString::number(number));
        const std::vector<Embedding> vectors = must(ask(server, texts));
        const std::vector<Embedding> expected = must(WordEmbedder().embed(texts, {}));
        for (size_t at = 0; at < expected.size(); ++at)
            QVERIFY(cosine(vectors.at(at), expected[at]) > 0.9999);
        const Request last = server.requests().last();
        QCOMPARE(last.path, u"/v1/embeddings"_s);
        QCOMPARE(inputsOf(last).size(), 8);
        QVERIFY(last.head.contains("Bearer s3cret") && last.body.contains(R"("model":"tiny")"));
        QCOMPARE(ModelServer({u"localhost:1/openai/d/?api-version=2"_s}, {}).urlOf(u"/embeddings"_s),
                 QUrl(u"http://localhost:1/openai/d/embeddings?api-version=2"_s));
    }

    void whatIsTooLargeIsHalved()
    {
        const LoopbackServer server([](const Request &request) {
            return inputsOf(request).join(QString()).size() > 60
                       ? Reply{500, R"({"error": {"message": "input is too large to process"}})"}
                       : WordEmbedder::served()(request);
        });
        const std::vector<Embedding> vectors =
            must(ask(server, {u"bell"_s, u"tide "_s.repeated(20) + u"gull "_s.repeated(20)}));
        QVERIFY(cosine(vectors.at(1), must(WordEmbedder().embed({u"tide gull"_s}, {})).front()) > 0.95);
    }

    void oneRefusedTextCostsOnlyItsOwnVector()
    {
        LoopbackServer server([](const Request &request) {
            Reply reply = request.body.contains("rude") ? Reply{400} : WordEmbedder::served()(request);
            reply.body.replace("{\"data", "{\"error\":null,\"data");
            return reply;
        });
        const std::vector<Embedding> vectors = must(ask(server, {u"tide"_s, u"rude"_s, u"gull"_s}));
        QVERIFY(!vectors[0].empty() && vectors[1].empty() && !vectors[2].empty());
        server.setHandler([](const Request &) { return Reply{400}; });
        LW_VERIFY_CONTAINS(messageOf(ask(server, {u"tide"_s, u"gull"_s})), u"400");
    }

    void aKeyIsNotSentInTheClearUnasked()
    {
        for (const auto &[address, scheme] : {std::pair{u"models.example/v1"_s, u"https"},
                                              {u"box.example:8080"_s, u"https"},
                                              {u"localhost:8080"_s, u"http"},
                                              {u"http://box.example"_s, u"http"}})
            QCOMPARE(ModelServer({address, {}, u"key"_s}, {}).urlOf({}).scheme(), QString::fromUtf16(scheme));
        LW_VERIFY_CONTAINS(
            messageOf(ServerEmbedder({u"http://me:pw@127.0.0.1:%1"_s.arg(freePort())}).embed({u"a"_s}, {})),
            u"password");
    }

    void passingFaultsAreRetried()
    {
        for (const Reply &fault :
             {Reply{429, {}, "Retry-After: 0\r\n"}, Reply{502, "<html>", "retry-after-ms: 1\r\n"},
              Reply{200, "{}", {}, Reply::Fault::BreaksOff},
              Reply{503, R"({"error": {"message": "Loading model"}})"}}) {
            const LoopbackServer server([&, first = true](const Request &request) mutable {
                return std::exchange(first, false) ? fault : WordEmbedder::served()(request);
            });
            QVERIFY(ask(server));
            QCOMPARE(server.requests().size(), 2);
        }
        const LoopbackServer busy([](const Request &) { return Reply{429, {}, "Retry-After: 0\r\n"}; });
        LW_VERIFY_CONTAINS(messageOf(ask(busy)), u"429");
        QCOMPARE(busy.requests().size(), 3);
    }

    void lastingFaultsAreNamedOnceAndWithoutTheKey()
    {
        for (const auto &fault :
             {std::pair{Reply{401, R"({"error": {"message": "Bad key s3cret"}})"},
                        u"does not accept the key. It says: Bad key …"},
              {Reply{404, R"({"error": "no such model"})"},
               u"Check the address and the model’s name. It says: no such model"},
              {Reply{501, R"([{"error": {"message": "off"}}])"}, u"It says: off"},
              {Reply{429, R"({"error": {"code": "insufficient_quota", "message": "Pay"}})"}, u"It says: Pay"},
              {Reply{200, "<html>"}, u"one vector for each text"},
              {Reply{200, R"({"data": [{"index": 0, "embedding": [0, 0]}]})"}, u"one vector for each text"},
              {Reply{200, R"({"data": [{"index": 1, "embedding": [1]}]})"}, u"one vector for each text"}}) {
            const LoopbackServer server([&](const Request &) { return fault.first; });
            LW_VERIFY_CONTAINS(messageOf(ask(server)), fault.second);
            QCOMPARE(server.requests().size(), 1);
        }
        LW_VERIFY_CONTAINS(messageOf(ServerEmbedder({u"127.0.0.1:%1"_s.arg(freePort())}).embed({u"a"_s}, {})),
                           u"No server is running");
    }

    void aStallEndsByCancellingOrInTime()
    {
        std::stop_source stop;
        const LoopbackServer server([&](const Request &) {
            stop.request_stop();
            return Reply{200, "{}", {}, Reply::Fault::Stalls};
        });
        QCOMPARE(kindOf(ask(server, {u"a"_s}, Progress(stop.get_token()))), ErrorKind::Cancelled);
        LW_VERIFY_CONTAINS(messageOf(ServerEmbedder({server.address()}, {0, 100ms}).embed({u"a"_s}, {})),
                           u"did not answer in time");
    }

    void aRealLlamaServerAgreesWithTheBuiltInOne()
    {
        LW_NEEDS_LLAMA_SERVER();
        const LlamaServer server(qEnvironmentVariable("LOREWRIGHT_TEST_GGUF"),
                                 u"--api-key s3cret --embeddings --pooling mean -c 512 -b 128 -ub 128"_s);
        ServerEmbedder embedder({server.address() + u"/v1"_s, {}, u"s3cret"_s});

        // The last text is longer than this server takes, so it is refused and split.
        const Reference reference;
        const std::vector<Embedding> vectors =
            must(embedder.embed({reference.texts[2], reference.texts[3], reference.texts.last()}, {}));
        QVERIFY(cosine(vectors[0], reference.vectors[2]) > 0.999
                && cosine(vectors[1], reference.vectors[3]) > 0.999);
        QVERIFY(cosine(vectors[2], reference.vectors.back()) > 0.8);
        LW_VERIFY_CONTAINS(
            messageOf(ServerEmbedder({server.address().section(u'/', -1)}).embed({u"a"_s}, {})),
            u"It needs a key");
    }
};

LW_REGISTER_TEST(TestEmbedders);

} // namespace lorewright::test

#include "TestEmbedders.moc"
