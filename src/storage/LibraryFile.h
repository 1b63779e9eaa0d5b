#pragma once

#include "storage/Database.h"

#include <QLockFile>

namespace lorewright {

/// Why SQLite should not be let near a path, if there is a reason. A missing file is one only if it is
/// needed.
Result<> checkLibraryPath(const QString &path, bool mustExist);

/// Keeps Library::open() away from a library while its file is replaced.
class RestoreLock
{
public:
    explicit RestoreLock(const QString &library);

    /// Waits a while for another that holds it.
    Result<> take();
    /// For one who opens the library: the same, without keeping it. It costs nothing unless it is held.
    static Result<> waitFor(const QString &library);

private:
    QString m_library;
    QLockFile m_file;
};

/// A bare connection to a file that exists and is a library that this build reads. Nothing is upgraded.
Result<std::unique_ptr<Database>> openLibraryFile(const QString &path);

/// Writes a compact copy of one state of a library, while others go on using it. The copy is on the disk
/// before it gets its name, which must be free.
Result<> copyLibrary(const QString &library, const QString &target);

} // namespace lorewright
