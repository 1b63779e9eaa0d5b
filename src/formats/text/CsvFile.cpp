#include "formats/text/CsvFile.h"

#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/books/KeyStrings.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/LossTally.h"
#include "formats/mapping/MappedEntries.h"
#include "formats/text/CsvColumns.h"
#include "formats/text/CsvTable.h"
#include "lore/EntryJson.h"
#include "lore/keys/KeyList.h"

namespace lorewright {

namespace {

using Code = ReportItem::Code;

constexpr const char *formatId = "csv";
constexpr int rowsSearched = 10;
constexpr qsizetype longestExcelCell = 32767;

class CsvMapping final : public EntryMapping
{
public:
    explicit CsvMapping(const QStringList &columns)
        : m_hasUids(columns.contains(u"uid"))
    {
        for (const QString &name : columns) {
            if (const EntryField *field = CsvColumns::extraField(name))
                m_extraFields.append(field);
        }
    }

    Rules rules() const override
    {
        return {.origin = formatId, .ids = {"uid"}, .allowsAnyType = true, .passesDecorators = true};
    }

    void read(ItemReader &source) const override
    {
        source.read("title", &Entry::title);
        source.readKeyString("keys", &Entry::keys);
        source.readKeyString("secondary keys", &Entry::secondaryKeys);
        source.read("content", &Entry::content);
        source.read("constant", &Entry::constant);
        source.read("order", &Entry::order);
        for (const EntryField *field : m_extraFields)
            source.read({{}, field->name}, field->member);
        if (source.flag("enabled") == false)
            source.entry.disabled = true;
        if (!source.has("keys") && !source.has("content"))
            source.note(
                Code::NotCarried,
                CsvFile::tr(
                    "Its row has neither keys nor content. Delete it if it is a heading or a total."));
    }

    void write(const Entry &entry, ItemWriter &target) const override
    {
        Json &item = target.item;
        item = {{"title", json::fromText(entry.title.value())},
                {"keys", keyString(entry.keys.value(), RegexKeys::Keep)},
                {"secondary keys", keyString(entry.secondaryKeys.value(), RegexKeys::Keep)},
                {"content", json::fromText(entry.content.value())},
                {"enabled", !entry.disabled.value()},
                {"constant", entry.constant.value()},
                {"order", json::fromNumber(entry.order.value())}};
        for (const EntryField *field : m_extraFields)
            item[std::string(field->name)] = entryFieldValue(entry, field->member);
        if (m_hasUids)
            item["uid"] = entry.uid;
        if (entry.content.value().size() > longestExcelCell)
            target.note(
                CsvFile::tr("Excel cuts its content off after %L1 characters.").arg(longestExcelCell));
    }

private:
    EntryFieldList m_extraFields;
    bool m_hasUids;
};

struct Header {
    CsvReader rest;
    CsvColumns columns;
    QStringList cells;
    QStringList textAbove;
};

bool isBlank(const QString &cell)
{
    return unicode::trimmed(cell).isEmpty();
}

std::optional<Header> findHeader(QByteArrayView text)
{
    // The highest header wins, since a cell further down can look like one under another delimiter.
    std::optional<Header> found;
    int searched = rowsSearched;
    for (const char delimiter : {'\t', ';', ','}) {
        CsvReader reader(text, delimiter);
        QStringList above;
        for (int row = 0; row < searched && !reader.atEnd(); ++row) {
            CsvReader spaced = reader;
            auto cells = reader.readRow();
            if (cells && cells->size() > 1 && std::ranges::all_of(cells->mid(1), [](const QString &cell) {
                    return cell.startsWith(u' ');
                })) {
                spaced.skipSpaceAfterDelimiters();
                if (const auto trimmed = spaced.readRow(); trimmed && CsvColumns::fromHeader(*trimmed))
                    std::tie(reader, cells) = std::tie(spaced, trimmed);
            }
            if (!cells)
                break;
            if (auto columns = CsvColumns::fromHeader(*cells)) {
                found = {reader, std::move(*columns), *cells, above};
                searched = row;
            }
            // Excel takes a first line "sep=;" for the delimiter.
            if (!cells->first().startsWith(u"sep="))
                std::ranges::remove_copy_if(*cells, std::back_inserter(above), isBlank);
        }
    }
    return found;
}

Result<> checkSize(CsvReader rows)
{
    for (qint64 count = 0; !rows.atEnd();) {
        LW_TRY(const bool hasText, rows.skipRow());
        if (hasText && ++count > limits::entriesPerBook)
            return failure(limits::tooManyEntries());
    }
    return {};
}

CsvCell cellOf(const Json &value)
{
    if (const auto list = json::toTextList(value))
        return {joinKeys(*list)};
    if (value.is_null() || value.is_string())
        return {json::toText(value).value_or(QString())};
    return {unicode::fromUtf8(json::compact(value)), value.is_number()};
}

QStringList columnsOf(const Json &book)
{
    return json::toTextList(json::member(book, "columns")).value_or(QStringList());
}

} // namespace

FormatInfo CsvFile::info() const
{
    return {tr("Spreadsheet (CSV)"),
            {u"csv"_s},
            tr("A row for each entry, with its title, keys, content and order.")};
}

Result<Json> CsvFile::parse(QByteArrayView utf8, Report &report)
{
    std::optional<Header> header = findHeader(utf8);
    if (!header)
        return Json();
    LW_CHECK(checkSize(header->rest));
    if (!header->textAbove.isEmpty())
        report.append({Code::NotCarried,
                       tr("The text above the header was left out: %1.").arg(shortList(header->textAbove))});

    CsvColumns &columns = header->columns;
    QSet<qsizetype> filled;
    Json entries = Json::array();
    while (!header->rest.atEnd()) {
        LW_TRY(const QStringList cells, header->rest.readRow());
        // The header repeats where two sheets were pasted together.
        if (std::ranges::all_of(cells, isBlank) || cells == header->cells)
            continue;
        json::ObjectBuilder item;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const QString &name = columns.nameOf(column);
            if (name == u"content" || name == u"title" ? cells[column].isEmpty() : isBlank(cells[column]))
                continue;
            item.add(unicode::toUtf8(name).toStdString(), columns.valueOf(column, cells[column]));
            filled.insert(column);
        }
        entries.push_back(item.take());
    }

    QStringList further;
    for (qsizetype column = 0; column < columns.count(); ++column) {
        const QString &name = columns.nameOf(column);
        if (CsvColumns::standardNames().contains(name)
            || (!filled.contains(column) && isBlank(header->cells.value(column))))
            continue;
        further.append(name);
        if (CsvColumns::isUnknown(name)) {
            report.append({Code::NotCarried, tr("The column “%1” is kept for export, but has no effect here.")
                                                 .arg(unicode::excerpt(name))});
        }
    }
    Json document = Json::object({{"columns", json::fromTextList(further)}});
    document["entries"] = std::move(entries);
    return document;
}

Result<ImportedBook> CsvFile::read(const Json &document, const Progress &progress) const
{
    ImportedBook imported = {.format = id()};
    imported.book.info = BookOrigin::split(formatId, document, {}, "entries").toInfo({}, imported.report);
    LW_TRY(imported.book.entries,
           readMappedEntries(CsvMapping(columnsOf(document)),
                             sourceEntries(json::member(document, "entries")), imported.report, progress));
    return imported;
}

ExportedBook CsvFile::write(const Book &book) const
{
    ExportedBook exported;
    const BookOrigin origin = BookOrigin::forExport(formatId, book, {}, exported.report);
    QStringList names = CsvColumns::standardNames() + columnsOf(origin.book);
    const Json items = writeMappedEntries(CsvMapping(names), book.entries, exported.report);

    QHash<QString, qsizetype> places;
    for (const QString &name : std::as_const(names))
        places.insert(name, places.size());
    for (const Json &item : items) {
        // An entry from another sheet brings its own columns.
        for (const auto &member : item.items()) {
            if (const QString name = unicode::fromUtf8(member.key()); !places.contains(name)) {
                places.insert(name, names.size());
                names.append(name);
            }
        }
    }

    QList<CsvCell> row;
    for (const QString &name : std::as_const(names))
        row.append({name});
    exported.bytes =
        "\xEF\xBB\xBF" + csvRow(row); // Without the mark, Excel takes it for the system's old encoding.
    for (const Json &item : items) {
        row.fill({});
        for (const auto &member : item.items())
            row[places.value(unicode::fromUtf8(member.key()))] = cellOf(member.value());
        exported.bytes += csvRow(row);
    }
    return exported;
}

} // namespace lorewright
