#pragma once

#include "analysis/Replay.h"

namespace lorewright {

/// How often the conversations of a library have used one book.
struct BookUsage {
    int turns = 0;
    QHash<EntryId, int> activations = {};
};

struct BookStatistics {
    struct Row {
        EntryLabel entry;
        qint64 tokens = 0;
        int activations = 0;
    };

    QList<Row> entries; ///< In the book's order.
    qint64 entriesOn = 0;
    qint64 alwaysOn = 0;
    qint64 keys = 0;
    qint64 tokens = 0;
    qint64 alwaysOnTokens = 0;
    qint64 medianTokens = 0;
    qint64 largestTokens = 0;
    int turns = 0; ///< Of the real chats that were counted.

    static BookStatistics of(const CompiledBook &book);
    /// For a chat that really took place. What is tried out in the test bench is never counted.
    void count(const Replay &chat);
    void count(const BookUsage &usage);
    qsizetype unused() const;
    /// The totals, a line each.
    QString summary() const;
};

} // namespace lorewright
