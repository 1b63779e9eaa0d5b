#pragma once

#include "lore/scan/Scanner.h"

namespace lorewright {

/// The settings that books can have a say in, as they come out for a scan.
struct ScanLimits {
    int depth = 0; ///< As its profile counts it: `classic` reads one message more.
    std::optional<qint64> budget;
    bool recursive = false;

    static constexpr int classicRecursionPasses = 3;

    static ScanLimits of(const QList<AttachedBook> &books, const SillyTavernSettings &settings);
    static ScanLimits of(const QList<AttachedBook> &books, const ClassicSettings &settings);
    static ScanLimits of(const QList<AttachedBook> &books, const ScanSettings &settings);

    bool operator==(const ScanLimits &) const = default;
};

} // namespace lorewright
