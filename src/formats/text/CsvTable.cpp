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

QString textOf(QByteArrayView cell)
{
    QString text = unicode::fromUtf8(cell);
    if (text.startsWith(u'"')) {
        // Anything after the closing quote belongs to the cell, as it does in a spreadsheet.
        qsizetype closing = text.indexOf(u'"', 1);
        while (closing + 1 < text.size() && text[closing + 1] == u'"')
            closing = text.indexOf(u'"', closing + 2);
        text = text.sliced(1, closing - 1).replace(u"\"\""_s, u"\""_s) + text.sliced(closing + 1);
    }
    return text.startsWith(u'\'') && looksLikeFormula(text) ? text.sliced(1) : text;
}

} // namespace

Result<QByteArrayView> CsvReader::nextCell()
{
    const qsizetype start = m_at;
    qsizetype quotes = 0;
    while (!atEnd() && m_text[m_at] == '"') {
        const qsizetype closing = m_text.indexOf('"', m_at + 1);
        if (closing < 0) {
            return failure(ErrorKind::Input, tr("The file ends inside the cell whose quote opens at line %1.")
                                                 .arg(m_text.first(start).count('\n') + 1));
        }
        m_at = closing + 1;
        ++quotes;
    }
    while (!atEnd() && m_text[m_at] != m_delimiter && m_text[m_at] != '\n' && m_text[m_at] != '\r')
        ++m_at;
    if (m_at - start - quotes - int(quotes > 0) > limits::textBytes)
        return failure(limits::textTooLong());
    return m_text.sliced(start, m_at - start);
}

template<class Visit>
Result<> CsvReader::forEachCell(Visit visit)
{
    for (qsizetype column = 0; column < mostColumns; ++column) {
        LW_TRY(const QByteArrayView cell, nextCell());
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
    LW_CHECK(forEachCell([&](QByteArrayView cell) { cells.append(textOf(cell)); }));
    return cells;
}

Result<bool> CsvReader::skipRow()
{
    bool hasText = false;
    LW_CHECK(
        forEachCell([&](QByteArrayView cell) { hasText |= !cell.trimmed().isEmpty() && cell != "\"\""; }));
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
