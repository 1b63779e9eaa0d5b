#include "support/Meanings.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "search/Words.h"
#include "search/vectors/Likeness.h"
#include "support/Testing.h"

#include <random>

namespace lorewright::test {

Result<std::vector<Embedding>> WordEmbedder::embed(const QStringList &texts, const Progress &)
{
    std::vector<Embedding> vectors;
    for (const QString &text : texts) {
        if (!ModelSignature::texts().contains(text))
            seen.append(text);
        Embedding &vector = vectors.emplace_back(384, 1e-3F);
        for (const QString &word : wordsOf(text)) {
            std::minstd_rand places(
                quint32(qHash(word == u"boat" || word == u"vessel" ? u"ship"_s : word, m_seed)));
            for (int count = isFunctionWord(word) ? 0 : 8; count > 0; --count)
                vector[places() % 384] += count % 2 == 0 ? 1 : -1;
        }
        normalize(vector);
    }
    return vectors;
}

LoopbackServer::Handler WordEmbedder::served(size_t seed)
{
    return [seed](const LoopbackServer::Request &request) {
        const QStringList texts = json::toTextList(must(json::parse(request.body))["input"]).value();
        Json data = Json::array();
        // Backwards, since a client must go by the index.
        for (const Embedding &vector : must(WordEmbedder(seed).embed(texts, {})))
            data.insert(data.begin(), Json{{"index", data.size()}, {"embedding", vector}});
        return LoopbackServer::Reply{200, json::compact({{"data", data}})};
    };
}

QString realModelFolder()
{
    return qEnvironmentVariable("LOREWRIGHT_TEST_MODEL");
}

} // namespace lorewright::test
