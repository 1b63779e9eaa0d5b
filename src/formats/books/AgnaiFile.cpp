#include "formats/books/AgnaiFile.h"

#include "formats/books/CardEntryMapping.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/MappedEntries.h"
#include "lore/keys/KeyList.h"

#include <QRegularExpression>

namespace lorewright {

namespace {

constexpr const char *formatId = "agnai";
constexpr BookHeader header = {"name", "description", "scanDepth", "tokenBudget", "recursiveScanning"};

QString fromWildcards(const QString &keyword)
{
    if (isRegexKey(keyword) || !(keyword.contains(u'*') || keyword.contains(u'?')))
        return keyword;
    QString pattern;
    for (const QChar c : keyword)
        pattern += c == u'*' ? u"\\w*"_s : c == u'?' ? u"\\w"_s : regexEscaped(QStringView(&c, 1));
    return u"/\\b%1\\b/i"_s.arg(pattern);
}

/// The keyword that fromWildcards() made this key of, or else the key.
QString toWildcards(const QString &key)
{
    static const QRegularExpression shape(uR"(\A/\\b(.+)\\b/i\z)"_s);
    static const QRegularExpression escape(uR"(\\(.))"_s);
    const QString keyword = shape.match(key)
                                .captured(1)
                                .replace(u"\\w*"_s, u"*"_s)
                                .replace(u"\\w"_s, u"?"_s)
                                .replace(escape, u"\\1"_s);
    return !keyword.isEmpty() && fromWildcards(keyword) == key ? keyword : key;
}

void noteWhatAgnaiIgnores(const Entry &entry, const QStringList &keywords, ItemWriter &target)
{
    static const QRegularExpression deleted(uR"([\\^$+.()|\[\]{}_])"_s);
    if (entry.content.value().isEmpty())
        target.note(AgnaiFile::tr("Agnai drops it, because it has no content."));

    QStringList idle;
    if (entry.constant.value())
        idle.append(AgnaiFile::tr("being always on"));
    if (usesSecondaryKeys(entry))
        idle.append(AgnaiFile::tr("secondary keys"));
    if (std::ranges::any_of(keywords, isRegexKey))
        idle.append(AgnaiFile::tr("regular expressions"));
    else if (!keywords.filter(deleted).isEmpty())
        idle.append(AgnaiFile::tr("the signs \\^$+.()|[]{}_ in keys"));
    if (entry.useProbability.value() && entry.probability.value() < Entry::certain)
        idle.append(AgnaiFile::tr("chance"));
    if (entry.position == Position::AfterCharacter)
        idle.append(AgnaiFile::tr("position"));
    if (!idle.isEmpty())
        target.note(AgnaiFile::tr("Without effect in Agnai: %1.").arg(idle.join(u", ")));
}

class AgnaiMapping final : public EntryMapping
{
public:
    Rules rules() const override
    {
        return {.origin = formatId,
                .ids = {"id"},
                .required = {"name", "entry", "keywords", "priority", "weight", "enabled"},
                .overridden = {"position"},
                .ofSeveralTypes = {"id", "position"}};
    }

    void read(ItemReader &source) const override
    {
        Entry &entry = source.entry;
        source.read("name", &Entry::title);
        if (entry.title.value().isEmpty())
            source.read("comment", &Entry::title);
        source.read("entry", &Entry::content);
        source.read("keywords", &Entry::keys);
        QStringList keys = entry.keys.value();
        std::ranges::transform(keys, keys.begin(), fromWildcards);
        entry.keys = keys;
        entry.matchWholeWords = true;
        source.read("weight", &Entry::order);
        entry.disabled = !source.flag("enabled").value_or(true);
        source.read("constant", &Entry::constant);
        entry.selective = source.flag("selective").value_or(false);
        source.read("selectiveLogic", &Entry::secondaryLogic);
        source.read("secondaryKeys", &Entry::secondaryKeys);
        source.read("probability", &Entry::probability);
        source.read("useProbability", &Entry::useProbability);
        if (source.has("position"))
            CardEntryMapping::readPosition(source);
    }

    void write(const Entry &entry, ItemWriter &target) const override
    {
        QStringList keywords = entry.keys.value();
        std::ranges::transform(keywords, keywords.begin(), toWildcards);
        const bool before =
            entry.position == Position::BeforeCharacter || entry.position == Position::AtStart;
        target.item = {{"name", json::fromText(entry.title.value())},
                       {"entry", json::fromText(entry.content.value())},
                       {"keywords", json::fromTextList(keywords)},
                       {"priority", json::fromNumber(entry.order.value())},
                       {"weight", json::fromNumber(entry.order.value())},
                       {"enabled", !entry.disabled.value()},
                       {"id", entry.uid},
                       {"constant", entry.constant.value()},
                       {"selective", usesSecondaryKeys(entry)},
                       {"selectiveLogic", int(entry.secondaryLogic.value())},
                       {"secondaryKeys", json::fromTextList(entry.secondaryKeys.value())},
                       {"position", before ? "before_char" : "after_char"},
                       {"probability", json::fromNumber(entry.probability.value())},
                       {"useProbability", entry.useProbability.value()}};
        noteWhatAgnaiIgnores(entry, keywords, target);
    }
};

} // namespace

FormatInfo AgnaiFile::info() const
{
    return {tr("Agnai memory book"), {u"json"_s}, tr("Agnai goes by keys and order alone.")};
}

Result<ImportedBook> AgnaiFile::read(const Json &document, const Progress &progress) const
{
    std::vector<std::string> path;
    if (json::member(document, "characterBook").contains("entries"))
        path = {"characterBook"};
    const Json &book = valueAt(document, path);
    ImportedBook imported = {.format = id()};
    BookOrigin origin = BookOrigin::split(formatId, document, path, "entries");
    origin.surplus = path.empty() ? BookOrigin::Surplus::Nothing : BookOrigin::Surplus::Envelope;
    imported.book.info = std::move(origin).toInfo(header, imported.report);
    LW_TRY(imported.book.entries,
           readMappedEntries(AgnaiMapping(),
                             sourceEntries(book.is_array() ? book : json::member(book, "entries")),
                             imported.report, progress));
    return imported;
}

ExportedBook AgnaiFile::write(const Book &book) const
{
    ExportedBook exported;
    BookOrigin origin = BookOrigin::forExport(formatId, book, header, exported.report);
    origin.book["kind"] = "memory";
    origin.book.emplace("description", "");
    origin.book["entries"] = writeMappedEntries(AgnaiMapping(), book.entries, exported.report);
    exported.bytes = json::indented(origin.wrap(std::move(origin.book)));
    return exported;
}

} // namespace lorewright
