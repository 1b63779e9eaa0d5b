#include "search/vectors/Likeness.h"

#include "core/Literals.h"

namespace lorewright {

QStringList ModelSignature::texts()
{
    return {u"The ferry leaves at dawn."_s, u"Knead the dough, then let it rise."_s,
            u"Our quarterly taxes are overdue."_s, u"A violin has four strings."_s};
}

ModelSignature ModelSignature::of(const std::vector<Embedding> &ofTexts)
{
    double sum = 0;
    int pairs = 0;
    for (size_t first = 0; first < ofTexts.size(); ++first) {
        for (size_t second = 0; second < first; ++second, ++pairs)
            sum += cosine(ofTexts[first], ofTexts[second]);
    }
    return {ofTexts.front(), std::clamp(sum / pairs, 0.0, 0.95)};
}

bool ModelSignature::isSameModel(const Embedding &otherProbe) const
{
    // Batching and quantised weights move a vector a little.
    return cosine(probe, otherProbe) > 0.97;
}

} // namespace lorewright
