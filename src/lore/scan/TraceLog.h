#pragma once

#include "lore/Conversation.h"
#include "lore/scan/CompiledBook.h"

#include <QHash>

namespace lorewright {

/// Gathers the decisions of a scan, one for each entry.
class TraceLog
{
public:
    /// A later pass overrules an earlier one, unless the entry had got further in that.
    void record(TraceItem item);
    /// Reports that a regular expression used up its budget. Repeats are ignored.
    void recordExhausted(const EntryLabel &entry, const QString &key);
    /// Reports the keys of enabled entries that do not work as the regular expressions they look like.
    void recordKeyFaults(const CompiledBook &book, const KeyIndex &keys);

    /// Reports it once if the book has entries that activate by meaning, and the turn has none.
    void recordSkippedMeaning(const CompiledBook &book, const Turn &turn);
    /// Fills in the trace and the problems.
    void moveInto(ScanResult &result) &&;

private:
    QList<TraceItem> m_activated;
    QList<TraceItem> m_refused;
    QHash<EntryId, qsizetype> m_refusals;
    QList<KeyProblem> m_problems;
};

} // namespace lorewright
