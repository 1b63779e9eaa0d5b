#include "formats/mapping/MappedEntries.h"

#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/ChubTwins.h"
#include "formats/LenientValues.h"
#include "formats/OwnExtension.h"
#include "formats/UidAllocator.h"
#include "formats/mapping/LossTally.h"
#include "formats/mapping/Residue.h"
#include "lore/EntryJson.h"

#include <unordered_set>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::MappedEntries)
};

using Rules = EntryMapping::Rules;

const Json &idOf(const Json &item, const Rules &rules)
{
    static const Json none;
    for (const char *name : rules.ids) {
        if (const Json &id = json::member(item, name); !id.is_null())
            return id;
    }
    return none;
}

ItemWriter writePlainly(const EntryMapping &mapping, const Entry &entry, const Json &kept,
                        const QStringList &spellings)
{
    ItemWriter writer = {spellings};
    if (const Json &extensions = json::member(kept, "extensions"); extensions.is_object())
        writer.extensions = extensions;
    mapping.write(entry, writer);
    return writer;
}

void erase(Json &values, const MemberPath &path)
{
    const std::string parent(path.parent);
    if (parent.empty()) {
        values.erase(std::string(path.name));
    } else if (json::member(values, parent).is_object()) {
        values[parent].erase(std::string(path.name));
        if (values[parent].empty())
            values.erase(parent);
    }
}

Residue residueOf(const EntryMapping &mapping, const Rules &rules, const ItemReader &source)
{
    Residue residue = {QLatin1StringView(rules.origin)};
    for (const char *name : rules.optional) {
        if (source.item().contains(name) || source.at("extensions").contains(name))
            residue.spellings.append(QLatin1StringView(name));
    }
    const Json written = writePlainly(mapping, source.entry, source.kept, residue.spellings).item;
    residue.values = Residue::between(source.item(), written);
    for (const MemberPath &path : source.repaired())
        erase(residue.values, path);
    for (const char *name : rules.required) {
        if (!source.has(name))
            residue.values.erase(name);
    }
    for (const char *name : rules.overridden) {
        if (residue.values.contains(name))
            residue.insteadOf[name] = json::member(written, name);
    }
    return residue;
}

Entry readEntry(const EntryMapping &mapping, const Rules &rules, ItemReader &source, UidAllocator &uids)
{
    mapping.read(source);
    // One that came in the item is the source's like any other member, and goes into the new residue.
    Residue::takeFrom(source.kept);

    const Json &id = idOf(source.item(), rules);
    const auto wanted = UidAllocator::wantedBy(id);
    source.entry.uid = uids.take(wanted);
    const bool repeated = wanted && wanted != source.entry.uid;
    if (wanted != source.entry.uid && uids.fileHasUids())
        source.note(ReportItem::Code::UidChanged, describeUidChange(id));
    if (repeated)
        own_extension::keepReplaced(source.kept, rules.ids.front(), id);

    Residue residue = residueOf(mapping, rules, source);
    if (repeated) {
        for (const char *name : rules.ids)
            residue.values.erase(name);
    }
    residue.storeIn(source.kept);
    source.entry.kept = keptText(source.kept);
    return source.entry;
}

/// The names of the members that hold something, with those in `extensions` named one by one.
QStringList namesWithValues(const Json &members)
{
    QStringList names;
    for (const auto &member : members.items()) {
        if (member.key() == "extensions" && member.value().is_object())
            names += namesWithValues(member.value());
        else if (!member.value().empty() && member.value() != "")
            names.append(unicode::fromUtf8(member.key()));
    }
    return names;
}

class EntriesWriter
{
public:
    EntriesWriter(const EntryMapping &mapping, Report &report)
        : m_mapping(mapping)
        , m_report(report)
        , m_tally(report)
    {}

    Json write(const QList<Entry> &entries) &&
    {
        for (const Entry &entry : entries)
            add(entry);
        UidAllocator uids;
        for (const auto &[uid, written] : m_uids)
            uids.expect(written);
        if (std::ranges::any_of(m_uids,
                                [&](const auto &each) { return uids.take(each.second) != each.first; }))
            m_tally.dropUid();
        m_tally.finish();
        return std::move(m_items);
    }

private:
    Entry readBack(const Json &item) const
    {
        ItemReader reader(item, qsizetype(m_items.size()));
        m_mapping.read(reader);
        return resolved(std::move(reader.entry));
    }

    void add(Entry entry)
    {
        entry.place = qint64(m_items.size());
        entry = resolved(std::move(entry));
        Json kept = keptMembers(entry.kept);
        Residue residue = Residue::takeFrom(kept);
        QStringList dropped;
        if (residue.origin != QLatin1StringView(m_rules.origin))
            dropped = namesWithValues(std::exchange(residue, {}).values);

        ItemWriter written = writePlainly(m_mapping, entry, kept, residue.spellings);
        if (written.leftOut) {
            const ReportItem &why = written.notes.first();
            m_report.append(ReportItem::about(entry, why.code, why.message));
            return;
        }
        dropped += takeUnfitValues(residue.values, written.item);
        if (!m_rules.passesDecorators && entry.content.value().startsWith(u"@@"))
            written.note(Text::tr(
                "The “@@” lines at the start of its content are not obeyed, and reach the model as text."));
        chub_twins::blank(kept);
        if (m_rules.carriesExtensions && json::member(kept, "extensions").is_object())
            kept.erase("extensions");
        m_tally.dropKept(dropped + namesWithValues(kept));

        Json item = withResidue(entry, std::move(written.item), std::move(residue));
        m_uids.emplace_back(entry.uid, UidAllocator::wantedBy(idOf(item, m_rules)));
        m_tally.compare(entry, readBack(item), written.notes);
        m_items.push_back(std::move(item));
    }

    /// Lorewright reads more leniently than the tool that the file is for.
    bool fits(std::string_view name, const Json &value, const Json &item) const
    {
        const Json &written = json::member(item, name);
        if (value == written && item.contains(name))
            return true;
        const auto isAmong = [name](const std::vector<const char *> &names) {
            return std::ranges::find(names, name) != names.end();
        };
        if (!m_rules.onlyRestored.empty() && !isAmong(m_rules.onlyRestored))
            return false;
        return m_rules.allowsAnyType || written.is_null() || value.is_null()
               || isAmong(m_rules.ofSeveralTypes)
               || (value.is_number() ? written.is_number() : value.type() == written.type());
    }

    QStringList takeUnfitValues(Json &values, const Json &item) const
    {
        json::ObjectBuilder fit;
        json::ObjectBuilder unfit;
        for (const auto &member : values.items())
            (fits(member.key(), member.value(), item) ? fit : unfit)
                .add(member.key(), std::move(member.value()));
        values = fit.take();
        return namesWithValues(unfit.take());
    }

    Json withResidue(const Entry &entry, Json item, Residue residue)
    {
        if (residue.values.empty())
            return item;
        // A copy of an entry has its original's id among its kept values.
        if (const char *id = m_rules.ids.empty() ? nullptr : m_rules.ids.front();
            id && residue.values.contains(id) && !m_keptIds.insert(residue.values[id].dump()).second)
            residue.values.erase(id);

        const Entry plain = readBack(item);
        return residue.restore(std::move(item), [&](const Json &candidate) {
            const Entry read = readBack(candidate);
            return std::ranges::all_of(differingFields(read, plain), [&](const EntryField *field) {
                return sameValue(read, entry, *field);
            });
        });
    }

    const EntryMapping &m_mapping;
    const Rules m_rules = m_mapping.rules();
    Report &m_report;
    LossTally m_tally;
    std::unordered_set<std::string> m_keptIds;
    std::vector<std::pair<qint64, std::optional<qint64>>> m_uids; ///< Each entry's, and the one in its item.
    Json m_items = Json::array();
};

} // namespace

Result<QList<Entry>> readMappedEntries(const EntryMapping &mapping, const std::vector<SourceEntry> &items,
                                       Report &report, const Progress &progress)
{
    if (items.size() > size_t(limits::entriesPerBook))
        return failure(limits::tooManyEntries());
    const Rules rules = mapping.rules();
    UidAllocator uids;
    for (const SourceEntry &item : items)
        uids.expect(UidAllocator::wantedBy(idOf(*item.value, rules)));

    QList<Entry> entries;
    for (const SourceEntry &item : items) {
        LW_CHECK(progress.advance(entries.size(), std::ssize(items)));
        if (!item.isEntry()) {
            report.append(item.skipped());
            continue;
        }
        ItemReader source(*item.value, entries.size());
        entries.append(readEntry(mapping, rules, source, uids));
        for (const ReportItem &note : source.notes())
            report.append(ReportItem::about(entries.last(), note.code, note.message));
    }
    return entries;
}

Json writeMappedEntries(const EntryMapping &mapping, const QList<Entry> &entries, Report &report)
{
    return EntriesWriter(mapping, report).write(entries);
}

} // namespace lorewright
