#include "formats/SourceDocument.h"

#include "core/JsonReader.h"
#include "core/Unicode.h"
#include "formats/LenientValues.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::SourceDocument)
};

/// Names such as "12" come first by value, and the others, "07" included, after them.
quint64 javaScriptRank(const QString &name)
{
    constexpr quint64 afterAllIndexes = std::numeric_limits<quint32>::max();
    bool isNumber = false;
    const quint64 number = name.toULongLong(&isNumber);
    return isNumber && QString::number(number) == name ? std::min(number, afterAllIndexes) : afterAllIndexes;
}

} // namespace

Report decodingReport(const DecodedText &text)
{
    using enum ReportItem::Code;
    Report report;
    if (text.encodingGuessed)
        report.append(
            {EncodingGuessed,
             Text::tr("The file is not UTF-8, so its encoding was guessed. Check its accents and quotes.")});
    if (text.bytesReplaced) {
        const qsizetype line = text.utf8.left(text.utf8.indexOf("\xEF\xBF\xBD")).count('\n') + 1;
        report.append(
            {TextReplaced,
             Text::tr("Some bytes are not valid in the file’s encoding and became “�”, first at line %1.")
                 .arg(line)});
    }
    return report;
}

Result<SourceDocument> SourceDocument::parse(const QByteArray &bytes, Slips slips)
{
    return parse(decodeText(bytes), slips);
}

Result<SourceDocument> SourceDocument::parse(const DecodedText &text, Slips slips)
{
    using enum ReportItem::Code;
    const QByteArrayView content = QByteArrayView(text.utf8).trimmed();
    if (content.isEmpty())
        return failure(ErrorKind::Input, Text::tr("The file is empty."));
    if (content.startsWith('<')) {
        return failure(ErrorKind::Input,
                       Text::tr("The file is a web page. Download the file itself, not the page around it."));
    }
    if (!QByteArrayView("{[/`").contains(content.front()))
        return failure(ErrorKind::Input,
                       Text::tr("The file is not JSON: line %1 starts with neither “{” nor “[”.")
                           .arg(std::count(text.utf8.begin(), content.begin(), '\n') + 1));

    json::Repairs repairs;
    LW_TRY(Json root, json::parseTolerantly(text.utf8, repairs));

    if (slips == Slips::Refuse && repairs.firstSyntaxLine)
        return failure(ErrorKind::Input,
                       Text::tr("The JSON has a syntax error at line %1.").arg(*repairs.firstSyntaxLine));

    Report report = decodingReport(text);
    if (repairs.firstSyntaxLine) {
        report.append({JsonRepaired,
                       Text::tr("The JSON has comments, trailing commas, a code fence or raw line breaks, "
                                "first at line %1. They were accepted.")
                           .arg(*repairs.firstSyntaxLine)});
    }
    for (const int line : std::as_const(repairs.surrogateLines))
        report.append(
            {TextReplaced, Text::tr("Line %1 has half of a character, which became “�”.").arg(line)});
    return SourceDocument{std::move(root), report};
}

Result<SourceDocument> SourceDocument::read(const QString &path, Slips slips)
{
    return readFile(path).and_then([slips](const QByteArray &bytes) { return parse(bytes, slips); });
}

ReportItem SourceEntry::skipped() const
{
    return {ReportItem::Code::EntrySkipped, Text::tr("Item “%1” is %2, not an entry, and was left out.")
                                                .arg(unicode::excerpt(name), showValue(*value))};
}

std::vector<SourceEntry> sourceEntries(const Json &entries)
{
    std::vector<SourceEntry> items;
    if (!entries.is_structured())
        return items;
    for (const auto &item : entries.items()) {
        const QString name = QString::fromStdString(item.key());
        items.push_back({name, &item.value(), entries.is_array() ? items.size() : javaScriptRank(name)});
    }
    if (!std::ranges::is_sorted(items, {}, &SourceEntry::rank))
        std::ranges::stable_sort(items, {}, &SourceEntry::rank);
    return items;
}

} // namespace lorewright
