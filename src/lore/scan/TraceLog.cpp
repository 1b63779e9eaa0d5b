#include "lore/scan/TraceLog.h"

#include <QCoreApplication>
#include <QSet>

namespace lorewright {

void TraceLog::record(TraceItem item)
{
    if (item.verdict == Verdict::Activated) {
        m_activated.append(std::move(item));
    } else if (const auto known = m_refusals.constFind(item.entry.id); known == m_refusals.cend()) {
        m_refusals.insert(item.entry.id, m_refused.size());
        m_refused.append(std::move(item));
    } else if (m_refused[*known].verdict < item.verdict) {
        m_refused[*known] = std::move(item);
    }
}

void TraceLog::recordExhausted(const EntryLabel &entry, const QString &key)
{
    const auto same = [&](const KeyProblem &known) { return known.entry.id == entry.id && known.key == key; };
    if (std::ranges::any_of(m_problems, same))
        return;
    m_problems.append(
        {entry, key,
         QCoreApplication::translate("lorewright::TraceLog",
                                     "This regular expression took too long on this text, so it was "
                                     "stopped and counted as no match.")});
}

void TraceLog::recordKeyFaults(const CompiledBook &book, const KeyIndex &keys)
{
    for (const int number : keys.faulty()) {
        const Key &key = keys.key(number);
        for (const auto rows : {book.rowsWithPrimaryKey(number), book.rowsWithSecondaryKey(number)}) {
            for (const int row : rows) {
                if (!book.isOff(row))
                    m_problems.append({book.label(row), key.text(), key.fault()});
            }
        }
    }
}

void TraceLog::recordSkippedMeaning(const CompiledBook &book, const Turn &turn)
{
    const std::vector<int> &rows = book.rowsWithMeaning();
    const auto first = std::ranges::find_if(rows, [&](int row) { return !book.isOff(row); });
    if (first == rows.end() || (turn.meaning && turn.meaning->problem.isEmpty()))
        return;
    const QString notice =
        QCoreApplication::translate("lorewright::TraceLog", "Activation by meaning is skipped in this book.");
    m_problems.append(
        {book.label(*first), {}, turn.meaning ? notice + u' ' + turn.meaning->problem : notice});
}

void TraceLog::moveInto(ScanResult &result) &&
{
    QSet<EntryId> activated;
    for (const TraceItem &item : std::as_const(m_activated))
        activated.insert(item.entry.id);
    result.activatedCount = m_activated.size();
    result.trace = std::move(m_activated);
    // Those that came closest to activating are the most interesting.
    std::vector<TraceItem *> refused;
    for (TraceItem &item : m_refused) {
        if (!activated.contains(item.entry.id))
            refused.push_back(&item);
    }
    std::ranges::stable_sort(refused, std::greater(), &TraceItem::verdict);
    for (TraceItem *item : refused)
        result.trace.append(std::move(*item));
    result.problems = std::move(m_problems);
}

} // namespace lorewright
