#pragma once

#include "core/JsonFwd.h"

#include <QMap>
#include <QStringList>

#include <concepts>
#include <functional>
#include <variant>

namespace lorewright {

class PropertyValue;
using PropertyList = QList<PropertyValue>;
/// By name. They have no order of their own; an aspect's fields give the one in which they are shown.
using Properties = QMap<QString, PropertyValue>;
/// The way to a value inside others: names in a group, and numbers from 0 in a list.
using PropertyPath = QStringList;

/// The value of a property, which is anything that JSON can hold.
class PropertyValue
{
public:
    enum class Kind { Empty, Switch, Number, Text, List, Group };

    PropertyValue() = default;
    PropertyValue(std::same_as<bool> auto on)
        : m_kind(Kind::Switch)
        , m_scalar(on)
    {}
    PropertyValue(std::signed_integral auto number)
        : m_kind(Kind::Number)
        , m_scalar(qint64(number))
    {}
    PropertyValue(std::same_as<double> auto number)
        : m_kind(Kind::Number)
        , m_scalar(number)
    {}
    PropertyValue(QString text);
    PropertyValue(const QStringList &texts);
    PropertyValue(PropertyList items);
    PropertyValue(Properties fields);

    static PropertyValue fromJson(const Json &value);
    Json toJson() const;

    Kind kind() const { return m_kind; }
    // These give false or nothing for a value of another kind.
    bool isOn() const;
    const QString &text() const { return m_text; }
    const PropertyList &items() const { return m_items; }
    const Properties &fields() const { return m_fields; }
    /// The texts and numbers of a list. A lone one counts as a list of one.
    QStringList texts() const;

    /// Whether it says nothing. A switch that is off, or a zero, does say something.
    bool isBlank() const;
    /// In words, such as "eyes: grey; height m: 1.68". It is not translated, since it goes into entries.
    QString readable() const;

    void forEachText(PropertyPath path,
                     const std::function<void(const PropertyPath &, const QString &)> &visit) const;
    /// Empty if there is nothing at `path`.
    PropertyValue at(const PropertyPath &path) const;
    /// A copy with another value at `path`, which must exist.
    PropertyValue with(const PropertyPath &path, const PropertyValue &value) const;

    bool operator==(const PropertyValue &other) const;

private:
    Kind m_kind = Kind::Empty;
    std::variant<bool, qint64, double> m_scalar;
    QString m_text;
    PropertyList m_items;
    Properties m_fields;
};

/// A property's or an aspect's name as a heading: "Hair colour" for "hair_colour".
QString captionOf(const QString &name);

} // namespace lorewright
