#pragma once

#include "analysis/BoundBook.h"
#include "core/Progress.h"

namespace lorewright {

/// Which entries of a book pull in which others by recursion, because their content has the other's key.
/// It leaves chance, timers, groups and the budget aside. Entries are addressed by their rows.
class LinkGraph
{
public:
    struct Link {
        int from = 0;
        int to = 0;
        QString key;
        bool needsSecondaryKey = false; ///< So the key alone is not enough, and no chain follows this link.
    };

    /// All that one entry pulls in, step by step.
    struct Chain {
        struct Step {
            Link link;
            int depth = 1;
        };

        QList<Step> steps; ///< Each entry once, by its shortest way, and the nearest first.
        qint64 tokens = 0; ///< With those of the entry at the start.
    };

    static Result<LinkGraph> of(BoundBook book, const Progress &progress = {});

    const BoundBook &book() const { return m_book; }
    qint64 tokensOf(int row) const { return m_tokens[size_t(row)]; }
    QList<Link> from(int row) const;
    QList<Link> to(int row) const;
    /// How many keys of other entries its content has.
    qsizetype keysIn(int row) const { return std::ssize(m_mentions[size_t(row)]); }
    /// How many steps of recursion the settings allow; nullopt for any number.
    std::optional<int> mostSteps() const;
    Chain chainFrom(int row) const;
    /// Up to `most` entries that pull in more than `reach` others, those with the most links first.
    std::vector<int> hubs(size_t reach, size_t most) const;

private:
    /// A key with one way of comparing it, and the entries that have it so. Links go through these, since a
    /// key that thousands of entries share would otherwise make millions.
    struct Trigger {
        int key = 0;
        MatchOptions options;
        std::vector<int> rows;
        std::vector<int> mentionedBy;
    };

    struct Hop {
        int from = 0;
        int to = 0;
        int trigger = 0;
        int depth = 0;
    };

    explicit LinkGraph(BoundBook book);
    bool canBePulledIn(int row) const;
    Link link(int source, int target, const Trigger &trigger) const;
    /// Breadth first, to the entries that are not yet `reached`.
    std::vector<Hop> walk(int row, std::vector<bool> reached) const;

    BoundBook m_book;
    std::vector<Trigger> m_triggers;
    std::vector<std::vector<int>> m_triggersOfKeys;
    std::vector<std::vector<int>> m_mentions; ///< By row: the triggers that its content has.
    std::vector<qint64> m_tokens;
    std::vector<bool> m_needsSecondaryKey;
};

/// A place in a text that has another entry's key.
struct Mention {
    Span span;
    QList<EntryLabel> entries;
};

/// From left to right. Of keys that overlap, the longest counts.
QList<Mention> findMentions(const BoundBook &book, const QString &text, EntryId except);

} // namespace lorewright
