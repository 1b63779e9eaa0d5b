#include "ui/books/SortedEntries.h"

namespace lorewright {

SortedEntries::SortedEntries(QList<EntrySummary> entries, EntrySort sort, Profile profile)
    : m_sort(sort)
    , m_profile(profile)
    , m_order(sort.apply(entries, profile))
{
    // The window goes through them row by row, which is several times quicker if they lie that way.
    // The spare room lets it add some without moving them all.
    m_entries.reserve(entries.size() + entries.size() / 16);
    for (int &entry : m_order)
        m_entries.append(std::move(entries[std::exchange(entry, int(m_entries.size()))]));
    index();
}

void SortedEntries::index()
{
    m_indexes.clear();
    m_indexes.reserve(m_entries.size());
    for (int at = 0; at < m_entries.size(); ++at)
        m_indexes.insert(m_entries.at(at).id, at);
}

void SortedEntries::remove(const QSet<EntryId> &ids)
{
    std::vector<int> newIndexes;
    newIndexes.reserve(m_order.size());
    int kept = 0;
    for (const EntrySummary &entry : std::as_const(m_entries))
        newIndexes.push_back(ids.contains(entry.id) ? -1 : kept++);
    for (int &entry : m_order)
        entry = newIndexes[size_t(entry)];
    std::erase(m_order, -1);
    m_entries.removeIf([&](const EntrySummary &entry) { return ids.contains(entry.id); });
    index();
}

void SortedEntries::update(const QSet<EntryId> &changed, const QList<EntrySummary> &fresh)
{
    QSet<EntryId> gone = changed;
    for (const EntrySummary &entry : fresh)
        gone.remove(entry.id);
    if (std::ranges::any_of(gone, [this](EntryId id) { return m_indexes.contains(id); }))
        remove(gone);

    std::vector<int> unplaced;
    for (const EntrySummary &entry : fresh) {
        if (const int known = indexOf(entry.id); known < 0) {
            unplaced.push_back(int(m_entries.size()));
            m_indexes.insert(entry.id, unplaced.back());
            m_entries.append(entry);
        } else if (!m_sort.keepsPlace(std::exchange(m_entries[known], entry), entry)) {
            unplaced.push_back(known);
        }
    }
    if (unplaced.empty())
        return;
    std::ranges::sort(unplaced);
    std::erase_if(m_order, [&](int entry) { return std::ranges::binary_search(unplaced, entry); });
    m_sort.merge(m_order, std::move(unplaced), m_entries, m_profile);
}

} // namespace lorewright
