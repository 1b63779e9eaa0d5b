#pragma once

#include "llm/Embedder.h"

namespace lorewright {

/// Likeness is the cosine of two vectors, scaled so that unrelated texts get 0 whatever the model. From here
/// on texts count as being about the same thing.
inline constexpr double leastLikeness = 0.3;

/// Tells a model from others by what it makes of a fixed text, since a server can run any under one name.
struct ModelSignature {
    Embedding probe;
    double unrelatedCosine = 0;

    /// The first of them is the probe. Their subjects have nothing in common.
    static QStringList texts();
    static ModelSignature of(const std::vector<Embedding> &ofTexts);

    bool isSameModel(const Embedding &otherProbe) const;
    double likenessAt(double cosine) const { return (cosine - unrelatedCosine) / (1 - unrelatedCosine); }
};

} // namespace lorewright
