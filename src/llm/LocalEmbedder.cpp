#include "llm/LocalEmbedder.h"

#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"

#include <QDir>
#include <QRegularExpression>

#include <atomic>
#include <thread>

namespace lorewright {

Result<std::unique_ptr<LocalEmbedder>> LocalEmbedder::load(const QString &folder, int threads)
{
    for (const QString &name : {u"config.json"_s, u"tokenizer.json"_s, u"model.safetensors"_s}) {
        if (!QDir(folder).exists(name))
            return failure(
                aboutFile(folder, {ErrorKind::Input, tr("There is no %1 here. A model’s folder has "
                                                        "config.json, tokenizer.json and model.safetensors.")
                                                         .arg(name)}));
    }
    auto embedder = std::make_unique<LocalEmbedder>();
    embedder->m_name = QDir(folder).dirName();
    embedder->m_threads = threads;
    LW_TRY(embedder->m_model, BertModel::load(folder));

    const QString path = folder + u"/tokenizer.json"_s;
    Result<WordPiece> tokenizer = readFile(path).and_then(json::parse).and_then(WordPiece::fromJson);
    if (tokenizer && tokenizer->highestId() >= embedder->m_model->vocabularySize())
        tokenizer = failure(ErrorKind::Input, tr("It has more tokens than the model."));
    if (!tokenizer)
        return failure(aboutFile(path, tokenizer.error()));
    embedder->m_tokenizer = std::move(*tokenizer);

    constexpr int trainedLength = 256; // As far as sentence-transformers lets all-MiniLM-L6-v2 read.
    embedder->m_longestInput = size_t(std::min(trainedLength, embedder->m_model->longestInput()));
    return embedder;
}

QList<RemoteFile> LocalEmbedder::builtInFiles()
{
    const QUrl folder(qEnvironmentVariable("HF_ENDPOINT", u"https://huggingface.co"_s)
                      + u"/sentence-transformers/%1/resolve/main/"_s.arg(builtInName));
    const auto file = [&](const QString &name, qint64 size, const char *sha256) {
        return RemoteFile{folder.resolved(QUrl(name)).adjusted(QUrl::NormalizePathSegments), sha256, size};
    };
    return {file(u"config.json"_s, 612, "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41"),
            file(u"tokenizer.json"_s, 466'247,
                 "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
            file(u"model.safetensors"_s, 90'868'376,
                 "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db")};
}

double LocalEmbedder::loadOf(const QString &text) const
{
    return double(m_tokenizer.encode(text).size()) / double(m_longestInput - 2);
}

bool LocalEmbedder::understands(const QString &text) const
{
    constexpr int englishVocabulary = 30'522;
    if (m_model->vocabularySize() != englishVocabulary)
        return true;
    // It spells other scripts letter by letter, so that all texts in one of them look alike.
    const auto letters = std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
    const auto latinLetters =
        std::ranges::count_if(text, [](QChar c) { return c.script() == QChar::Script_Latin; });
    static const QRegularExpression word(uR"(\p{Latin}{3,})"_s);
    for (auto words = word.globalMatch(text); 2 * latinLetters > letters && words.hasNext();) {
        constexpr size_t fewestLettersPerToken = 3;
        if (const QString each = words.next().captured();
            size_t(each.size()) >= fewestLettersPerToken * m_tokenizer.encode(each).size())
            return true;
    }
    return false;
}

Result<std::vector<Embedding>> LocalEmbedder::embed(const QStringList &texts, const Progress &progress)
{
    // Enough for the products to run at full speed, and little enough to stop soon and to stay in the cache.
    constexpr size_t batchTokens = 384;
    std::vector<std::vector<int>> inputs;
    std::vector<size_t> batchStarts;
    size_t filled = batchTokens;
    for (const QString &text : texts) {
        if (filled >= batchTokens) {
            batchStarts.push_back(inputs.size());
            filled = 0;
        }
        filled += inputs.emplace_back(m_tokenizer.encodeInput(text, m_longestInput)).size();
    }
    const size_t batches = batchStarts.size();
    batchStarts.push_back(inputs.size());

    std::vector<Embedding> vectors(inputs.size());
    std::atomic<size_t> next = 0;
    const auto work = [&] {
        for (size_t batch = next++; batch < batches && !progress.isCancelled(); batch = next++) {
            const size_t start = batchStarts[batch];
            std::ranges::move(m_model->run(std::span(inputs).subspan(start, batchStarts[batch + 1] - start)),
                              vectors.begin() + qsizetype(start));
        }
    };
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min(size_t(m_threads), batches))
            helpers.emplace_back(work);
        work();
    }
    LW_CHECK(progress.advance(1, 1));
    if (!std::ranges::all_of(vectors, normalize))
        return failure(ErrorKind::Input,
                       tr("The model “%1” gives no usable vectors. Its weights may be damaged.").arg(m_name));
    return vectors;
}

} // namespace lorewright
