#pragma once

#include "bible/ResourceAspect.h"

namespace lorewright {

/// What a value is to an author. Text and prose differ only in the room that they get.
enum class ValueKind { Text, Prose, Number, Switch, List, Group };

inline constexpr std::array allValueKinds = {ValueKind::Text,   ValueKind::Prose, ValueKind::Number,
                                             ValueKind::Switch, ValueKind::List,  ValueKind::Group};

QString kindLabel(ValueKind kind);
/// The type that an aspect's field of that kind has in files.
QString fieldType(ValueKind kind);
/// An empty value counts as text.
ValueKind kindOf(const PropertyValue &value);
ValueKind kindOf(const AspectField &field);
PropertyValue blankOf(ValueKind kind);

/// Nothing if the text is no number, in the user's language or in English.
std::optional<PropertyValue> numberFrom(const QString &text);
/// The same information in another kind; nothing if that kind cannot hold it.
std::optional<PropertyValue> converted(const PropertyValue &value, ValueKind kind);

} // namespace lorewright
