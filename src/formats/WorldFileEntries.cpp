#include "formats/WorldFileEntries.h"

#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/LenientValues.h"
#include "formats/OwnExtension.h"
#include "formats/SourceDocument.h"
#include "lore/EntryJson.h"

#include <QSet>

namespace lorewright {

namespace {

using Code = ReportItem::Code;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::WorldFileEntries)
};

QString show(const Json &value)
{
    return unicode::excerpt(unicode::fromUtf8(json::compact(value)), 40);
}

/// Hands out uids: the first holder keeps its own, and the others follow the highest.
class UidAllocator
{
public:
    explicit UidAllocator(const std::vector<SourceEntry> &sources)
    {
        for (const SourceEntry &source : sources)
            m_next = std::max(m_next, wantedBy(*source.value).value_or(-1) + 1);
        m_fileHasUids = m_next > 0;
    }

    static std::optional<qint64> wantedBy(const Json &entry)
    {
        const auto number = lenientNumber(json::member(entry, "uid"));
        const auto uid = number ? json::toInteger(*number) : std::nullopt;
        return uid >= 0 ? uid : std::nullopt;
    }

    bool fileHasUids() const { return m_fileHasUids; }

    qint64 take(std::optional<qint64> wanted)
    {
        if (!wanted || m_taken.contains(*wanted))
            return m_next++;
        m_taken.insert(*wanted);
        return *wanted;
    }

private:
    QSet<qint64> m_taken;
    qint64 m_next = 0;
    bool m_fileHasUids = false;
};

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
        readOwnPosition(kept);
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
                            Text::tr("“%1” is %2, which is of the wrong type.").arg(name, show(value))});
            return;
        }
        if (const auto converted = convertForField(field, value);
            converted && readEntryField(m_entry, field, *converted)) {
            m_notes.append({Code::TypeRepaired,
                            Text::tr("“%1” was %2 and is now %3.").arg(name, show(value), show(*converted))});
            return;
        }
        static const Entry defaults = Entry::withDefaults();
        std::visit([this](auto member) { m_entry.*member = defaults.*member; }, field.member);
        m_replaced.emplace_back(field.name);
        m_notes.append(
            {Code::TypeRepaired, Text::tr("“%1” cannot be %2, so it has its default. The old value is "
                                          "kept under “extensions”.")
                                     .arg(name, show(value))});
    }

    void readUid(UidAllocator &uids)
    {
        const Json &written = json::member(m_source, "uid");
        const auto wanted = UidAllocator::wantedBy(m_source);
        m_entry.uid = uids.take(wanted);
        if (wanted == m_entry.uid) {
            if (!written.is_number())
                m_notes.append({Code::TypeRepaired, Text::tr("“uid” was the text %1.").arg(show(written))});
            return;
        }
        if (!written.is_null())
            m_replaced.emplace_back("uid");
        if (uids.fileHasUids()) {
            m_notes.append(
                {Code::UidChanged,
                 written.is_null()
                     ? Text::tr("It had no uid.")
                     : Text::tr("Its uid was %1, which is taken or not valid.").arg(show(written))});
        }
    }

    /// The note counts only while the entry is where the export put it, and not after another tool moved it.
    void readOwnPosition(Json &kept)
    {
        const auto noted = json::toText(own_extension::get(kept, "position"));
        if (noted != u"at_start" && noted != u"at_end")
            return;
        if (noted == u"at_start" && m_entry.position == Position::BeforeCharacter) {
            m_entry.position = Position::AtStart;
        } else if (noted == u"at_end" && m_entry.position == Position::AtDepth && m_entry.depth == 0) {
            m_entry.position = Position::AtEnd;
            m_entry.depth = json::toInt(own_extension::get(kept, "depth")).value_or(0);
        }
        own_extension::remove(kept, "position");
        own_extension::remove(kept, "depth");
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
    if (entry.position == Position::AtStart) {
        entry.position = Position::BeforeCharacter;
        own_extension::slot(kept, "position") = "at_start";
        report.append(ReportItem::about(
            entry, Code::PositionChanged,
            Text::tr(
                "SillyTavern cannot place it at the very start, and will put it before the character.")));
    } else if (entry.position == Position::AtEnd) {
        own_extension::slot(kept, "position") = "at_end";
        if (entry.depth.value() != 0)
            own_extension::slot(kept, "depth") = entry.depth.value();
        entry.position = Position::AtDepth;
        entry.depth = 0;
        report.append(ReportItem::about(
            entry, Code::PositionChanged,
            Text::tr(
                "SillyTavern cannot place it at the very end, and will put it in the chat at depth 0.")));
    }

    json::ObjectBuilder object;
    object.add("uid", entry.uid);
    writeEntryFields(entry, object);
    for (const auto &member : kept.items())
        object.add(member.key(), std::move(member.value()));
    return inSourceOrder(object.take(), entry.memberOrder);
}

} // namespace

Result<QList<Entry>> readWorldEntries(const Json &entries, Reading reading, Report &report,
                                      const Progress &progress)
{
    if (entries.size() > size_t(limits::entriesPerBook))
        return failure(
            ErrorKind::Input,
            Text::tr("The book has more entries than the limit of %L1.").arg(limits::entriesPerBook));

    const std::vector<SourceEntry> sources = sourceEntries(entries);
    UidAllocator uids(sources);
    QList<Entry> read;
    read.reserve(std::ssize(sources));
    QStringList memberOrder;
    for (const auto &[name, value, rank] : sources) {
        LW_CHECK(progress.advance(read.size(), std::ssize(sources)));
        if (!value->is_object() || value->empty()) {
            report.append({Code::EntrySkipped, Text::tr("Item “%1” is %2, not an entry, and was left out.")
                                                   .arg(unicode::excerpt(name), show(*value))});
            continue;
        }
        Entry entry = EntryReader(*value, reading).read(uids, report);
        entry.place = read.size();
        entry.memberOrder = memberOrder = memberOrderOf(*value, memberOrder);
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
