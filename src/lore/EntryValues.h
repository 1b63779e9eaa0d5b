#pragma once

#include "lore/EntryFields.h"

namespace lorewright {

using EntryFieldList = QList<const EntryField *>;

bool sameValue(const Entry &a, const Entry &b, const EntryField &field);
void copyValue(const Entry &from, Entry &to, const EntryField &field);
bool isSet(const Entry &entry, const EntryField &field);
/// Among SillyTavern's fields.
EntryFieldList differingFields(const Entry &a, const Entry &b);
/// The same with the story's fields: all in which two entries can be different lore.
EntryFieldList differingLoreFields(const Entry &a, const Entry &b);

/// Among all fields: those that an author would call different, which a missing one and its default are not.
EntryFieldList noticeablyDifferingFields(const Entry &a, const Entry &b);

/// Makes each of Lorewright's own fields missing if it is empty or false, which means the same.
void dropUnusedOwnFields(Entry &entry);

/// Whether the field only records the state of SillyTavern's editor.
bool isEditorState(const EntryField &field);

/// The entry with each missing or null field set to what a scan takes it for, for formats that lack those
/// states. A missing position, which places it nowhere, becomes the default.
Entry resolved(Entry entry);

/// A resolved entry with the default in each field that has no effect on it, such as the weight in a group
/// that it is not in.
Entry withoutIdleValues(Entry entry);

/// The items of a list, or a text as a list of one. Empty for any other field.
QStringList textsOf(const Entry &entry, const EntryField &field);

} // namespace lorewright
