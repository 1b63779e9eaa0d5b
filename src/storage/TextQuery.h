#pragma once

#include <QString>

namespace lorewright {

/// What a user typed into a search box, made safe for SQL. A row must hold every word.
struct TextQuery {
    /// For FTS5's MATCH: each word quoted, so that none is taken for syntax, and matching as a prefix.
    QString match;
    /// A JSON list of the words that the index cannot find: signs, and scripts without spaces.
    QString substrings;
    bool isEmpty = true;

    static TextQuery of(const QString &typed);
};

} // namespace lorewright
