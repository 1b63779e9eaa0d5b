#pragma once

#include "core/Json.h"
#include "support/Fixtures.h"

namespace lorewright::test {

/// Runs the real lorewright-cli in a folder of its own, on a library there. The folder starts with
/// coast.json.
struct Terminal {
    struct Outcome {
        int code = -1;
        QString out;
        QString err;

        Json json() const;
    };

    Terminal();
    Outcome run(const QString &arguments, const QString &library = u"world"_s) const;
    /// Gives only the exit code, and sets no limits. ThreadSanitizer loses track of the threads that run
    /// while QProcess forks.
    int runBesideThreads(const QString &arguments, const QString &library) const;

    TemporaryFolder folder;
    // Only Linux applies these three.
    qint64 memoryCap = 0; ///< In bytes of address space.
    qint64 fileSizeCap = 0;
    bool obeysPermissions = false; ///< Even when root runs it.
};

} // namespace lorewright::test
