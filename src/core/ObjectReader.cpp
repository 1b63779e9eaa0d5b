#include "core/ObjectReader.h"

#include "core/Json.h"
#include "core/Unicode.h"

namespace lorewright {

ObjectReader::ObjectReader(const Json &object, QString path, std::optional<Error> &fault)
    : m_object(&object)
    , m_path(std::move(path))
    , m_fault(&fault)
{
    if (!object.is_object() && !object.is_null() && !fault) {
        fault = {ErrorKind::Input, m_path.isEmpty() ? tr("The JSON must be an object.")
                                                    : tr("“%1” must be an object.").arg(m_path)};
    }
}

QString ObjectReader::pathOf(std::string_view name) const
{
    return m_path.isEmpty() ? unicode::fromUtf8(name) : m_path + u'.' + unicode::fromUtf8(name);
}

void ObjectReader::fail(std::string_view name, const QString &cause)
{
    if (!*m_fault)
        //: %1 is a member of a file, and %2 the rest of the sentence, such as "is missing".
        *m_fault = {ErrorKind::Input, tr("“%1” %2.").arg(pathOf(name), cause)};
}

const Json &ObjectReader::raw(std::string_view name)
{
    m_asked.push_back(name);
    return json::member(*m_object, name);
}

bool ObjectReader::has(std::string_view name)
{
    return !raw(name).is_null();
}

void ObjectReader::require(std::string_view name)
{
    if (!has(name))
        fail(name, tr("is missing"));
}

template<class T>
void ObjectReader::convert(std::string_view name, T &value, std::optional<T> (*from)(const Json &),
                           const QString &expected)
{
    if (!has(name))
        return;
    if (auto converted = from(json::member(*m_object, name)))
        value = std::move(*converted);
    else
        fail(name, expected);
}

void ObjectReader::read(std::string_view name, bool &value)
{
    convert(name, value, json::toBool, tr("must be true or false"));
}

void ObjectReader::read(std::string_view name, int &value)
{
    convert(name, value, json::toInt, tr("must be a whole number"));
}

void ObjectReader::read(std::string_view name, qint64 &value)
{
    convert(name, value, json::toInteger, tr("must be a whole number"));
}

void ObjectReader::read(std::string_view name, double &value)
{
    convert(name, value, json::toNumber, tr("must be a number"));
}

void ObjectReader::read(std::string_view name, QString &value)
{
    convert(name, value, json::toText, tr("must be text"));
}

void ObjectReader::read(std::string_view name, QStringList &value)
{
    convert(name, value, json::toTextList, tr("must be a list of texts"));
}

std::optional<size_t> ObjectReader::readChoice(std::string_view name, std::span<const std::string_view> names)
{
    std::optional<QString> text;
    read(name, text);
    if (!text)
        return std::nullopt;
    QStringList choices;
    for (const std::string_view choice : names)
        choices.append(unicode::fromUtf8(choice));
    if (const qsizetype index = choices.indexOf(*text); index >= 0)
        return size_t(index);
    fail(name, tr("is “%1”, but must be one of: %2").arg(unicode::excerpt(*text), choices.join(u", ")));
    return std::nullopt;
}

ObjectReader ObjectReader::object(std::string_view name)
{
    return {raw(name), pathOf(name), *m_fault};
}

std::vector<ObjectReader> ObjectReader::objects(std::string_view name)
{
    std::vector<ObjectReader> readers;
    if (const Json &list = raw(name); list.is_array()) {
        for (const Json &item : list)
            readers.emplace_back(item, u"%1[%2]"_s.arg(pathOf(name), QString::number(readers.size())),
                                 *m_fault);
    } else if (!list.is_null()) {
        fail(name, tr("must be a list"));
    }
    return readers;
}

void ObjectReader::refuseOthers()
{
    if (!m_object->is_object())
        return;
    for (const auto &member : m_object->items()) {
        if (std::ranges::find(m_asked, member.key()) == m_asked.end())
            fail(member.key(), tr("is not known"));
    }
}

} // namespace lorewright
