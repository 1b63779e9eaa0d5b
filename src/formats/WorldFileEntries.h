#pragma once

#include "core/JsonFwd.h"
#include "core/Progress.h"
#include "formats/Report.h"

namespace lorewright {

enum class Reading {
    Repairing,          ///< For an import: wrong types are converted and reported.
    AsSillyTavernScans, ///< For a scenario: the entries are taken as they are.
};

/// Reads the "entries" of a SillyTavern world file. Missing and null fields stay so.
Result<QList<Entry>> readWorldEntries(const Json &entries, Reading reading, Report &report,
                                      const Progress &progress = {});

Json writeWorldEntries(const QList<Entry> &entries, Report &report);

} // namespace lorewright
