#include "lore/scan/TextPart.h"

namespace lorewright {

void TextPart::Builder::add(QStringView text, TextSource source)
{
    if (!m_pieces.isEmpty())
        m_text += u'\n';
    m_pieces.append({m_text.size(), std::move(source)});
    m_text += text;
}

void TextPart::Builder::addMessage(const QString &text, TextSource source)
{
    add(text, std::move(source));
    m_pieces.last().original = text;
}

QList<Span> TextPart::passages() const
{
    QList<Span> spans;
    for (qsizetype at = 0, start = 0; at < m_pieces.size(); ++at) {
        if (m_pieces[at].source.kind == TextSource::Kind::SpeakerName)
            continue;
        const qsizetype end = at + 1 < m_pieces.size() ? m_pieces[at + 1].start - 1 : m_text.raw().size();
        spans.append({start, end - start});
        start = end + 1;
    }
    return spans;
}

KeyMatch TextPart::describe(const Key &key, Span span) const
{
    KeyMatch match = {key.text()};
    if (m_pieces.isEmpty())
        return match;
    // A match that runs over several pieces counts for the last, such as a message after its speaker's name.
    const qsizetype last = std::max(span.start, span.end() - 1);
    const auto next = std::upper_bound(m_pieces.begin() + 1, m_pieces.end(), last,
                                       [](qsizetype at, const Piece &piece) { return at < piece.start; });
    const Piece &piece = *std::prev(next);
    match.source = piece.source;

    const qsizetype start = std::max(span.start, piece.start);
    const QStringView found =
        QStringView(m_text.raw()).mid(start, std::max<qsizetype>(0, span.end() - start));
    // Macros can have moved the text, so it is looked up again from where it should be.
    qsizetype at = piece.original.indexOf(found, start - piece.start + piece.originalStart);
    if (at < 0)
        at = piece.original.lastIndexOf(found);
    if (at >= 0 && !found.isEmpty())
        match.span = {at, found.size()};
    return match;
}

} // namespace lorewright
