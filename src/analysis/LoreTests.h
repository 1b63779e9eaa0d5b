#pragma once

#include "analysis/ScanSetup.h"
#include "core/Progress.h"

namespace lorewright {

struct TestOutcome {
    struct Failure {
        EntryId entry; ///< None if it is no longer in the book.
        std::optional<qint64> uid;
        QString message;
    };

    QString test;
    QList<Failure> failures;

    bool passed() const { return failures.isEmpty(); }
};

/// Scans each test's chat against the book alone, with the test's own settings, even if the book is off.
Result<QList<TestOutcome>> runLoreTests(const std::shared_ptr<const CompiledBook> &book,
                                        const Progress &progress = {});

/// The entry that each tag stands for. Of copies with one tag, that is the first.
QHash<QString, EntryId> taggedEntries(const QList<Entry> &entries);

/// Its name, chat and expectations, a line each.
QString describe(const LoreTest &test);

} // namespace lorewright
