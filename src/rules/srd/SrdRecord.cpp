#include "rules/srd/SrdRecord.h"

#include "core/Json.h"
#include "core/Literals.h"

#include <QRegularExpression>

namespace lorewright {

SrdRecord SrdRecord::operator[](std::string_view name) const
{
    return SrdRecord(json::member(*m_value, name));
}

bool SrdRecord::exists() const
{
    return !m_value->is_null();
}

bool SrdRecord::isTrue() const
{
    return json::toBool(*m_value).value_or(false);
}

std::optional<double> SrdRecord::number() const
{
    return json::toNumber(*m_value);
}

QString SrdRecord::text() const
{
    if (const std::optional<double> value = number())
        return QString::number(*value, 'g', 12);
    return json::toText(m_value->is_object() ? json::member(*m_value, "name") : *m_value).value_or(QString());
}

QList<SrdRecord> SrdRecord::items() const
{
    QList<SrdRecord> all;
    if (m_value->is_array()) {
        for (const Json &item : *m_value)
            all.append(SrdRecord(item));
    } else if (exists()) {
        all.append(*this);
    }
    return all;
}

QList<std::pair<QString, SrdRecord>> SrdRecord::members() const
{
    QList<std::pair<QString, SrdRecord>> all;
    for (auto member = m_value->begin(); m_value->is_object() && member != m_value->end(); ++member)
        all.append({QString::fromStdString(member.key()), SrdRecord(*member)});
    return all;
}

QStringList SrdRecord::texts() const
{
    QStringList all;
    for (const SrdRecord &item : items())
        all.append(item.text());
    all.removeAll(QString());
    return all;
}

QString SrdRecord::markdown() const
{
    static const QRegularExpression rowOrBullet(uR"(^(\||[-*] ))"_s);
    QString joined;
    QString lastMark;
    for (const QString &line : texts().join(u'\n').split(u'\n')) {
        const QString text = line.trimmed();
        if (text.isEmpty())
            continue;
        const QString mark = rowOrBullet.match(text).captured();
        const bool continues = std::exchange(lastMark, mark) == mark && !mark.isEmpty();
        joined += (continues ? "\n"_L1 : "\n\n"_L1) + text;
    }
    return joined.trimmed();
}

QString SrdRecord::description() const
{
    return (*this)[(*this)["desc"].exists() ? "desc" : "description"].markdown();
}

void ContentWriter::paragraph(const QString &text)
{
    if (text.isEmpty())
        return;
    m_text += m_text.isEmpty() ? text : u"\n\n"_s + text;
    m_isAfterFact = false;
}

void ContentWriter::fact(const QString &label, const QString &value)
{
    if (value.isEmpty())
        return;
    if (const QString line = label + u": "_s + value; m_isAfterFact)
        m_text += u'\n' + line;
    else
        paragraph(line);
    m_isAfterFact = true;
}

QString withNote(const QString &text, const QString &note)
{
    return note.isEmpty() || text.isEmpty() ? text : u"%1 (%2)"_s.arg(text, note);
}

} // namespace lorewright
