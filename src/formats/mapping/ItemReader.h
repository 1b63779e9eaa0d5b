#pragma once

#include "core/Json.h"
#include "formats/Report.h"
#include "lore/EntryFields.h"

#include <QCoreApplication>

namespace lorewright {

/// A member of an item, or of an object directly in it.
struct MemberPath {
    MemberPath(const char *member)
        : name(member)
    {}
    MemberPath(std::string_view object, std::string_view member)
        : parent(object)
        , name(member)
    {}

    std::string_view parent;
    std::string_view name;
};

/// Reads one item of another tool's file into an entry that starts with every default. It converts values of
/// the wrong type where their meaning is plain, and notes each repair. A null member counts as missing.
class ItemReader
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ItemReader)

public:
    ItemReader(const Json &item, qsizetype index);

    const Json &item() const { return m_item; }
    const Json &at(MemberPath path) const;
    bool has(MemberPath path) const { return !at(path).is_null(); }

    /// Each of these returns whether it set the field. Keys are trimmed, and blank ones dropped.
    bool read(MemberPath path, const AnyEntryMember &member);
    /// For keys that the format has as one string with commas.
    bool readKeyString(MemberPath path, EntryMember<QStringList> member);

    std::optional<bool> flag(MemberPath path);
    /// Empty if it is missing.
    QString text(MemberPath path);

    void note(ReportItem::Code code, const QString &what);
    /// Notes a repair after which the source's value must not be written back.
    void noteRepair(MemberPath path, const QString &what);
    /// Notes a setting that has no field here, unless it is missing or has the value `usual`.
    void noteIfUnusual(MemberPath path, const Json &usual);

    const Report &notes() const { return m_notes; }
    const std::vector<MemberPath> &repaired() const { return m_repaired; }

    Entry entry = Entry::withDefaults(); ///< Its place is the item's index.
    /// Becomes Entry::kept: what a world file would keep, such as other tools' "extensions".
    Json kept = Json::object();

private:
    bool readInto(Entry &target, MemberPath path, const AnyEntryMember &member);

    const Json &m_item;
    Report m_notes;
    std::vector<MemberPath> m_repaired;
};

} // namespace lorewright
