#pragma once

#include "lore/Entry.h"

#include <bitset>
#include <span>
#include <string_view>
#include <variant>

namespace lorewright {

template<class T>
using EntryMember = Field<T> Entry::*;

using AnyEntryMember =
    std::variant<EntryMember<bool>, EntryMember<int>, EntryMember<double>, EntryMember<QString>,
                 EntryMember<QStringList>, EntryMember<Position>, EntryMember<Role>,
                 EntryMember<SecondaryLogic>, EntryMember<RecursionDelay>, EntryMember<CharacterFilter>,
                 EntryMember<QList<Condition>>, EntryMember<QList<StageContent>>, EntryMember<Range>>;

struct EntryField {
    std::string_view name; ///< Its name in files. Libraries store it, so it never changes.
    AnyEntryMember member;
};

/// The fields that SillyTavern has, in the order in which it writes them.
std::span<const EntryField> entryFields();
const EntryField *findEntryField(std::string_view name);
/// The fields that only Lorewright has, by their names in `extensions.lorewright`.
std::span<const EntryField> ownEntryFields();
/// Those of them that change a scan.
std::span<const EntryField> storyEntryFields();
std::span<const EntryField> allEntryFields();
/// The field that describes a member.
const EntryField &entryField(const AnyEntryMember &member);

/// New values for some fields of an entry. Applying it leaves the other fields alone.
class EntryPatch
{
public:
    template<class T>
    EntryPatch &set(EntryMember<T> member, std::type_identity_t<Field<T>> value)
    {
        m_values.*member = std::move(value);
        m_fields.set(indexOf(member));
        return *this;
    }

    /// The patch that turns `from` into `to`.
    static EntryPatch between(const Entry &from, const Entry &to);

    bool isEmpty() const { return m_fields.none(); }
    bool hasSameFields(const EntryPatch &other) const { return m_fields == other.m_fields; }
    bool overlaps(const EntryPatch &other) const { return (m_fields & other.m_fields).any(); }
    void applyTo(Entry &entry) const;

private:
    static size_t indexOf(const AnyEntryMember &member);

    std::bitset<64> m_fields;
    Entry m_values;
};

} // namespace lorewright
