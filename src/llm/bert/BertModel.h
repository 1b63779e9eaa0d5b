#pragma once

#include "llm/Embedder.h"
#include "llm/bert/BertPass.h"
#include "llm/bert/Safetensors.h"

#include <span>

namespace lorewright {

/// A BERT encoder with mean pooling, as sentence-transformers saves one. Any number of threads may run it.
class BertModel
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::BertModel)

public:
    enum class Instructions { Portable, Best };

    /// From the folder's config.json and model.safetensors.
    static Result<std::unique_ptr<BertModel>> load(const QString &folder);
    static bool hasAvx2();

    int vocabularySize() const { return m_vocabularySize; }
    int longestInput() const { return m_longestInput; }
    /// Each text is tokens within those two bounds. The results are not normalised.
    std::vector<Embedding> run(std::span<const std::vector<int>> texts,
                               Instructions instructions = Instructions::Best) const;

private:
    Result<> configure(const QString &path);
    Result<> findWeights();

    std::unique_ptr<Safetensors> m_tensors;
    std::vector<bert::Layer> m_layers;
    bert::Weights m_weights = {};
    int m_vocabularySize = 0;
    int m_longestInput = 0;
    int m_tokenTypes = 0;
};

} // namespace lorewright
