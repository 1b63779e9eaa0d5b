#pragma once

#include "core/Result.h"

#include <QByteArrayView>
#include <QCoreApplication>
#include <QStringList>

namespace lorewright {

/// Reads rows as RFC 4180 has them, but takes a quote inside an unquoted cell literally.
class CsvReader
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::CsvReader)

public:
    struct Cell {
        QByteArrayView inside;
        bool isQuoted = false;
    };

    CsvReader(QByteArrayView utf8, char delimiter)
        : m_text(utf8)
        , m_delimiter(delimiter)
    {}

    /// For a sheet that was typed as "a, b, c".
    void skipSpaceAfterDelimiters() { m_skipsSpace = true; }

    bool atEnd() const { return m_at >= m_text.size(); }
    /// Cells that csvRow() has guarded against a spreadsheet come back as they were.
    Result<QStringList> readRow();
    /// Returns whether the row had any text. Allocates nothing.
    Result<bool> skipRow();

private:
    template<class Visit>
    Result<> forEachCell(Visit visit);
    Result<Cell> nextCell();

    QByteArrayView m_text;
    char m_delimiter;
    bool m_skipsSpace = false;
    qsizetype m_at = 0;
};

struct CsvCell {
    QString text;
    bool isNumber = false;
};

/// One row with commas and CRLF. Text that a spreadsheet would run as a formula gets an apostrophe before it.
QByteArray csvRow(const QList<CsvCell> &cells);

} // namespace lorewright
