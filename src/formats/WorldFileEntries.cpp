#include "formats/WorldFileEntries.h"

#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/ChubTwins.h"
#include "formats/LenientValues.h"
#include "formats/OwnExtension.h"
#include "formats/OwnPosition.h"
#include "formats/SourceDocument.h"
#include "formats/UidAllocator.h"
#include "lore/EntryJson.h"

#include <QHash>

namespace lorewright {

namespace {

using Code = ReportItem::Code;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::WorldFileEntries)
};

const Json &uidOf(const Json &entry)
{
    return json::member(entry, entry.contains("uid") ? "uid" : "id");
}

class EntryReader
{
public:
    EntryReader(const Json &source, Reading reading)
        : m_source(source)
        , m_reading(reading)
    {}

    Entry read(UidAllocator &uids, Report &report) &&
    {
        json::ObjectBuilder unknown;
        for (const auto &[name, value] : m_source.get_ref<const Json::object_t &>()) {
            if (const EntryField *field = findEntryField(name))
                readField(*field, value);
            else if (name != "uid")
                unknown.add(name, value);
        }
        Json kept = unknown.take();
        readUid(uids);
        if (m_reading == Reading::Repairing && !kept.empty())
            readTwins();
        readOwnPosition(m_entry, kept);
        if (m_reading == Reading::Repairing && m_entry.disabled.isMissing()
            && lenientBool(json::member(kept, "enabled")) == false) {
            m_entry.disabled = true;
            m_notes.append({Code::TypeRepaired,
                            Text::tr("SillyTavern ignores “enabled”: false, so “disable” was set.")});
        }
        for (const std::string &name : m_replaced)
            own_extension::keepReplaced(kept, name, m_source.at(name));
        m_entry.kept = keptText(kept);

        for (const ReportItem &note : std::as_const(m_notes))
            report.append(ReportItem::about(m_entry, note.code, note.message));
        return std::move(m_entry);
    }

private:
    void readField(const EntryField &field, const Json &value)
    {
        if (readEntryField(m_entry, field, value))
            return;

        const QString name = unicode::fromUtf8(field.name);
        if (m_reading == Reading::AsSillyTavernScans) {
            if (const auto coerced = coerceLikeJavaScript(field, value))
                readEntryField(m_entry, field, *coerced);
            m_notes.append({Code::TypeRepaired,
                            Text::tr("“%1” is %2, which is of the wrong type.").arg(name, showValue(value))});
            return;
        }
        if (const auto converted = convertForField(field, value);
            converted && readEntryField(m_entry, field, *converted)) {
            m_notes.append({Code::TypeRepaired, describeConversion(name, value, *converted)});
            return;
        }
        static const Entry defaults = Entry::withDefaults();
        std::visit([this](auto member) { m_entry.*member = defaults.*member; }, field.member);
        m_replaced.emplace_back(field.name);
        m_notes.append(
            {Code::TypeRepaired, Text::tr("“%1” cannot be %2, so it has its default. The old value is "
                                          "kept under “extensions”.")
                                     .arg(name, showValue(value))});
    }

    void readUid(UidAllocator &uids)
    {
        const Json &written = json::member(m_source, "uid");
        const auto wanted = UidAllocator::wantedBy(uidOf(m_source));
        m_entry.uid = uids.take(wanted);
        if (wanted == m_entry.uid) {
            if (written.is_string())
                m_notes.append(
                    {Code::TypeRepaired, Text::tr("“uid” was the text %1.").arg(showValue(written))});
            return;
        }
        if (!written.is_null())
            m_replaced.emplace_back("uid");
        if (uids.fileHasUids())
            m_notes.append({Code::UidChanged, describeUidChange(uidOf(m_source))});
    }

    void readTwins()
    {
        for (const EntryField &field : entryFields()) {
            const Json &twin = chub_twins::valueFor(m_source, field);
            if (!twin.is_null() && !json::find(m_source, field.name)
                && !readEntryField(m_entry, field, twin)) {
                if (const auto converted = convertForField(field, twin))
                    readEntryField(m_entry, field, *converted);
            }
        }
    }

    const Json &m_source;
    Reading m_reading;
    Entry m_entry;
    std::vector<std::string>
        m_replaced; ///< The source's members whose values could not stay where they were.
    Report m_notes;
};

/// Most entries of a file list their members alike, and then share one list.
QStringList memberOrderOf(const Json &source, const QStringList &previous)
{
    const auto &members = source.get_ref<const Json::object_t &>();
    const auto sameName = [](const auto &member, const QString &name) {
        return QLatin1StringView(QByteArrayView(member.first)) == name;
    };
    if (std::ranges::equal(members, previous, sameName))
        return previous;
    QStringList names;
    for (const auto &member : members)
        names.append(unicode::fromUtf8(member.first));
    return names;
}

Json inSourceOrder(Json object, const QStringList &order)
{
    QHash<QString, qsizetype> places;
    for (const QString &name : order)
        places.insert(name, places.size());
    std::vector<std::pair<qsizetype, Json::object_t::value_type *>> members;
    for (auto &member : object.get_ref<Json::object_t &>())
        members.emplace_back(places.value(unicode::fromUtf8(member.first), order.size()), &member);
    // Equal places are in the object's own order, as their addresses are.
    std::ranges::sort(members);
    json::ObjectBuilder sorted;
    for (const auto &[place, member] : members)
        sorted.add(member->first, std::move(member->second));
    return sorted.take();
}

Json writeEntry(Entry entry, Report &report)
{
    Json kept = keptMembers(entry.kept);
    if (const QString moved = writeOwnPosition(entry, kept); !moved.isEmpty())
        report.append(ReportItem::about(entry, Code::PositionChanged, moved));

    json::ObjectBuilder object;
    object.add("uid", entry.uid);
    writeEntryFields(entry, object);
    for (const auto &member : kept.items())
        object.add(member.key(), std::move(member.value()));
    Json item = inSourceOrder(object.take(), entry.memberOrder);
    chub_twins::rewrite(item);
    return item;
}

} // namespace

Result<QList<Entry>> readWorldEntries(const Json &entries, Reading reading, Report &report,
                                      const Progress &progress)
{
    if (entries.size() > size_t(limits::entriesPerBook))
        return failure(limits::tooManyEntries());

    const std::vector<SourceEntry> sources = sourceEntries(entries);
    UidAllocator uids;
    for (const SourceEntry &source : sources)
        uids.expect(UidAllocator::wantedBy(uidOf(*source.value)));
    QList<Entry> read;
    read.reserve(std::ssize(sources));
    QStringList memberOrder;
    for (const SourceEntry &source : sources) {
        LW_CHECK(progress.advance(read.size(), std::ssize(sources)));
        if (!source.isEntry()) {
            report.append(source.skipped());
            continue;
        }
        Entry entry = EntryReader(*source.value, reading).read(uids, report);
        entry.place = read.size();
        entry.memberOrder = memberOrder = memberOrderOf(*source.value, memberOrder);
        read.append(std::move(entry));
    }
    return read;
}

Json writeWorldEntries(const QList<Entry> &entries, Report &report)
{
    json::ObjectBuilder object;
    for (const Entry &entry : entries)
        object.add(std::to_string(entry.uid), writeEntry(entry, report));
    return object.take();
}

} // namespace lorewright
