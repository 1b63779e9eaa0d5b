#include "core/Json.h"

#include "core/Unicode.h"

#include <cmath>
#include <unordered_map>

namespace lorewright::json {
namespace {

bool isExactInteger(double number)
{
    constexpr double largestExact = 9007199254740991.0;
    return std::trunc(number) == number && std::abs(number) <= largestExact;
}

QByteArray dump(const Json &value, int indent)
{
    return QByteArray::fromStdString(value.dump(indent, ' ', false, Json::error_handler_t::replace));
}

} // namespace

const Json *find(const Json &object, std::string_view name)
{
    if (!object.is_object())
        return nullptr;
    for (const auto &[key, value] : object.get_ref<const Json::object_t &>()) {
        if (key == name)
            return &value;
    }
    return nullptr;
}

const Json &member(const Json &object, std::string_view name)
{
    static const Json null;
    const Json *found = find(object, name);
    return found ? *found : null;
}

std::optional<bool> toBool(const Json &value)
{
    return value.is_boolean() ? std::optional(value.get<bool>()) : std::nullopt;
}

std::optional<double> toNumber(const Json &value)
{
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

std::optional<qint64> toInteger(const Json &value)
{
    const auto number = toNumber(value);
    return number && isExactInteger(*number) ? std::optional(qint64(*number)) : std::nullopt;
}

std::optional<int> toInt(const Json &value)
{
    const auto number = toInteger(value);
    return number && std::in_range<int>(*number) ? std::optional(int(*number)) : std::nullopt;
}

std::optional<QString> toText(const Json &value)
{
    if (!value.is_string())
        return std::nullopt;
    return unicode::fromUtf8(value.get_ref<const std::string &>());
}

std::optional<QStringList> toTextList(const Json &value)
{
    if (!value.is_array())
        return std::nullopt;
    QStringList texts;
    for (const Json &item : value) {
        auto text = toText(item);
        if (!text)
            return std::nullopt;
        texts.append(std::move(*text));
    }
    return texts;
}

QString textIn(const Json &object, std::string_view name)
{
    return toText(member(object, name)).value_or(QString());
}

Json fromText(QStringView text)
{
    return unicode::toUtf8(text).toStdString();
}

Json fromTextList(const QStringList &texts)
{
    Json array = Json::array();
    for (const QString &text : texts)
        array.push_back(fromText(text));
    return array;
}

Json fromNumber(double number)
{
    return isExactInteger(number) ? Json(qint64(number)) : Json(number);
}

Json *ObjectBuilder::find(std::string_view name)
{
    const auto found =
        std::ranges::find(m_members, name, [](const auto &member) { return std::string_view(member.first); });
    return found == m_members.end() ? nullptr : &found->second;
}

void ObjectBuilder::mergeRepeatedNames()
{
    std::unordered_map<std::string_view, size_t> places;
    constexpr size_t worthHashing = 64;
    const bool hashed = m_members.size() > worthHashing;
    size_t kept = 0;
    for (size_t at = 0; at < m_members.size(); ++at) {
        if (at != kept)
            m_members[kept] = std::move(m_members[at]);
        size_t first = 0;
        if (hashed) {
            first = places.try_emplace(m_members[kept].first, kept).first->second;
        } else {
            while (m_members[first].first != m_members[kept].first)
                ++first;
        }
        if (first == kept)
            ++kept;
        else
            m_members[first].second = std::move(m_members[kept].second);
    }
    m_members.resize(kept);
}

Json ObjectBuilder::take()
{
    Json object = Json::object();
    Json::object_t::Container &members = object.get_ref<Json::object_t &>();
    members.reserve(m_members.size());
    for (auto &[name, value] : m_members)
        members.emplace_back(std::move(name), std::move(value));
    m_members.clear();
    return object;
}

QByteArray compact(const Json &value)
{
    return dump(value, -1);
}

QByteArray indented(const Json &value, int spaces)
{
    return dump(value, spaces) + '\n';
}

} // namespace lorewright::json
