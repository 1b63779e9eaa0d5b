#pragma once

#include "lore/keys/SearchText.h"

namespace lorewright {

/// Where a text has the words of a query, in any of their forms, or words that start so.
QList<Span> placesOfQuery(const QString &text, const QString &query);
/// About `length` characters on one line, from where the text has most of those words, or else from its
/// start.
QString excerptFor(const QString &text, const QString &query, qsizetype length);

} // namespace lorewright
