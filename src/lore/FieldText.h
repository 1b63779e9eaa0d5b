#pragma once

#include "lore/EntryFields.h"

namespace lorewright {

/// What an author calls the field.
QString fieldLabel(const EntryField &field);

/// The field's whole value in words, such as "On" or "At a depth in the chat".
QString fieldText(const Entry &entry, const EntryField &field);

} // namespace lorewright
