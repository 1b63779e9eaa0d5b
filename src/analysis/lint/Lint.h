#pragma once

#include "analysis/LinkGraph.h"
#include "analysis/lint/Checks.h"

namespace lorewright {

struct Finding {
    Check check = Check::NoKeys;
    std::optional<EntryLabel> entry; ///< None if it is about the book or the settings.
    const EntryField *field = nullptr;
    QString message; ///< Without the entry's name.
    QList<Fix> fixes;
    bool muted = false;

    Level level() const { return levelOf(check); }
    /// With the entry's name.
    QString sentence() const;
};

/// Checks the entries that are on, under the settings of the graph's book. The chat is searched for plurals
/// and speakers' names. The findings are in the order of the checks, and then of the entries.
Result<QList<Finding>> lint(const LinkGraph &graph, const QList<Message> &chat = {},
                            const Progress &progress = {});

bool isMuted(Check check, const BookInfo &book, const Entry *entry);
/// Mutes a check for one entry, or for the whole book if `entry` is none.
Fix muting(Check check, EntryId entry);
/// Lets the check report the entry again, whichever way it was muted.
Fix unmuting(Check check, EntryId entry);

} // namespace lorewright
