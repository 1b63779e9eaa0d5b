#pragma once

#include "formats/ChatLog.h"
#include "formats/InstalledSettings.h"
#include "services/Bench.h"

namespace lorewright {

/// What the test bench can load from an installation of SillyTavern.
struct BenchFile {
    std::optional<ChatLog> chat;
    std::optional<InstalledSettings> settings;

    /// Whether the file starts like a chat log, or is settings. It reads only small files whole.
    static bool recognises(const QString &path);
    /// Settings if it is those, and else a chat in any form that readChatLog() takes.
    static Result<BenchFile> read(const QString &path);

    /// Returns the names of the books that the file has active and the library lacks.
    QStringList applyTo(Bench &bench, const Library &library) const;
};

} // namespace lorewright
