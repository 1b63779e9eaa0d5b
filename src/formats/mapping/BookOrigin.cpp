#include "formats/mapping/BookOrigin.h"

#include "core/Unicode.h"
#include "formats/LenientValues.h"
#include "formats/OwnExtension.h"
#include "formats/OwnFields.h"
#include "formats/mapping/LossTally.h"
#include "lore/EntryJson.h"

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::BookOrigin)
};

using Code = ReportItem::Code;

constexpr const char *slotName = "source";

/// The members that say something about the book, and not just which format it is in.
QStringList tellingMembers(const Json &object)
{
    static const QStringList marks = {u"name"_s, u"kind"_s,   u"type"_s, u"ver"_s, u"lorebookVersion"_s,
                                      u"spec"_s, u"columns"_s};
    QStringList names;
    if (!object.is_object())
        return names;
    for (const auto &member : object.items()) {
        const QString name = unicode::fromUtf8(member.key());
        if (!member.value().empty() && member.value() != "" && !marks.contains(name))
            names.append(name);
    }
    return names;
}

BookOrigin takeFrom(Json &kept)
{
    const Json &stored = own_extension::get(kept, slotName);
    BookOrigin origin = {json::toText(json::member(stored, "format")).value_or(QString())};
    if (const Json &book = json::member(stored, "book"); book.is_object())
        origin.book = book;
    origin.envelope = json::member(stored, "envelope");
    for (const QString &name : json::toTextList(json::member(stored, "path")).value_or(QStringList()))
        origin.path.push_back(name.toStdString());
    if (const Json &rows = json::member(stored, "other_rows"); rows.is_array())
        origin.otherRows = rows;
    origin.surplus = BookOrigin::Surplus(json::toInt(json::member(stored, "surplus")).value_or(0));
    own_extension::remove(kept, slotName);
    return origin;
}

/// Returns the names of the members that go.
QStringList dropSurplus(BookOrigin &origin)
{
    if (origin.surplus == BookOrigin::Surplus::Nothing)
        return {};
    origin.path.clear();
    QStringList names = tellingMembers(std::exchange(origin.envelope, nullptr));
    if (origin.surplus == BookOrigin::Surplus::Everything)
        names += tellingMembers(std::exchange(origin.book, Json::object()));
    return names;
}

template<class T>
std::optional<T> takeSetting(Json &book, const char *name, Report &report)
{
    if (!name || json::member(book, name).is_null())
        return std::nullopt;
    Json &value = book[name];
    std::optional<T> setting;
    if constexpr (std::is_same_v<T, bool>)
        setting = lenientBool(value);
    else if (const auto count = json::toInt(lenientNumber(value).value_or(Json())))
        setting = std::max(*count, 0);

    if (!setting) {
        report.append({Code::TypeRepaired,
                       Text::tr("The book’s “%1” cannot be %2, so it is not set. The old value is kept.")
                           .arg(QLatin1StringView(name), showValue(value))});
        return std::nullopt;
    }
    if (value != Json(*setting))
        report.append({Code::TypeRepaired, describeConversion(QLatin1StringView(name), value, *setting)});
    value = nullptr;
    return setting;
}

} // namespace

const Json &valueAt(const Json &document, const std::vector<std::string> &path)
{
    const Json *value = &document;
    for (const std::string &name : path)
        value = &json::member(*value, name);
    return *value;
}

Json withValueAt(const Json &document, std::span<const std::string> path, Json value)
{
    if (path.empty())
        return value;
    Json inner = withValueAt(json::member(document, path.front()), path.subspan(1), std::move(value));
    json::ObjectBuilder copy;
    if (document.is_object()) {
        for (const auto &[name, member] : document.get_ref<const Json::object_t &>())
            copy.add(name, name == path.front() ? Json() : member);
    }
    Json result = copy.take();
    result[path.front()] = std::move(inner);
    return result;
}

BookOrigin BookOrigin::split(const char *format, const Json &document, std::vector<std::string> path,
                             std::string_view entries)
{
    BookOrigin origin = {QLatin1StringView(format)};
    if (const Json &book = valueAt(document, path); book.is_object())
        origin.book = withValueAt(book, std::array{std::string(entries)}, nullptr);
    if (!path.empty())
        origin.envelope = withValueAt(document, path, nullptr);
    origin.path = std::move(path);
    return origin;
}

std::vector<SourceEntry> BookOrigin::setFoldersAside(std::vector<SourceEntry> rows)
{
    const auto isOther = [](const SourceEntry &row) { return json::member(*row.value, "mode") == "folder"; };
    for (size_t at = 0; at < rows.size(); ++at) {
        if (isOther(rows[at]))
            otherRows.push_back(Json::object({{"at", at}, {"row", *rows[at].value}}));
    }
    std::erase_if(rows, isOther);
    return rows;
}

Json BookOrigin::withOtherRows(Json items) const
{
    Json rows = Json::array();
    auto item = items.begin();
    for (const Json &other : otherRows) {
        const qint64 index = json::toInteger(json::member(other, "at")).value_or(0);
        for (; item != items.end() && std::ssize(rows) < index; ++item)
            rows.push_back(std::move(*item));
        rows.push_back(json::member(other, "row"));
    }
    for (; item != items.end(); ++item)
        rows.push_back(std::move(*item));
    return rows;
}

BookOrigin BookOrigin::of(const char *format, const BookInfo &info)
{
    Json kept = keptMembers(info.kept);
    BookOrigin origin = takeFrom(kept);
    dropSurplus(origin);
    return origin.format == QLatin1StringView(format) ? origin : BookOrigin();
}

bool BookOrigin::hasSurplus(const QString &format, const BookInfo &info)
{
    Json kept = keptMembers(info.kept);
    const BookOrigin origin = takeFrom(kept);
    return origin.format == format && origin.surplus != Surplus::Nothing;
}

void BookOrigin::requestSurplus(BookInfo &info)
{
    Json kept = keptMembers(info.kept);
    if (own_extension::get(kept, slotName).is_object())
        own_extension::slot(kept, slotName).erase("surplus");
    info.kept = keptText(kept);
}

BookInfo BookOrigin::toInfo(const BookHeader &header, Report &report) &&
{
    BookInfo info;
    if (header.name)
        info.name = json::toText(json::member(book, header.name)).value_or(QString()).trimmed();
    if (header.description && json::member(book, header.description).is_string())
        info.description = json::toText(std::exchange(book[header.description], "")).value_or(QString());
    info.settings = {takeSetting<int>(book, header.scanDepth, report),
                     takeSetting<int>(book, header.tokenBudget, report),
                     takeSetting<bool>(book, header.recursive, report)};
    if (header.holdsExtras)
        info.extras = own_fields::takeExtras(book);

    Json kept = Json::object();
    own_extension::slot(kept, slotName) = Json::object({{"format", json::fromText(format)},
                                                        {"book", std::move(book)},
                                                        {"envelope", std::move(envelope)},
                                                        {"path", path},
                                                        {"surplus", int(surplus)},
                                                        {"other_rows", std::move(otherRows)}});
    info.kept = keptText(kept);
    return info;
}

BookOrigin BookOrigin::forExport(const char *format, const Book &book, const BookHeader &header,
                                 Report &report)
{
    const BookInfo &info = book.info;
    Json kept = keptMembers(info.kept);
    QStringList dropped;
    if (json::member(own_extension::get(kept, slotName), "format") != format)
        dropped = dropFrom(kept);
    BookOrigin origin = takeFrom(kept);
    if (const QStringList surplus = dropSurplus(origin); !surplus.isEmpty()) {
        report.append({Code::Lost,
                       Text::tr("Only the lorebook is written, not the rest of the file that it came in: %1.")
                           .arg(shortList(surplus)),
                       std::nullopt, surplus});
    }
    kept.erase("description"); // It is a field of the book.
    reportBookLosses(book, header.holdsCharacter, dropped + tellingMembers(kept), report);

    QStringList lost;
    QStringList fields;
    const auto put = [&](const char *name, const Json &value, const char *field, const QString &label) {
        if (name) {
            origin.book[name] = value;
        } else {
            lost.append(label);
            fields.append(QLatin1StringView(field));
        }
    };
    if (header.name
        && json::toText(json::member(origin.book, header.name)).value_or(QString()).trimmed() != info.name)
        origin.book[header.name] = json::fromText(info.name);
    if (!info.description.isEmpty())
        put(header.description, json::fromText(info.description), "description", Text::tr("description"));
    if (const auto &depth = info.settings.scanDepth)
        put(header.scanDepth, *depth, "scan_depth", Text::tr("scan depth"));
    if (const auto &budget = info.settings.tokenBudget)
        put(header.tokenBudget, *budget, "token_budget", Text::tr("token budget"));
    if (const auto &recursive = info.settings.recursive)
        put(header.recursive, *recursive, "recursive_scanning", Text::tr("recursion"));
    if (!lost.isEmpty())
        report.append(
            {Code::Lost, Text::tr("Lost from the book: %1.").arg(lost.join(u", ")), std::nullopt, fields});
    if (header.holdsExtras)
        own_fields::putExtras(origin.book, info.extras);
    else
        own_fields::reportLost(book, report);
    return origin;
}

Json BookOrigin::wrap(Json finished) const
{
    return withValueAt(envelope, path, std::move(finished));
}

QStringList BookOrigin::dropFrom(Json &kept)
{
    const BookOrigin origin = takeFrom(kept);
    return tellingMembers(origin.book) + tellingMembers(origin.envelope)
           + (origin.otherRows.empty() ? QStringList() : QStringList{u"folders"_s});
}

void reportBookLosses(const Book &book, bool holdsCharacter, const QStringList &dropped, Report &report)
{
    if (book.card && !holdsCharacter) {
        report.append({Code::Lost,
                       Text::tr("Only the book is written, without the picture and texts of “%1”.")
                           .arg(unicode::excerpt(book.card->texts.name)),
                       std::nullopt,
                       {u"character"_s}});
    }
    if (!dropped.isEmpty()) {
        report.append({Code::Lost,
                       Text::tr("Other tools’ data about the book is left out: %1.").arg(shortList(dropped)),
                       std::nullopt, dropped});
    }
}

} // namespace lorewright
