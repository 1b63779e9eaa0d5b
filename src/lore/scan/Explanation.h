#pragma once

#include "lore/scan/ScanResult.h"

namespace lorewright {

/// Says in a sentence why an entry was admitted or refused.
QString explain(const TraceItem &item);
/// The same, without saying where its key was found.
QString explainBriefly(const TraceItem &item);
QString explain(const KeyProblem &problem);

// Names for scripts, which never change.
QString verdictId(Verdict verdict);
QString causeId(Cause cause);
QString sourceId(TextSource::Kind kind);

} // namespace lorewright
