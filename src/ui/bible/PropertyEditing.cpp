#include "ui/bible/PropertyEditing.h"

#include "core/Unicode.h"

namespace lorewright {

namespace {

PropertyPath ownerOf(const PropertyPath &path)
{
    return path.first(path.size() - 1);
}

PropertyValue blankLike(const PropertyValue &value)
{
    if (value.kind() != PropertyValue::Kind::Group)
        return blankOf(kindOf(value));
    Properties fields = value.fields();
    for (PropertyValue &field : fields)
        field = blankLike(field);
    return fields;
}

} // namespace

Properties PropertyEditing::set(const PropertyPath &path, const PropertyValue &value) const
{
    return PropertyValue(m_properties).with(path, value).fields();
}

Result<> PropertyEditing::checkName(const PropertyPath &group, const QString &name) const
{
    if (name.isEmpty())
        return failure(ErrorKind::Input, tr("A property needs a name."));
    const QStringList taken = at(group).fields().keys();
    if (std::ranges::any_of(taken, [&](const QString &each) { return captionOf(each) == captionOf(name); }))
        return failure(ErrorKind::Input, tr("There is already a property “%1”.").arg(unicode::excerpt(name)));
    if (group.isEmpty() && m_aspect
        && (isReservedProperty(name) || name == property::secrets || m_aspect->childrenKeys.contains(name)))
        return failure(ErrorKind::Input,
                       tr("Files use the name “%1” for something else. Choose another.").arg(name));
    return {};
}

Result<Properties> PropertyEditing::add(const PropertyPath &group, const QString &name, ValueKind kind) const
{
    LW_CHECK(checkName(group, name));
    // A list starts with an item to type into.
    return set(group + PropertyPath{name},
               kind == ValueKind::List ? PropertyValue(QStringList{QString()}) : blankOf(kind));
}

Properties PropertyEditing::addItem(const PropertyPath &list) const
{
    PropertyList items = at(list).items();
    items.append(blankLike(items.value(items.size() - 1)));
    return set(list, items);
}

Properties PropertyEditing::remove(const PropertyPath &path) const
{
    const PropertyValue owner = at(ownerOf(path));
    if (owner.kind() == PropertyValue::Kind::List) {
        PropertyList items = owner.items();
        items.removeAt(path.last().toInt());
        return set(ownerOf(path), items);
    }
    Properties fields = path.size() == 1 ? setSecret(path.first(), false) : owner.fields();
    fields.remove(path.last());
    return set(ownerOf(path), fields);
}

Result<Properties> PropertyEditing::rename(const PropertyPath &path, const QString &name) const
{
    const PropertyEditing without(remove(path), m_aspect);
    LW_CHECK(without.checkName(ownerOf(path), name));
    const Properties renamed = without.set(ownerOf(path) << name, at(path));
    const bool wasSecret =
        path.size() == 1 && m_aspect && m_aspect->secretsOf(m_properties).contains(path.first());
    return wasSecret ? PropertyEditing(renamed, m_aspect).setSecret(name, true) : renamed;
}

Result<Properties> PropertyEditing::convert(const PropertyPath &path, ValueKind kind) const
{
    const std::optional<PropertyValue> value = converted(at(path), kind);
    if (!value)
        return failure(ErrorKind::Input, tr("“%1” does not fit the kind “%2”. Clear it first.")
                                             .arg(unicode::excerpt(at(path).readable()), kindLabel(kind)));
    return set(path, *value);
}

Properties PropertyEditing::moveItem(const PropertyPath &path, int by) const
{
    PropertyList items = at(ownerOf(path)).items();
    const qsizetype from = path.last().toInt();
    items.move(from, std::clamp<qsizetype>(from + by, 0, items.size() - 1));
    return set(ownerOf(path), items);
}

Properties PropertyEditing::setSecret(const QString &name, bool secret) const
{
    Properties properties = m_properties;
    QStringList secrets = properties.take(property::secrets).texts();
    secrets.removeAll(name);
    if (secret)
        secrets.append(name);
    if (!secrets.isEmpty())
        properties.insert(property::secrets, secrets);
    return properties;
}

} // namespace lorewright
