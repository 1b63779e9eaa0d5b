#pragma once

#include "core/Progress.h"
#include "formats/SourceDocument.h"
#include "formats/mapping/EntryMapping.h"

namespace lorewright {

/// Reads items into entries. Each keeps whatever of its item the mapping would not write again.
Result<QList<Entry>> readMappedEntries(const EntryMapping &mapping, const std::vector<SourceEntry> &items,
                                       Report &report, const Progress &progress = {});

/// Writes entries as an array of items, and reports all that reading them back would not give.
Json writeMappedEntries(const EntryMapping &mapping, const QList<Entry> &entries, Report &report);

} // namespace lorewright
