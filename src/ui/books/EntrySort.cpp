#include "ui/books/EntrySort.h"

#include "core/Unicode.h"

#include <numeric>

namespace lorewright {

bool EntrySort::keepsPlace(const EntrySummary &before, const EntrySummary &after) const
{
    if (before.placement != after.placement)
        return false;
    switch (key) {
    case Key::Order:
        return before.order == after.order && before.place == after.place;
    case Key::Title:
        return before.name == after.name;
    case Key::Keys:
        return before.keys.value(0) == after.keys.value(0);
    case Key::Tokens:
        return before.size == after.size;
    case Key::Enabled:
        return before.enabled == after.enabled;
    case Key::Uid:
        break;
    }
    return before.uid == after.uid;
}

std::vector<int> EntrySort::apply(const QList<EntrySummary> &entries, Profile profile) const
{
    std::vector<int> sorted(size_t(entries.size()));
    std::iota(sorted.begin(), sorted.end(), 0);
    const auto sortBy = [&](auto less) {
        std::ranges::stable_sort(
            sorted, [&](int a, int b) { return direction == Qt::AscendingOrder ? less(a, b) : less(b, a); });
    };
    const auto sortByText = [&](auto textOf) {
        const QCollator collator = unicode::naturalCollator();
        std::vector<QCollatorSortKey> keys;
        keys.reserve(sorted.size());
        for (const EntrySummary &entry : entries)
            keys.push_back(collator.sortKey(textOf(entry)));
        sortBy([&](int a, int b) { return keys[size_t(a)] < keys[size_t(b)]; });
    };

    switch (key) {
    case Key::Order:
        sortBy([&](int a, int b) { return precedesInPrompt(entries[a], entries[b], profile); });
        break;
    case Key::Title:
        sortByText([](const EntrySummary &entry) { return entry.name; });
        break;
    case Key::Keys:
        sortByText([](const EntrySummary &entry) { return entry.keys.value(0); });
        break;
    case Key::Tokens:
        sortBy([&](int a, int b) {
            return estimateTokens(profile, entries[a].size) < estimateTokens(profile, entries[b].size);
        });
        break;
    case Key::Enabled:
        sortBy([&](int a, int b) { return entries[a].enabled && !entries[b].enabled; });
        break;
    case Key::Uid:
        sortBy([&](int a, int b) { return entries[a].uid < entries[b].uid; });
        break;
    }
    return sorted;
}

} // namespace lorewright
