#include "core/JsonRepair.h"

#include <QChar>

#include <algorithm>

namespace lorewright::json {
namespace {

/// Copies a text and blanks what JSON forbids, so that offsets move only where a string needs an escape.
class Repairer
{
public:
    explicit Repairer(const QByteArray &text)
        : m_in(text)
    {
        m_out.text.reserve(text.size());
    }

    RepairedText run()
    {
        while (m_at < m_in.size()) {
            const QByteArrayView rest = m_in.sliced(m_at);
            if (rest.front() == '"')
                copyString();
            else if (rest.startsWith("//") || (rest.startsWith("```") && m_previous == 0))
                blankUpTo(lineEnd());
            else if (rest.startsWith("```") && rest.sliced(3).trimmed().isEmpty())
                blankUpTo(m_in.size());
            else if (rest.startsWith("/*"))
                blankUpTo(commentEnd());
            else
                copyOutsideString();
        }
        return std::move(m_out);
    }

private:
    qsizetype lineEnd() const
    {
        return std::find_if(m_in.begin() + m_at, m_in.end(), [](char c) { return c == '\n' || c == '\r'; })
               - m_in.begin();
    }

    qsizetype commentEnd() const
    {
        const qsizetype end = m_in.indexOf("*/", m_at + 2);
        return end < 0 ? m_in.size() : end + 2;
    }

    void noteSyntaxRepair()
    {
        if (!m_out.repairs.firstSyntaxLine)
            m_out.repairs.firstSyntaxLine = m_line;
    }

    char take()
    {
        m_line += int(m_in[m_at] == '\n');
        return m_in[m_at++];
    }

    void copy(qsizetype count)
    {
        for (; count > 0 && m_at < m_in.size(); --count)
            m_out.text += take();
    }

    void blankUpTo(qsizetype end)
    {
        noteSyntaxRepair();
        while (m_at < end) {
            take();
            m_out.text += ' ';
        }
    }

    void copyOutsideString()
    {
        const char c = m_in[m_at];
        if (c != ' ' && c != '\t' && c != '\n' && c != '\r') {
            if ((c == '}' || c == ']') && m_previous == ',' && m_commaAfterValue >= 0) {
                noteSyntaxRepair();
                m_out.text[m_commaAfterValue] = ' ';
            }
            if (c == ',')
                m_commaAfterValue = m_previous == '[' || m_previous == '{' ? -1 : m_out.text.size();
            m_previous = c;
        }
        copy(1);
    }

    void copyString()
    {
        copy(1);
        while (m_at < m_in.size() && m_in[m_at] != '"') {
            const char c = m_in[m_at];
            if (c == '\\') {
                copyEscape();
            } else if (c == '\n' || c == '\r' || c == '\t') {
                noteSyntaxRepair();
                take();
                m_out.insertions.append(m_out.text.size());
                m_out.text += c == '\t' ? "\\t" : (c == '\n' ? "\\n" : "\\r");
            } else {
                copy(1);
            }
        }
        copy(1);
        m_previous = '"';
    }

    char32_t escapedUnit(qsizetype at) const
    {
        if (at + unitEscapeSize > m_in.size() || !m_in.sliced(at).startsWith("\\u"))
            return 0;
        return m_in.sliced(at + 2, 4).toUInt(nullptr, 16);
    }

    void copyEscape()
    {
        const char32_t unit = escapedUnit(m_at);
        if (QChar::isHighSurrogate(unit) && QChar::isLowSurrogate(escapedUnit(m_at + unitEscapeSize))) {
            copy(2 * unitEscapeSize);
        } else if (QChar::isSurrogate(unit)) {
            if (!m_out.repairs.surrogateLines.endsWith(m_line))
                m_out.repairs.surrogateLines.append(m_line);
            m_out.text += "\\uFFFD";
            m_at += unitEscapeSize;
        } else {
            copy(2);
        }
    }

    static constexpr qsizetype unitEscapeSize = 6;

    QByteArrayView m_in;
    RepairedText m_out;
    qsizetype m_at = 0;
    qsizetype m_commaAfterValue = -1;
    int m_line = 1;
    char m_previous = 0; ///< The last byte that was neither space nor comment.
};

} // namespace

qsizetype RepairedText::originalOffset(qsizetype offset) const
{
    return offset - (std::ranges::lower_bound(insertions, offset) - insertions.begin());
}

RepairedText repair(const QByteArray &text)
{
    return Repairer(text).run();
}

} // namespace lorewright::json
