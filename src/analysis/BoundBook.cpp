#include "analysis/BoundBook.h"

#include "core/Unicode.h"

namespace lorewright {

BoundBook::BoundBook(const ScanSetup &setup, BookId id)
    : m_book(setup.find(id))
    , m_settings(setup.settings)
    , m_limits(setup.limits())
    , m_macros(setup.participants)
    , m_keys(m_book->keysFor(m_macros))
{}

MatchOptions BoundBook::optionsOf(int row) const
{
    // These questions are asked of whole books, so a runaway pattern gets little time.
    if (isClassic())
        return {entry(row).caseSensitive.value(), true, Patience::Little};
    return {entry(row).caseSensitive.valueOr(m_settings.sillyTavern.caseSensitive),
            entry(row).matchWholeWords.valueOr(m_settings.sillyTavern.matchWholeWords), Patience::Little};
}

bool BoundBook::needsKey(int row) const
{
    return isClassic() || (!entry(row).constant.value() && !m_book->decorators(row).activate);
}

bool BoundBook::needsSecondaryKey(int row) const
{
    const SecondaryLogic logic = isClassic() ? SecondaryLogic::AndAny : entry(row).secondaryLogic.value();
    return entry(row).selective.value() && !entry(row).secondaryKeys.value().isEmpty()
           && (logic == SecondaryLogic::AndAny || logic == SecondaryLogic::AndAll);
}

int BoundBook::messagesRead(int row) const
{
    if (isClassic())
        return std::clamp(m_limits.depth, 0, std::numeric_limits<int>::max() - 1) + 1;
    return std::max(0, entry(row).scanDepth.valueOr(m_limits.depth));
}

QString BoundBook::contentOf(int row) const
{
    const QString &content = entry(row).content.value();
    return isClassic() ? content : m_macros.expand(content.mid(m_book->decorators(row).contentStart));
}

qint64 BoundBook::tokensOf(int row) const
{
    return estimateTokens(m_settings.profile, TextSize::of(contentOf(row)));
}

Key BoundBook::compile(const QString &key) const
{
    const KeySpec spec = {unicode::trimmed(isClassic() ? key : m_macros.expand(key)).toString()};
    const std::optional<int> known = m_keys.numberOf(spec);
    return known ? m_keys.key(*known) : Key(spec, m_settings.profile);
}

std::optional<KeyMatch> BoundBook::firstMatch(int row, const SearchText &text) const
{
    for (const int number : m_book->primaryKeys(row)) {
        const Key &key = m_keys.key(number);
        if (const auto span = key.find(text, optionsOf(row)).found)
            return KeyMatch{key.text(), {}, *span};
    }
    return std::nullopt;
}

std::vector<int> BoundBook::keysToTry(const SearchText &text) const
{
    std::vector<int> numbers = m_keys.unfiltered();
    for (const KeyHit &hit : m_keys.hitsIn(text))
        numbers.push_back(hit.key);
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
}

} // namespace lorewright
