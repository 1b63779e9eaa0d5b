#include "llm/ServerEmbedder.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "core/Unicode.h"

namespace lorewright {

QString ServerEmbedder::name() const
{
    const QString &model = m_server.connection().model;
    return model.isEmpty() ? serverName(m_server.urlOf({})) : model;
}

double ServerEmbedder::loadOf(const QString &text) const
{
    // Some 250 tokens of English. It stays within 512 for any script, which matters where a server cuts
    // silently.
    constexpr double bytesInAnInput = 1000;
    return double(unicode::utf8Size(text)) / bytesInAnInput;
}

Result<std::vector<Embedding>> ServerEmbedder::embed(const QStringList &texts, const Progress &progress)
{
    constexpr qsizetype batchSize = 32;
    std::vector<Embedding> vectors;
    for (qsizetype start = 0; start < texts.size(); start += batchSize) {
        LW_CHECK(progress.advance(start, texts.size()));
        LW_TRY(std::vector<Embedding> batch, request(texts.mid(start, batchSize), progress));
        std::ranges::move(batch, std::back_inserter(vectors));
    }
    const size_t size = vectors.empty() ? 0 : std::ranges::max_element(vectors, {}, &Embedding::size)->size();
    if (!std::ranges::all_of(vectors,
                             [&](const Embedding &each) { return each.empty() || each.size() == size; }))
        return failure(ErrorKind::System,
                       tr("%1 gives vectors of different lengths.").arg(serverName(m_server.urlOf({}))));
    return vectors;
}

Result<HttpReply> ServerEmbedder::post(const QStringList &texts, const Progress &progress)
{
    return m_server.post(u"/embeddings"_s,
                         {{"model", json::fromText(m_server.connection().model)},
                          {"input", json::fromTextList(texts)},
                          {"encoding_format", "float"}},
                         progress);
}

Result<std::vector<Embedding>> ServerEmbedder::request(const QStringList &texts, const Progress &progress)
{
    LW_TRY(const HttpReply reply, post(texts, progress));
    if (reply.isSuccess())
        return read(reply, texts.size());
    constexpr qsizetype shortestSplit = 40;
    if (ModelServer::isTooLarge(reply)
        && (texts.size() > 1 || texts.first().trimmed().size() >= shortestSplit))
        return requestInHalves(texts, progress);

    // The fault is a text's own only if the server takes a harmless one.
    const bool mayBeTheText = reply.status == 400 || reply.status == 422 || reply.status == 500;
    LW_TRY(const HttpReply harmless, mayBeTheText ? post({u"hello"_s}, progress) : reply);
    if (!harmless.isSuccess())
        return failure(m_server.describe(reply));
    return texts.size() > 1 ? requestInHalves(texts, progress) : std::vector<Embedding>(1);
}

Result<std::vector<Embedding>> ServerEmbedder::requestInHalves(const QStringList &texts,
                                                               const Progress &progress)
{
    const QStringList inputs = texts.size() > 1 ? texts : halvesOf(texts.first());
    const qsizetype middle = inputs.size() / 2;
    LW_TRY(std::vector<Embedding> vectors, request(inputs.first(middle), progress));
    LW_TRY(std::vector<Embedding> rest, request(inputs.sliced(middle), progress));
    if (texts.size() > 1)
        std::ranges::move(rest, std::back_inserter(vectors));
    else if (Embedding &sum = vectors.front(); sum.size() == rest.front().size())
        std::ranges::transform(sum, rest.front(), sum.begin(), std::plus());
    std::ranges::for_each(vectors, normalize);
    return vectors;
}

Result<std::vector<Embedding>> ServerEmbedder::read(const HttpReply &reply, qsizetype count)
{
    const Json body = json::parse(reply.body).value_or(Json());
    if (!json::member(body, "error").is_null())
        return failure(m_server.describe(reply));
    const Json &items = json::member(body, "data");
    std::vector<Embedding> vectors(size_t(count), Embedding{});
    for (size_t place = 0; items.is_array() && items.size() == vectors.size() && place < items.size();
         ++place) {
        const auto index =
            size_t(json::toInteger(json::member(items[place], "index")).value_or(qint64(place)));
        const Json &numbers = json::member(items[place], "embedding");
        if (index >= vectors.size() || !numbers.is_array())
            break;
        for (const Json &number : numbers)
            vectors[index].push_back(float(json::toNumber(number).value_or(qQNaN())));
    }
    if (!std::ranges::all_of(vectors, normalize))
        return failure(ErrorKind::System,
                       tr("%1 does not answer with one vector for each text. Is it a server for embeddings?")
                           .arg(serverName(m_server.urlOf({}))));
    return vectors;
}

} // namespace lorewright
