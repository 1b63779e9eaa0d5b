#include "formats/books/RisuFile.h"

#include "formats/books/CardEntryMapping.h"
#include "formats/books/KeyStrings.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/DecoratorSettings.h"
#include "formats/mapping/MappedEntries.h"
#include "lore/Placement.h"
#include "lore/keys/KeyList.h"
#include "lore/scan/Decorators.h"

namespace lorewright {

namespace {

constexpr const char *formatId = "risu";
constexpr const char *chanceMember = "activationPercent";

/// Risu splits at every comma, even in a regular expression.
QStringList risuKeys(const QStringList &keys, RegexKeys regexKeys)
{
    QStringList fitting = keysForString(keys, regexKeys);
    fitting.removeIf([](const QString &key) { return key.contains(u','); });
    return fitting;
}

/// The lines that say what Risu has no member for. `present` has the settings of the lines already there.
class DecoratorLines
{
public:
    DecoratorLines(const Entry &entry, const Entry &present, bool chanceHasMember)
        : m_entry(entry)
        , m_present(present)
    {
        addPlacement();
        addKeys();
        addMatching();
        const double chance = entry.useProbability.value() ? entry.probability.value() : Entry::certain;
        if (chance != present.probability.value()
            && (!chanceHasMember || present.probability != Entry::certain))
            add(u"probability "_s + QString::number(chance));
        if (entry.disabled.value() && !Decorators::of(entry.content.value()).dontActivate)
            add(u"dont_activate"_s);
    }

    const QStringList &lines() const { return m_lines; }

private:
    void add(const QString &decorator) { m_lines.append(u"@@"_s + decorator); }

    void addPlacement()
    {
        const Placement wanted = Placement::of(m_entry).under(Profile::SillyTavern);
        const Placement present = Placement::of(m_present);
        if (wanted.position == Position::AtDepth) {
            if (present.position != Position::AtDepth || present.depth != wanted.depth)
                add(u"depth "_s + QString::number(wanted.depth));
            if (wanted.role != m_present.role.value())
                add(u"role "_s + QStringList{u"system"_s, u"user"_s, u"assistant"_s}.at(int(wanted.role)));
        } else if (wanted != present && wanted.position == Position::BeforeCharacter) {
            add(u"position before_desc"_s);
        } else if (wanted != present && wanted.position == Position::AfterCharacter) {
            add(u"position after_desc"_s);
        }
    }

    void addKeys()
    {
        const QStringList keys = risuKeys(m_entry.secondaryKeys.value(), RegexKeys::Drop);
        const SecondaryLogic logic = m_entry.secondaryLogic.value();
        if (!m_entry.selective.value() || keys.isEmpty()
            || (keys == m_present.secondaryKeys.value() && logic == m_present.secondaryLogic.value()))
            return;
        if (logic == SecondaryLogic::NotAny || logic == SecondaryLogic::NotAll)
            add((logic == SecondaryLogic::NotAny ? u"exclude_keys "_s : u"exclude_keys_all "_s)
                + keys.join(u','));
        if (logic == SecondaryLogic::AndAll) {
            for (const QString &key : keys)
                add(u"additional_keys "_s + key);
        }
    }

    void addMatching()
    {
        if (m_entry.scanDepth.isSet() && m_entry.scanDepth != m_present.scanDepth)
            add(u"scan_depth "_s + QString::number(m_entry.scanDepth.value()));
        if (m_entry.delay.value() != m_present.delay.value())
            add(u"activate_only_after "_s + QString::number(m_entry.delay.value()));
        if (m_entry.matchWholeWords.isSet() && m_entry.matchWholeWords != m_present.matchWholeWords)
            add(m_entry.matchWholeWords.value() ? u"match_full_word"_s : u"match_partial_word"_s);
        if (m_entry.preventRecursion.value() && !m_present.preventRecursion.value())
            add(u"unrecursive"_s);
        if (m_entry.excludeRecursion.value() && !m_present.excludeRecursion.value())
            add(u"no_recursive_search"_s);
    }

    const Entry &m_entry;
    const Entry &m_present;
    QStringList m_lines;
};

class RisuMapping final : public EntryMapping
{
public:
    Rules rules() const override
    {
        return {.origin = formatId,
                .ids = {"id"},
                .optional = {chanceMember},
                .required = {"key", "secondkey", "comment", "content", "insertorder", "mode"},
                .overridden = {"useRegex"},
                .passesDecorators = true};
    }

    void read(ItemReader &source) const override
    {
        source.readKeyString("key", &Entry::keys);
        source.readKeyString("secondkey", &Entry::secondaryKeys);
        source.read("comment", &Entry::title);
        source.read("content", &Entry::content);
        source.read("insertorder", &Entry::order);
        source.read("alwaysActive", &Entry::constant);
        source.entry.selective = source.flag("selective").value_or(false);
        source.read(chanceMember, &Entry::probability);
        source.read({"extentions", "risu_case_sensitive"}, &Entry::caseSensitive);
        if (!source.entry.constant.value())
            source.noteIfUnusual("mode", "normal");
        readDecorators(source);
    }

    void write(const Entry &entry, ItemWriter &target) const override
    {
        static const Json noItem;
        ItemReader present(noItem, 0);
        present.entry.content = entry.content;
        readDecorators(present);
        const QStringList lines =
            DecoratorLines(entry, present.entry, target.sourceHad(chanceMember)).lines();

        const bool useRegex = hasOnlyRegexKeys(entry);
        const RegexKeys regexKeys = useRegex ? RegexKeys::Keep : RegexKeys::Drop;
        // Secondary keys that a line has must not also be required.
        const bool inLines = entry.selective.value()
                             && (entry.secondaryLogic != SecondaryLogic::AndAny
                                 || entry.secondaryKeys == present.entry.secondaryKeys);
        const QStringList secondary =
            inLines ? QStringList() : risuKeys(entry.secondaryKeys.value(), regexKeys);
        Json &item = target.item;
        item = {{"key", json::fromText(joinKeys(risuKeys(entry.keys.value(), regexKeys)))},
                {"secondkey", json::fromText(joinKeys(secondary))},
                {"insertorder", json::fromNumber(entry.order.value())},
                {"comment", json::fromText(entry.title.value())},
                {"content", json::fromText((lines + QStringList{entry.content.value()}).join(u'\n'))},
                {"mode", "normal"},
                {"alwaysActive", entry.constant.value()},
                {"selective", entry.selective.value() && !secondary.isEmpty()},
                {"useRegex", useRegex}};
        if (target.sourceHad(chanceMember))
            item[chanceMember] =
                json::fromNumber(entry.useProbability.value() ? entry.probability.value() : Entry::certain);
        if (entry.caseSensitive.isSet())
            item["extentions"]["risu_case_sensitive"] = entry.caseSensitive.value();

        if (lines.isEmpty())
            return;
        QStringList fields = {u"content"_s, u"disable"_s};
        if (entry.selective.value() && entry.secondaryLogic == SecondaryLogic::AndAll
            && risuKeys(entry.secondaryKeys.value(), RegexKeys::Drop) == entry.secondaryKeys.value())
            fields += {u"keysecondary"_s, u"selectiveLogic"_s};
        target.note(RisuFile::tr("Its settings become lines before its content: %1.").arg(lines.join(u"; ")),
                    fields);
    }
};

const char *listMember(const Json &document)
{
    return json::member(document, "type") == "risuModule" ? "lorebook" : "data";
}

BookHeader headerOf(const Json &document)
{
    return json::member(document, "type") == "risuModule" ? BookHeader{"name", "description"} : BookHeader();
}

} // namespace

FormatInfo RisuFile::info() const
{
    return {
        tr("Risu lorebook"),
        {u"json"_s},
        tr("Unless told otherwise, Risu matches keys inside words. It has no groups, sticky or cooldown.")};
}

Result<ImportedBook> RisuFile::read(const Json &document, const Progress &progress) const
{
    const Json &rows = json::member(document, listMember(document));
    if (!rows.is_structured())
        return failure(ErrorKind::Input, tr("This Risu file holds no lorebook."));
    BookOrigin origin = BookOrigin::split(formatId, document, {}, listMember(document));
    const std::vector<SourceEntry> items = origin.setFoldersAside(sourceEntries(rows));
    if (json::member(document, "type") == "risuModule")
        origin.surplus = BookOrigin::Surplus::Everything;
    ImportedBook imported = {.format = id()};
    imported.book.info = std::move(origin).toInfo(headerOf(document), imported.report);
    LW_TRY(imported.book.entries, readMappedEntries(RisuMapping(), items, imported.report, progress));
    return imported;
}

ExportedBook RisuFile::write(const Book &book) const
{
    ExportedBook exported;
    BookOrigin origin = BookOrigin::forExport(
        formatId, book, headerOf(BookOrigin::of(formatId, book.info).book), exported.report);
    if (origin.book.empty())
        origin.book = {{"type", "risu"}, {"ver", 1}};
    origin.book[listMember(origin.book)] =
        origin.withOtherRows(writeMappedEntries(RisuMapping(), book.entries, exported.report));
    exported.bytes = json::indented(origin.book);
    return exported;
}

} // namespace lorewright
