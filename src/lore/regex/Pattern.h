#pragma once

#include "lore/keys/SearchText.h"

#include <QHash>
#include <QStringList>

#include <memory>

namespace lorewright {

/// How long a search may take before it gives up, where it is not sure to be fast.
enum class Patience { Full, Little };

/// What the groups of one match took.
struct RegexGroups {
    QStringList texts;           ///< By number, from 0 for the whole match.
    QHash<QString, int> numbers; ///< Of those that have names.
};

/// A compiled regular expression. Immutable, so threads can share it.
class Pattern
{
public:
    Pattern() = default;
    virtual ~Pattern() = default;
    Q_DISABLE_COPY_MOVE(Pattern)

    /// The first match that starts at or after `from`; the text before that still counts as context.
    virtual Search search(const SearchText &text, qsizetype from, Patience patience) const = 0;

    /// Of the match that search() finds from there.
    virtual RegexGroups groupsAt(const SearchText &, qsizetype) const { return {}; }
    /// Strings of which every match holds at least one, ignoring case; nullopt if there are none such.
    virtual std::optional<QStringList> requiredText() const = 0;
};

} // namespace lorewright
