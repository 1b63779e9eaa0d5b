#include "ui/books/EntrySort.h"

#include "core/Unicode.h"

#include <numeric>

namespace lorewright {

namespace {

using Key = EntrySort::Key;

QString textOf(const EntrySummary &entry, Key key)
{
    return key == Key::Title ? entry.name : entry.keys.value(0);
}

/// A strict order on indexes into `entries`. `textPrecedes` compares two of them by their texts.
template<class TextOrder>
auto orderOf(EntrySort sort, const QList<EntrySummary> &entries, Profile profile, TextOrder textPrecedes)
{
    const auto less = [=, &entries](int a, int b) {
        switch (sort.key) {
        case Key::Order:
            return precedesInPrompt(entries[a], entries[b], profile);
        case Key::Title:
        case Key::Keys:
            return textPrecedes(a, b);
        case Key::Tokens:
            return estimateTokens(profile, entries[a].size) < estimateTokens(profile, entries[b].size);
        case Key::Enabled:
            return entries[a].enabled && !entries[b].enabled;
        case Key::Uid:
            break;
        }
        return entries[a].uid < entries[b].uid;
    };
    const auto precedes = [=](int a, int b) {
        return sort.direction == Qt::AscendingOrder ? less(a, b) : less(b, a);
    };
    // Equals stay in the file's order.
    return [=, &entries](int a, int b) {
        return std::pair(entries[a].place, a) < std::pair(entries[b].place, b) ? !precedes(b, a)
                                                                               : precedes(a, b);
    };
}

} // namespace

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
    std::vector<QCollatorSortKey> texts;
    if (key == Key::Title || key == Key::Keys) {
        const QCollator collator = unicode::naturalCollator();
        texts.reserve(sorted.size());
        for (const EntrySummary &entry : entries)
            texts.push_back(collator.sortKey(textOf(entry, key)));
    }
    std::ranges::stable_sort(sorted, orderOf(*this, entries, profile, [&](int a, int b) {
                                 return texts[size_t(a)] < texts[size_t(b)];
                             }));
    return sorted;
}

void EntrySort::merge(std::vector<int> &sorted, std::vector<int> more, const QList<EntrySummary> &entries,
                      Profile profile) const
{
    const QCollator collator = unicode::naturalCollator();
    const auto precedes = orderOf(*this, entries, profile, [&](int a, int b) {
        return collator(textOf(entries[a], key), textOf(entries[b], key));
    });
    std::ranges::stable_sort(more, precedes);
    // Unlike std::merge, this compares only a few of the many.
    std::vector<int> merged;
    merged.reserve(sorted.size() + more.size());
    auto next = sorted.begin();
    for (const int entry : more) {
        const auto place = std::lower_bound(next, sorted.end(), entry, precedes);
        merged.insert(merged.end(), std::exchange(next, place), place);
        merged.push_back(entry);
    }
    merged.insert(merged.end(), next, sorted.end());
    sorted = std::move(merged);
}

} // namespace lorewright
