#pragma once

#include "ui/books/EntrySort.h"

#include <QHash>
#include <QSet>

namespace lorewright {

/// The summaries of a book in one sort. Any thread can make it, and a change sorts only what it touches.
class SortedEntries
{
public:
    SortedEntries() = default;
    SortedEntries(QList<EntrySummary> entries, EntrySort sort, Profile profile);

    EntrySort sort() const { return m_sort; }
    Profile profile() const { return m_profile; }
    /// In no particular order.
    const QList<EntrySummary> &all() const { return m_entries; }
    /// Indexes into all().
    const std::vector<int> &order() const { return m_order; }
    /// In all(); negative if it is not there.
    int indexOf(EntryId id) const { return m_indexes.value(id, -1); }

    /// `fresh` has those of `changed` that are in the book now. The others that stay keep their indexes
    /// unless some go.
    void update(const QSet<EntryId> &changed, const QList<EntrySummary> &fresh);

private:
    void remove(const QSet<EntryId> &ids);
    void index();

    QList<EntrySummary> m_entries;
    EntrySort m_sort;
    Profile m_profile = Profile::SillyTavern;
    std::vector<int> m_order;
    QHash<EntryId, int> m_indexes;
};

} // namespace lorewright
