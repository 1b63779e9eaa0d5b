#pragma once

#include "lore/keys/Key.h"
#include "lore/scan/ScanResult.h"

namespace lorewright {

/// A stretch of scanned text that remembers where its pieces came from.
class TextPart
{
public:
    struct Piece {
        qsizetype start = 0;
        TextSource source;
        /// For a message: its text as the author sees it, and the offset in it at which this piece starts.
        QString original;
        qsizetype originalStart = 0;
    };

    /// Collects pieces, which are joined with line breaks.
    class Builder
    {
    public:
        void add(QStringView text, TextSource source);
        void addMessage(const QString &text, TextSource source);
        TextPart take() && { return {std::move(m_text), std::move(m_pieces)}; }

    private:
        QString m_text;
        QList<Piece> m_pieces;
    };

    TextPart(QString text, QList<Piece> pieces)
        : m_text(std::move(text))
        , m_pieces(std::move(pieces))
    {}

    const SearchText &text() const { return m_text; }
    bool isChat() const { return !m_pieces.isEmpty() && m_pieces.last().source.message >= 0; }

    /// Its messages and other texts, from the top.
    QList<Span> passages() const;
    /// Says where a match at `span` of this text came from.
    KeyMatch describe(const Key &key, Span span) const;

private:
    SearchText m_text;
    QList<Piece> m_pieces;
};

/// The most occurrences of one key that a trace lists for one entry.
inline constexpr qsizetype mostOccurrencesTraced = 50;

} // namespace lorewright
