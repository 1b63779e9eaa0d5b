#include "lore/tokens/TokenCounter.h"

#include "lore/tokens/Tokenizer.h"

namespace lorewright {

qint64 TokenCounter::count(const QString &text) const
{
    return tokenizer ? std::ssize(tokenizer->encode(text)) : estimateTokens(profile, TextSize::of(text));
}

QString TokenCounter::label() const
{
    return tokenizer ? tr("exact") : tr("estimate");
}

QString TokenCounter::describe() const
{
    return tokenizer ? tr("Tokens are counted exactly, with the tokenizer “%1”.").arg(tokenizer->name())
                     : describeTokenEstimate(profile);
}

} // namespace lorewright
