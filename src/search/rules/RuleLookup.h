#pragma once

#include "search/rules/RuleCorpus.h"

namespace lorewright {

/// The answer to a request for one thing by its name.
struct NameLookup {
    QList<RuleId> found;      ///< Several for the forms of a shapechanger, or where sources each have one.
    QStringList nearNames;    ///< If nothing was found.
    bool isCorrected = false; ///< It took the name for a slip.
};

/// By the exact name apart from case and punctuation, and else by a spelling that can hardly be another name.
NameLookup lookUpName(const RuleCorpus &corpus, RuleCategory category, const QString &name);

} // namespace lorewright
