#pragma once

#include "lore/EntryFields.h"

namespace lorewright {

using EntryFieldList = QList<const EntryField *>;

bool sameValue(const Entry &a, const Entry &b, const EntryField &field);
void copyValue(const Entry &from, Entry &to, const EntryField &field);
bool isSet(const Entry &entry, const EntryField &field);
EntryFieldList differingFields(const Entry &a, const Entry &b);

/// Whether the field only records the state of SillyTavern's editor.
bool isEditorState(const EntryField &field);

/// The entry with each missing or null field set to what a scan takes it for, for formats that lack those
/// states. A missing position, which places it nowhere, becomes the default.
Entry resolved(Entry entry);

/// A resolved entry with the default in each field that has no effect on it, such as the weight in a group
/// that it is not in.
Entry withoutIdleValues(Entry entry);

} // namespace lorewright
