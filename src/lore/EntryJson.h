#pragma once

#include "core/JsonFwd.h"
#include "lore/EntryFields.h"

#include <optional>

namespace lorewright {

namespace json {
class ObjectBuilder;
}

// The exact JSON form of an entry's fields, which the library and the file formats share.

/// Adds those of SillyTavern's fields that are not missing.
void writeEntryFields(const Entry &entry, json::ObjectBuilder &object);
/// The same with Lorewright's own fields beside them, as the library stores an entry.
void writeAllEntryFields(const Entry &entry, json::ObjectBuilder &object);

/// Sets a field from a value of its own type, or from null. Returns false for any other value.
bool readEntryField(Entry &entry, const EntryField &field, const Json &value);

/// The same for each member of an object that is a field, Lorewright's own included.
bool readEntryFields(Entry &entry, const Json &values);

/// The members of Entry::kept or a field like it; an empty object if there are none.
Json keptMembers(const QByteArray &kept);
QByteArray keptText(const Json &members);

/// Null if the field is missing.
Json entryFieldValue(const Entry &entry, const AnyEntryMember &member);

} // namespace lorewright
