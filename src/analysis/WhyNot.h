#pragma once

#include "analysis/BoundBook.h"
#include "analysis/Reason.h"

namespace lorewright {

/// Explains any entry's part in one scan. Where the engine decided, its trace is the answer; where the entry
/// never came up, the same matcher looks for what went wrong. Each remedy is tried on a copy of the book.
class WhyNot
{
public:
    /// `result` is setup.scan(turn, seed).
    WhyNot(ScanSetup setup, Turn turn, int seed, ScanResult result);

    enum class Remedies { Tried, Untried };

    /// Nullopt if none of the books has the entry.
    std::optional<Reason> explain(EntryId id, Remedies remedies = Remedies::Tried) const;
    /// See NearMisses::likelyAccidents().
    QList<Reason> nearMisses() const;

private:
    Reason decided(const BoundBook &book, int row, const TraceItem &item) const;
    qint64 budgetFor(const BoundBook &book, EntryId id) const;
    Reason overBudget(const BoundBook &book, int row, const TraceItem &item) const;
    Reason passedOver(const BoundBook &book, int row) const;
    std::optional<Reason> notPulledIn(const BoundBook &book, int row) const;
    void tryRemedies(Reason &reason) const;

    ScanSetup m_setup;
    Turn m_turn;
    int m_seed;
    ScanResult m_result;
};

} // namespace lorewright
