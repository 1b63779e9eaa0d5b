#pragma once

#include "analysis/BoundBook.h"
#include "analysis/Reason.h"

namespace lorewright {

/// Looks for places where a chat has an entry's key, but not in a way that counts.
class NearMisses
{
public:
    /// The book must outlive this.
    NearMisses(const BoundBook &book, const Turn &turn);

    /// For an entry whose keys the scan did not find. Its remedies are not tried yet.
    std::optional<Reason> of(int row) const;
    /// The entries that only a plural or a look-alike spelling keeps out, which the author hardly intends.
    QList<Reason> likelyAccidents(const ScanResult &result, qsizetype most) const;

private:
    struct Line {
        int message = 0;
        int age = 0;
        SearchText text;
    };
    struct Place {
        const Line *line = nullptr;
        Span span;

        QString text() const { return line->text.raw().mid(span.start, span.length); }
    };

    std::span<const Line> read(int row) const;
    static std::optional<Place> find(const Key &key, MatchOptions options, std::span<const Line> lines);
    Reason reasonAt(int row, Reason::Kind kind, const Place &place, const QString &sentence,
                    const QList<Fix> &fixes) const;
    Fix addKey(int row, const QString &key) const;
    Fix deepen(int row, int age) const;

    std::optional<Reason> anchored(int row, const Key &key) const;
    std::optional<Reason> otherForm(int row, const Key &key) const;
    std::optional<Reason> wrongCase(int row, const Key &key) const;
    std::optional<Reason> tooOld(int row, const Key &key) const;
    std::optional<Reason> insideWord(int row, const Key &key) const;
    std::optional<Reason> severalWays(int row, const Key &key) const;
    std::optional<Reason> hidden(int row, const Key &key) const;

    const BoundBook &m_book;
    std::vector<Line> m_visible; ///< The newest first.
    std::vector<Line> m_hidden;
};

} // namespace lorewright
