#include "formats/text/CsvTable.h"

#include "core/Limits.h"
#include "core/Unicode.h"

namespace lorewright {

namespace {

constexpr qsizetype mostColumns = 16384; // As in Excel.

/// Apostrophes are passed over, so that a text that already starts with one can be told from a guarded one.
bool looksLikeFormula(QStringView text)
{
    const auto start =
        std::ranges::find_if(text, [](QChar c) { return c != u'\'' && c != u' ' && c != u'\n'; });
    return start != text.end() && QStringView(u"=+-@\t\r＝＋－＠").contains(*start);
}

QString textOf(const CsvReader::Cell &cell)
{
    QString text = unicode::fromUtf8(cell.inside);
    if (cell.isQuoted)
        text.replace(u"\"\""_s, u"\""_s);
    return text.startsWith(u'\'') && looksLikeFormula(text) ? text.sliced(1) : text;
}

} // namespace

Result<CsvReader::Cell> CsvReader::nextCell()
{
    const qsizetype start = m_at;
    const auto badQuote = [&] {
        return failure(ErrorKind::Input, tr("The cell whose quote opens at line %1 is not closed.")
                                             .arg(m_text.first(start).count('\n') + 1));
    };
    while (!atEnd() && m_text[m_at] == ' ')
        ++m_at;
    const qsizetype opening = m_at;
    qsizetype doubled = -1;
    for (; !atEnd() && m_text[m_at] == '"'; ++doubled) {
        const qsizetype closing = m_text.indexOf('"', m_at + 1);
        if (closing < 0)
            return badQuote();
        m_at = closing + 1;
    }
    const QByteArrayView quoted = m_text.sliced(opening, m_at - opening);
    while (!atEnd() && m_text[m_at] != m_delimiter && m_text[m_at] != '\n' && m_text[m_at] != '\r')
        ++m_at;

    // With text after them the quotes are the author's, as in: "Hello," she said.
    const bool isQuoted =
        !quoted.isEmpty() && QByteArrayView(quoted.end(), m_text.begin() + m_at).trimmed().isEmpty();
    if (!isQuoted && quoted.contains('\n'))
        return badQuote();
    const Cell cell = {isQuoted ? quoted.sliced(1).chopped(1) : m_text.sliced(start, m_at - start), isQuoted};
    if (cell.inside.size() - (isQuoted ? doubled : 0) > limits::textBytes)
        return failure(limits::textTooLong());
    return cell;
}

template<typename Visit>
Result<> CsvReader::forEachCell(Visit visit)
{
    for (qsizetype column = 0; column < mostColumns; ++column) {
        LW_TRY(const Cell cell, nextCell());
        visit(cell);
        if (atEnd())
            return {};
        const char separator = m_text[m_at++];
        if (separator == '\r' && !atEnd() && m_text[m_at] == '\n')
            ++m_at;
        if (separator != m_delimiter)
            return {};
        if (m_skipsSpace && !atEnd() && m_text[m_at] == ' ')
            ++m_at;
    }
    return failure(ErrorKind::Input, tr("A row has more cells than the limit of %L1.").arg(mostColumns));
}

Result<QStringList> CsvReader::readRow()
{
    QStringList cells;
    LW_CHECK(forEachCell([&](const Cell &cell) { cells.append(textOf(cell)); }));
    return cells;
}

Result<bool> CsvReader::skipRow()
{
    bool hasText = false;
    LW_CHECK(forEachCell([&](const Cell &cell) { hasText |= !cell.inside.trimmed().isEmpty(); }));
    return hasText;
}

QByteArray csvRow(const QList<CsvCell> &cells)
{
    QStringList written;
    for (const CsvCell &cell : cells) {
        QString text = !cell.isNumber && looksLikeFormula(cell.text) ? u'\'' + cell.text : cell.text;
        // Semicolons and tabs too, since a spreadsheet in another language splits at those.
        if (std::ranges::any_of(text, [](QChar c) { return QStringView(u"\",;\t\r\n").contains(c); }))
            text = u'"' + text.replace(u'"', u"\"\""_s) + u'"';
        written.append(text);
    }
    return unicode::toUtf8(written.join(u',')) + "\r\n";
}

} // namespace lorewright
