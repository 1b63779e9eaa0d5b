#pragma once

#include "search/FoundBy.h"
#include "search/rules/RuleQuestion.h"

namespace lorewright {

struct RuleHit {
    RuleSummary rule;
    FoundBy foundBy;
    double score = 0;
    double coverage = 0; ///< How much of the question's weight its words have, from 0 to 1.
};

/// The best first, in a repeatable order. `likenesses` are those of the rules that have vectors; see FoundBy.
Result<QList<RuleHit>> rankRules(const Library &library, RuleCorpus &corpus, const RuleQuestion &question,
                                 const RuleFilter &filter, const QHash<qint64, double> &likenesses,
                                 qsizetype limit);

QList<RuleId> rowsOf(const QList<RuleHit> &hits);

} // namespace lorewright
