#pragma once

#include "core/Progress.h"
#include "lore/Book.h"
#include "lore/EntryValues.h"
#include "lore/scan/ScanResult.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lorewright {

struct ReplaceQuery {
    QString find;
    QString replacement; ///< With `isRegex`, $1 to $9 stand for groups, $& for the match and $$ for a dollar
                         ///< sign.
    bool matchesCase = false;
    bool wholeWords = false;
    bool isRegex = false;
    EntryFieldList fields; ///< Texts and lists of texts.
};

/// One place that a query finds.
struct TextHit {
    EntryLabel entry;
    const EntryField *field = nullptr;
    qsizetype item = 0; ///< In a list, such as the keys.
    QString text;       ///< The whole text or item, as it was found.
    Span span;
    QString replacement;
};

class Replacement
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Replacement)

public:
    static constexpr qsizetype mostHits = 100'000;

    /// Fails if the pattern is not valid.
    static Result<Replacement> compile(const ReplaceQuery &query);

    /// Adds an entry's hits. Fails if they get too many, or the pattern runs away.
    Result<> find(const BookInfo &book, const Entry &entry, QList<TextHit> &hits) const;

    /// Replaces hits of this entry, which must be in the order found. A key that ends up empty is removed.
    /// It is an ErrorKind::Conflict if one of the texts has changed since.
    static Result<> apply(std::span<const TextHit> hits, Entry &entry);

private:
    QString replacementFor(const QRegularExpressionMatch &match) const;

    ReplaceQuery m_query;
    QRegularExpression m_pattern;
};

} // namespace lorewright
