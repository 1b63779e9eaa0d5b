#include "analysis/Accidents.h"

#include "lore/EntryValues.h"

namespace lorewright {

namespace {

bool lostMost(const std::vector<EntryPair> &pairs, const SharedEntry *EntryPair::*side)
{
    const auto shared = std::ranges::count_if(pairs, [](const EntryPair &pair) { return pair.common; });
    const auto gone =
        std::ranges::count_if(pairs, [side](const EntryPair &pair) { return pair.common && !(pair.*side); });
    constexpr qsizetype several = 5;
    return gone >= several ? 2 * gone > shared : gone == shared;
}

bool wentBack(const EntryPair &pair, const EntryField &field)
{
    const std::optional<Entry> &displaced = pair.common->displaced;
    return displaced && sameValue(pair.theirs->entry, *displaced, field)
           && !sameValue(pair.common->entry, *displaced, field);
}

bool isNews(const EntryPair &pair)
{
    if (!pair.common || !pair.theirs)
        return pair.theirs || (pair.common && !pair.common->isNewInFile);
    return std::ranges::any_of(allEntryFields(), [&](const EntryField &field) {
        return field.member != AnyEntryMember(&Entry::notes)
               && !sameValue(pair.common->entry, pair.theirs->entry, field) && !wentBack(pair, field);
    });
}

} // namespace

Accidents::Accidents(const std::vector<EntryPair> &pairs, bool fileHasDamagedEntries)
    : m_fileIsWiped(fileHasDamagedEntries || lostMost(pairs, &EntryPair::theirs))
    , m_bookIsWiped(lostMost(pairs, &EntryPair::mine))
    , m_fileHasNews(std::ranges::any_of(pairs, isNews))
    , m_fileLooksReplaced(std::ranges::any_of(pairs, [this](const EntryPair &pair) {
        return pair.mine && !pair.theirs && isWiped(pair) && !isReverted(pair);
    }))
{}

bool Accidents::isWiped(const EntryPair &pair) const
{
    return pair.common && (pair.common->held || (pair.mine ? m_fileIsWiped : m_bookIsWiped));
}

bool Accidents::isReverted(const EntryPair &pair) const
{
    return pair.common && !pair.theirs && pair.common->isNewInFile && (m_fileHasNews || pair.common->held);
}

bool Accidents::isReverted(const EntryPair &pair, const EntryField &field) const
{
    return pair.common && (m_fileHasNews || pair.common->held) && wentBack(pair, field);
}

} // namespace lorewright
