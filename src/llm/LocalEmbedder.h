#pragma once

#include "llm/Download.h"
#include "llm/bert/BertModel.h"
#include "llm/bert/WordPiece.h"

namespace lorewright {

/// Runs a sentence-transformers model inside the program.
class LocalEmbedder final : public Embedder
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::LocalEmbedder)

public:
    /// The folder has config.json, tokenizer.json and model.safetensors.
    static Result<std::unique_ptr<LocalEmbedder>> load(const QString &folder, int threads = 1);
    /// Those of all-MiniLM-L6-v2, on Hugging Face or on the mirror that HF_ENDPOINT names.
    static QList<RemoteFile> builtInFiles();
    static constexpr QLatin1StringView builtInName{"all-MiniLM-L6-v2"};

    QString name() const override { return m_name; }
    double loadOf(const QString &text) const override;
    bool understands(const QString &text) const override;
    Result<std::vector<Embedding>> embed(const QStringList &texts, const Progress &progress) override;

    const WordPiece &tokenizer() const { return m_tokenizer; }

private:
    QString m_name;
    WordPiece m_tokenizer;
    std::unique_ptr<BertModel> m_model;
    size_t m_longestInput = 0;
    int m_threads = 1;
};

} // namespace lorewright
