#include "formats/text/CsvColumns.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Unicode.h"
#include "formats/LenientValues.h"
#include "lore/EntryJson.h"
#include "lore/keys/KeyList.h"

#include <QRegularExpression>
#include <QSet>

namespace lorewright {

namespace {

struct Synonyms {
    QString name;
    QStringList headers;
};

const QList<Synonyms> &synonyms()
{
    // Where a sheet has several for one field, the earlier one here is taken.
    static const QList<Synonyms> all = {
        {u"title"_s, {u"title"_s, u"name"_s, u"comment"_s}},
        {u"keys"_s, {u"keys"_s, u"key"_s, u"keywords"_s, u"triggers"_s}},
        {u"secondary keys"_s, {u"secondary keys"_s, u"secondary_keys"_s, u"keysecondary"_s}},
        {u"content"_s, {u"content"_s, u"text"_s, u"entry"_s, u"value"_s, u"description"_s}},
        {u"enabled"_s, {u"enabled"_s}},
        {u"constant"_s, {u"constant"_s}},
        {u"order"_s, {u"order"_s}},
    };
    return all;
}

QString spelledAsField(const QString &header)
{
    for (const EntryField &field : entryFields()) {
        if (const QString name = unicode::fromUtf8(field.name);
            name.compare(header, Qt::CaseInsensitive) == 0)
            return CsvColumns::extraField(name) ? name : header;
    }
    return header.compare(u"uid", Qt::CaseInsensitive) == 0 ? u"uid"_s : header;
}

std::optional<Json> typedValue(const EntryField &field, QString text)
{
    static const QRegularExpression decimalComma(uR"(\A(-?\d+),(\d{1,2})\z)"_s);
    const bool isFlag = std::holds_alternative<EntryMember<bool>>(field.member)
                        || std::holds_alternative<EntryMember<RecursionDelay>>(field.member);
    const bool isText = std::holds_alternative<EntryMember<QString>>(field.member)
                        || std::holds_alternative<EntryMember<QStringList>>(field.member);
    // An East Asian keyboard types full-width digits.
    text = unicode::trimmed(isText ? text : text.normalized(QString::NormalizationForm_KC)).toString();
    if (const QString word = text.toLower(); isFlag && (word == u"yes" || word == u"no"))
        return Json(word == u"yes");
    if (std::holds_alternative<EntryMember<CharacterFilter>>(field.member)) {
        const auto filter = json::parse(text.toUtf8());
        return filter ? std::make_optional<Json>(*filter) : std::nullopt;
    }
    if (std::holds_alternative<EntryMember<double>>(field.member))
        text.replace(decimalComma, u"\\1.\\2"_s);
    return convertForField(field, json::fromText(text));
}

} // namespace

const QStringList &CsvColumns::standardNames()
{
    static const QStringList names = [] {
        QStringList list;
        for (const Synonyms &column : synonyms())
            list.append(column.name);
        return list;
    }();
    return names;
}

const EntryField *CsvColumns::extraField(const QString &name)
{
    static const QStringList standard = {u"key"_s,     u"keysecondary"_s, u"comment"_s,
                                         u"content"_s, u"constant"_s,     u"order"_s};
    return standard.contains(name) ? nullptr : findEntryField(name.toStdString());
}

bool CsvColumns::isUnknown(const QString &name)
{
    return !standardNames().contains(name) && !extraField(name) && name != u"uid";
}

std::optional<CsvColumns> CsvColumns::fromHeader(const QStringList &row)
{
    QStringList names;
    QStringList folded;
    for (const QString &cell : row) {
        names.append(unicode::trimmed(cell).toString());
        folded.append(names.last().simplified().toLower());
    }
    QSet<qsizetype> standard;
    QSet<QString> found;
    for (const auto &[name, headers] : synonyms()) {
        const auto header =
            std::ranges::find_if(headers, [&](const QString &each) { return folded.contains(each); });
        if (header == headers.end())
            continue;
        const qsizetype column = folded.indexOf(*header);
        names[column] = name;
        standard.insert(column);
        found.insert(name);
    }
    if (!found.contains(u"content"_s) || !(found.contains(u"keys"_s) || found.contains(u"title"_s)))
        return std::nullopt;

    CsvColumns columns;
    columns.m_taken = {standardNames().begin(), standardNames().end()};
    for (qsizetype column = 0; column < names.size(); ++column) {
        if (standard.contains(column))
            columns.m_names.append(names[column]);
        else
            columns.add(spelledAsField(names[column]));
    }
    return columns;
}

void CsvColumns::add(const QString &wanted)
{
    QString name = wanted;
    while (name.isEmpty() || m_taken.contains(name))
        name = (name.isEmpty() ? u"column"_s : name) + u' ' + QString::number(m_names.size() + 1);
    m_taken.insert(name);
    m_names.append(name);
}

const QString &CsvColumns::nameOf(qsizetype column)
{
    while (m_names.size() <= column)
        add({});
    return m_names[column];
}

Json CsvColumns::valueOf(qsizetype column, const QString &cell)
{
    const QString &name = nameOf(column);
    const EntryField *field = extraField(name);
    if (name == u"enabled" || name == u"constant")
        field = findEntryField("constant");
    else if (name == u"order" || name == u"uid")
        field = findEntryField("order");
    // In a spreadsheet, a list is often typed with one key on each line.
    Json text = json::fromText(
        name == u"keys" || name == u"secondary keys" ? QString(cell).replace(u'\n', u", "_s) : cell);
    return field ? typedValue(*field, cell).value_or(text) : text;
}

} // namespace lorewright
