#pragma once

#include "core/Literals.h"
#include "lore/Conversation.h"
#include "lore/scan/ScanSettings.h"

namespace lorewright::test {

/// What make_workload.py has written into a folder, and how it is to be scanned.
struct Workload {
    QString folder;

    QString bookPath() const { return folder + u"/book.json"_s; }
    QString chatPath() const { return folder + u"/chat.json"_s; }
    /// The window's steps leave it there, with the book in it.
    QString libraryPath() const { return folder + u"/start.lorewright"_s; }

    static constexpr int scans = 20;
    static constexpr int messagesBetweenScans = 10;
    static ScanSettings settings(Profile profile = Profile::SillyTavern)
    {
        return {profile, {.scanDepth = 4, .maxRecursionSteps = 3, .maxContext = 32768}};
    }
};

/// Fails if the wrong entries activate.
void reportScans(const Workload &workload);
/// The three figures that tldw_chatbook states for the classic rules.
void reportClassicFigures(const Workload &workload);

/// These two print a line for each figure: its name, value, unit and longest stall, with tabs between.
void runWindowSteps(const Workload &workload);
void runStart(const Workload &workload, qint64 startedAt);

} // namespace lorewright::test
