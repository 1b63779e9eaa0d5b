#include "bible/PropertyValue.h"

#include "core/Json.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "core/Wording.h"

#include <QLocale>

namespace lorewright {

PropertyValue::PropertyValue(QString text)
    : m_kind(Kind::Text)
    , m_text(std::move(text))
{}

PropertyValue::PropertyValue(const QStringList &texts)
    : m_kind(Kind::List)
    , m_items(texts.begin(), texts.end())
{}

PropertyValue::PropertyValue(PropertyList items)
    : m_kind(Kind::List)
    , m_items(std::move(items))
{}

PropertyValue::PropertyValue(Properties fields)
    : m_kind(Kind::Group)
    , m_fields(std::move(fields))
{}

PropertyValue PropertyValue::fromJson(const Json &value)
{
    if (value.is_object()) {
        Properties fields;
        for (const auto &member : value.items())
            fields.insert(unicode::fromUtf8(member.key()), fromJson(member.value()));
        return fields;
    }
    if (value.is_array()) {
        PropertyList items;
        std::ranges::transform(value, std::back_inserter(items), fromJson);
        return items;
    }
    if (value.is_boolean())
        return value.get<bool>();
    if (value.is_number_unsigned() ? std::in_range<qint64>(value.get<quint64>()) : value.is_number_integer())
        return value.get<qint64>();
    if (value.is_number())
        return value.get<double>();
    return value.is_string() ? PropertyValue(*json::toText(value)) : PropertyValue();
}

Json PropertyValue::toJson() const
{
    switch (m_kind) {
    case Kind::Empty:
        break;
    case Kind::Switch:
        return isOn();
    case Kind::Number:
        return std::holds_alternative<double>(m_scalar) ? Json(std::get<double>(m_scalar))
                                                        : Json(std::get<qint64>(m_scalar));
    case Kind::Text:
        return json::fromText(text());
    case Kind::List: {
        Json array = Json::array();
        for (const PropertyValue &item : m_items)
            array.push_back(item.toJson());
        return array;
    }
    case Kind::Group: {
        json::ObjectBuilder object;
        for (const auto &[name, value] : m_fields.asKeyValueRange())
            object.add(unicode::toUtf8(name).toStdString(), value.toJson());
        return object.take();
    }
    }
    return nullptr;
}

bool PropertyValue::isOn() const
{
    return m_kind == Kind::Switch && std::get<bool>(m_scalar);
}

QStringList PropertyValue::texts() const
{
    QStringList all;
    for (const PropertyValue &item : m_kind == Kind::List ? m_items : PropertyList(1, *this)) {
        if (item.m_kind == Kind::Text || item.m_kind == Kind::Number)
            all.append(item.readable());
    }
    return all;
}

bool PropertyValue::isBlank() const
{
    return m_kind != Kind::Switch && m_kind != Kind::Number && unicode::trimmed(text()).isEmpty()
           && std::ranges::all_of(m_items, &PropertyValue::isBlank)
           && std::all_of(m_fields.begin(), m_fields.end(), std::mem_fn(&PropertyValue::isBlank));
}

QString PropertyValue::readable() const
{
    if (m_kind == Kind::Switch)
        return isOn() ? u"yes"_s : u"no"_s;
    if (const auto *decimal = std::get_if<double>(&m_scalar))
        return QString::number(*decimal, 'g', QLocale::FloatingPointShortest);
    if (const auto *whole = std::get_if<qint64>(&m_scalar))
        return QString::number(*whole);
    if (m_kind == Kind::Text)
        return text();

    QStringList parts;
    const auto add = [&parts](const QString &label, const PropertyValue &value) {
        const QString words = value.readable().trimmed();
        if (!value.isBlank())
            parts.append(label + (value.m_kind == Kind::Group ? u'(' + words + u')' : words));
    };
    for (const PropertyValue &item : m_items)
        add({}, item);
    for (const auto &[name, value] : m_fields.asKeyValueRange())
        add(QString(name).replace(u'_', u' ') + u": "_s, value);
    const auto has = [&parts](auto test) { return std::ranges::any_of(parts, test); };
    if (m_kind == Kind::List && !has([](const QString &part) { return !part.endsWith(u'.'); }))
        return parts.join(u' ');
    const bool needsSemicolons =
        m_kind == Kind::Group || has([](const QString &part) { return part.contains(u','); });
    return parts.join(needsSemicolons ? u"; " : u", ");
}

void PropertyValue::forEachText(PropertyPath path,
                                const std::function<void(const PropertyPath &, const QString &)> &visit) const
{
    if (m_kind == Kind::Text)
        visit(path, text());
    path.emplace_back();
    for (qsizetype index = 0; index < m_items.size(); ++index) {
        path.last() = QString::number(index);
        m_items[index].forEachText(path, visit);
    }
    for (const auto &[name, value] : m_fields.asKeyValueRange()) {
        path.last() = name;
        value.forEachText(path, visit);
    }
}

PropertyValue PropertyValue::at(const PropertyPath &path) const
{
    if (path.isEmpty())
        return *this;
    bool isNumber = false;
    const int index = path.first().toInt(&isNumber);
    return (m_kind == Kind::List && isNumber ? m_items.value(index) : m_fields.value(path.first()))
        .at(path.sliced(1));
}

PropertyValue PropertyValue::with(const PropertyPath &path, const PropertyValue &value) const
{
    if (path.isEmpty())
        return value;
    PropertyValue copy = *this;
    PropertyValue &inner =
        m_kind == Kind::List ? copy.m_items[path.first().toInt()] : copy.m_fields[path.first()];
    inner = inner.with(path.sliced(1), value);
    return copy;
}

bool PropertyValue::operator==(const PropertyValue &other) const
{
    return m_kind == other.m_kind && m_scalar == other.m_scalar && m_text == other.m_text
           && m_items == other.m_items && m_fields == other.m_fields;
}

QString captionOf(const QString &name)
{
    return capitalized(QString(name).replace(u'_', u' '));
}

} // namespace lorewright
