#include "llm/bert/BertModel.h"

#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"

namespace lorewright {

Result<std::unique_ptr<BertModel>> BertModel::load(const QString &folder)
{
    auto model = std::make_unique<BertModel>();
    const QString configuration = folder + u"/config.json"_s;
    if (const Result<> configured = model->configure(configuration); !configured)
        return failure(aboutFile(configuration, configured.error()));
    const QString weights = folder + u"/model.safetensors"_s;
    const Result<> found = Safetensors::open(weights).and_then([&](std::unique_ptr<Safetensors> tensors) {
        model->m_tensors = std::move(tensors);
        return model->findWeights();
    });
    if (!found)
        return failure(aboutFile(weights, found.error()));
    return model;
}

Result<> BertModel::configure(const QString &path)
{
    LW_TRY(const Json file, readFile(path).and_then(json::parse));
    const Json &positions = json::member(file, "position_embedding_type");
    if (json::member(file, "model_type") != "bert" || json::member(file, "hidden_act") != "gelu"
        || (!positions.is_null() && positions != "absolute"))
        return failure(ErrorKind::Input, tr("The built-in embedder runs only BERT models, such as "
                                            "all-MiniLM-L6-v2. Use a server for others."));

    constexpr int largest = 1 << 20;
    for (const auto &[name, size] : {std::pair{"hidden_size", &m_weights.width},
                                     {"intermediate_size", &m_weights.innerWidth},
                                     {"num_attention_heads", &m_weights.heads},
                                     {"num_hidden_layers", &m_weights.layerCount},
                                     {"vocab_size", &m_vocabularySize},
                                     {"max_position_embeddings", &m_longestInput},
                                     {"type_vocab_size", &m_tokenTypes}}) {
        *size = json::toInt(json::member(file, name)).value_or(0);
        if (*size <= 0 || *size > largest)
            return failure(ErrorKind::Input,
                           tr("“%1” is missing or out of range.").arg(QLatin1StringView(name)));
    }
    constexpr int shortestInput = 16;
    if (m_weights.width % m_weights.heads != 0 || m_longestInput < shortestInput)
        return failure(ErrorKind::Input, tr("The model’s sizes do not fit together."));
    m_weights.normEpsilon = float(json::toNumber(json::member(file, "layer_norm_eps")).value_or(1e-12));
    return {};
}

Result<> BertModel::findWeights()
{
    const QString prefix =
        m_tensors->contains(u"embeddings.word_embeddings.weight"_s) ? QString() : u"bert."_s;
    const qint64 width = m_weights.width;
    const qint64 inner = m_weights.innerWidth;
    const auto table = [&](const QString &name, qint64 rows) {
        return m_tensors->floats(prefix + u"embeddings.%1_embeddings.weight"_s.arg(name), {rows, width});
    };
    const auto find = [&](const QString &name, const QList<qint64> &shape,
                          bert::Parameters &parameters) -> Result<> {
        LW_TRY(parameters.weight, m_tensors->floats(prefix + name + u".weight"_s, shape));
        LW_TRY(parameters.bias, m_tensors->floats(prefix + name + u".bias"_s, {shape.first()}));
        return {};
    };
    LW_TRY(m_weights.words, table(u"word"_s, m_vocabularySize));
    LW_TRY(m_weights.positions, table(u"position"_s, m_longestInput));
    LW_TRY(m_weights.tokenTypes, table(u"token_type"_s, m_tokenTypes));
    LW_CHECK(find(u"embeddings.LayerNorm"_s, {width}, m_weights.inputNorm));
    for (int number = 0; number < m_weights.layerCount; ++number) {
        bert::Layer &layer = m_layers.emplace_back();
        const QString name = u"encoder.layer.%1.%2"_s.arg(number);
        LW_CHECK(find(name.arg(u"attention.self.query"), {width, width}, layer.query));
        LW_CHECK(find(name.arg(u"attention.self.key"), {width, width}, layer.key));
        LW_CHECK(find(name.arg(u"attention.self.value"), {width, width}, layer.value));
        LW_CHECK(find(name.arg(u"attention.output.dense"), {width, width}, layer.attentionOutput));
        LW_CHECK(find(name.arg(u"attention.output.LayerNorm"), {width}, layer.attentionNorm));
        LW_CHECK(find(name.arg(u"intermediate.dense"), {inner, width}, layer.intermediate));
        LW_CHECK(find(name.arg(u"output.dense"), {width, inner}, layer.output));
        LW_CHECK(find(name.arg(u"output.LayerNorm"), {width}, layer.outputNorm));
    }
    m_weights.layers = m_layers.data();
    return {};
}

bool BertModel::hasAvx2()
{
#ifdef LOREWRIGHT_AVX2
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return false;
#endif
}

std::vector<Embedding> BertModel::run(std::span<const std::vector<int>> texts,
                                      Instructions instructions) const
{
    std::vector<int> tokens;
    std::vector<int> starts = {0};
    for (const std::vector<int> &text : texts) {
        tokens.insert(tokens.end(), text.begin(), text.end());
        starts.push_back(int(tokens.size()));
    }
    std::vector<float> means(texts.size() * size_t(m_weights.width));
    const auto pass = instructions == Instructions::Best && hasAvx2() ? bert::runAvx2 : bert::runPortable;
    pass(m_weights, {tokens.data(), starts.data(), int(texts.size())}, means.data());

    std::vector<Embedding> vectors;
    for (auto start = means.begin(); start != means.end(); start += m_weights.width)
        vectors.emplace_back(start, start + m_weights.width);
    return vectors;
}

} // namespace lorewright
