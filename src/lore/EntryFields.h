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
                 EntryMember<SecondaryLogic>, EntryMember<RecursionDelay>, EntryMember<CharacterFilter>>;

struct EntryField {
    std::string_view name; ///< SillyTavern's name for it. Libraries store it, so it never changes.
    AnyEntryMember member;
};

/// Every field of an entry, in the order in which SillyTavern writes them.
std::span<const EntryField> entryFields();
const EntryField *findEntryField(std::string_view name);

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
