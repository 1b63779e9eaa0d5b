#include "ui/bible/ValueKinds.h"

#include <QLocale>
#include <QVariant>

#include <cmath>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ValueKinds)
};

using Kind = PropertyValue::Kind;

} // namespace

QString kindLabel(ValueKind kind)
{
    return std::array{Text::tr("Text"),   Text::tr("Long text"), Text::tr("Number"),
                      Text::tr("Switch"), Text::tr("List"),      Text::tr("Group")}[size_t(kind)];
}

QString fieldType(ValueKind kind)
{
    return std::array{
        u"string"_s, u"text"_s, u"number"_s, u"boolean"_s, u"list"_s, u"object"_s}[size_t(kind)];
}

ValueKind kindOf(const PropertyValue &value)
{
    switch (value.kind()) {
    case Kind::Number:
        return ValueKind::Number;
    case Kind::Switch:
        return ValueKind::Switch;
    case Kind::List:
        return ValueKind::List;
    case Kind::Group:
        return ValueKind::Group;
    case Kind::Empty:
    case Kind::Text:
        break;
    }
    return ValueKind::Text;
}

ValueKind kindOf(const AspectField &field)
{
    return field.isProse() ? ValueKind::Prose : kindOf(field.blankValue());
}

PropertyValue blankOf(ValueKind kind)
{
    return AspectField{.type = fieldType(kind)}.blankValue();
}

std::optional<PropertyValue> numberFrom(const QString &text)
{
    // Without group separators, so that 1.500 is never fifteen hundred to one reader and one and a half to
    // another.
    for (QLocale locale : {QLocale::c(), QLocale()}) {
        locale.setNumberOptions(QLocale::RejectGroupSeparator);
        bool fits = false;
        if (const qint64 whole = locale.toLongLong(text.trimmed(), &fits); fits)
            return whole;
        if (const double decimal = locale.toDouble(text.trimmed(), &fits); fits && std::isfinite(decimal))
            return decimal;
    }
    return std::nullopt;
}

std::optional<PropertyValue> converted(const PropertyValue &value, ValueKind kind)
{
    const QString words = value.readable();
    if (kindOf(value) == kind && value.kind() != Kind::Empty)
        return value;
    if (value.isBlank())
        return blankOf(kind);
    switch (kind) {
    case ValueKind::Text:
    case ValueKind::Prose:
        return words;
    case ValueKind::Number:
        return numberFrom(words);
    case ValueKind::Switch:
        for (const bool on : {true, false}) {
            if (QStringList{PropertyValue(on).readable(), QVariant(on).toString(), QString::number(int(on))}
                    .contains(words.trimmed(), Qt::CaseInsensitive))
                return on;
        }
        return std::nullopt;
    case ValueKind::List:
        return value.kind() == Kind::Text ? PropertyValue(words.split(u'\n', Qt::SkipEmptyParts))
                                          : PropertyValue(PropertyList(1, value));
    case ValueKind::Group:
        break;
    }
    return Properties{{u"value"_s, value}};
}

} // namespace lorewright
