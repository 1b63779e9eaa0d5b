#pragma once

#include "lore/keys/Key.h"

#include <QList>

namespace lorewright {

/// All that one entry is matched against, for what depends on where in it the keys are.
class ScannedText
{
public:
    /// `passages` are its messages and other texts, the newest first.
    ScannedText(const SearchText &text, QList<Span> passages)
        : m_text(text)
        , m_passages(std::move(passages))
    {}

    /// Whether `key` is at most so many words from one of `others`, in the same passage. Neighbours are one
    /// word apart.
    bool hasNear(const Key &key, const QList<const Key *> &others, MatchOptions options, int words) const;
    /// Those of the first regex among `keys` that matches, where it did so last.
    std::optional<RegexGroups> groupsOf(const QList<const Key *> &keys) const;

private:
    struct Occurrence {
        Span span;
        qsizetype passage = 0;
    };

    QList<Occurrence> occurrences(const std::function<Search(qsizetype from)> &find) const;

    const SearchText &m_text;
    QList<Span> m_passages;
};

} // namespace lorewright
