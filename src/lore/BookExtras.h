#pragma once

#include "lore/Conversation.h"
#include "lore/Folders.h"
#include "lore/scan/ScanSettings.h"

namespace lorewright {

/// A chat that must, or must not, activate certain entries of its book.
struct LoreTest {
    struct Expectation {
        QString tag;  ///< See Entry::testTag.
        QString name; ///< What the entry was called, for when it has gone.
        bool fires = true;

        bool operator==(const Expectation &) const = default;
    };

    QString name; ///< Unique in the book.
    // All that the scan depends on, so that the test has the same result on any computer.
    Turn turn;
    ScanSettings settings;
    Participants participants;
    int seed = 1;
    QList<Expectation> expectations;
    /// For one in a file that could not be read: why not, and its JSON, which is written back as it came.
    QString fault;
    QByteArray source;

    bool operator==(const LoreTest &) const = default;
};

/// What a book has only in Lorewright.
struct BookExtras {
    /// Those that were made or switched. A folder also exists as long as an entry names it.
    QList<Folder> folders;
    QList<LoreTest> tests;
    QStringList mutedChecks;

    bool operator==(const BookExtras &) const = default;
};

} // namespace lorewright
