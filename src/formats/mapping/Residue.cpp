#include "formats/mapping/Residue.h"

#include "formats/OwnExtension.h"

#include <unordered_map>

namespace lorewright {

namespace {

constexpr const char *slotName = "source";

/// Finds members in constant time, since a file can give an object any number of them.
class MemberIndex
{
public:
    explicit MemberIndex(const Json &object)
    {
        for (const auto &[name, value] : object.get_ref<const Json::object_t &>())
            m_members.emplace(name, &value);
    }

    const Json *find(std::string_view name) const
    {
        const auto found = m_members.find(name);
        return found == m_members.end() ? nullptr : found->second;
    }

private:
    std::unordered_map<std::string_view, const Json *> m_members;
};

Json overlaid(const Json &item, const Json &values)
{
    if (!item.is_object() || !values.is_object())
        return values;
    const MemberIndex inItem(item);
    const MemberIndex inValues(values);
    json::ObjectBuilder result;
    for (const auto &[name, value] : item.get_ref<const Json::object_t &>()) {
        const Json *kept = inValues.find(name);
        result.add(name, kept ? overlaid(value, *kept) : value);
    }
    for (const auto &[name, value] : values.get_ref<const Json::object_t &>()) {
        if (!inItem.find(name))
            result.add(name, value);
    }
    return result.take();
}

/// Splits values in two parts that can be restored apart. Empty if they are one indivisible value.
std::vector<Json> halves(const Json &values, const Json &item)
{
    if (!values.is_object() || !item.is_object() || values.empty())
        return {};
    const auto &members = values.get_ref<const Json::object_t &>();
    std::vector<Json> parts;
    if (members.size() == 1) {
        const auto &[name, value] = members.front();
        for (Json &part : halves(value, json::member(item, name)))
            parts.push_back(Json::object({{name, std::move(part)}}));
        return parts;
    }
    std::array<json::ObjectBuilder, 2> sides;
    size_t at = 0;
    for (const auto &[name, value] : members)
        sides[2 * at++ / members.size()].add(name, value);
    for (json::ObjectBuilder &side : sides)
        parts.push_back(side.take());
    return parts;
}

void restoreInto(Json &item, const Json &values, const std::function<bool(const Json &)> &acceptable)
{
    if (Json candidate = overlaid(item, values); acceptable(candidate)) {
        item = std::move(candidate);
        return;
    }
    for (const Json &part : halves(values, item))
        restoreInto(item, part, acceptable);
}

} // namespace

Residue Residue::takeFrom(Json &kept)
{
    const Json &stored = own_extension::get(kept, slotName);
    Residue residue = {json::toText(json::member(stored, "format")).value_or(QString()),
                       json::toTextList(json::member(stored, "spellings")).value_or(QStringList())};
    if (const Json &values = json::member(stored, "values"); values.is_object())
        residue.values = values;
    if (const Json &insteadOf = json::member(stored, "instead_of"); insteadOf.is_object())
        residue.insteadOf = insteadOf;
    own_extension::remove(kept, slotName);
    return residue;
}

void Residue::storeIn(Json &kept) const
{
    if (spellings.isEmpty() && values.empty())
        return;
    Json &stored = own_extension::slot(kept, slotName) = Json::object({{"format", json::fromText(origin)}});
    if (!spellings.isEmpty())
        stored["spellings"] = json::fromTextList(spellings);
    if (!values.empty())
        stored["values"] = values;
    if (!insteadOf.empty())
        stored["instead_of"] = insteadOf;
}

Json Residue::between(const Json &source, const Json &written)
{
    const MemberIndex inWritten(written);
    json::ObjectBuilder found;
    for (const auto &[name, value] : source.get_ref<const Json::object_t &>()) {
        const Json *counterpart = inWritten.find(name);
        if (counterpart && counterpart->is_object() && value.is_object()) {
            if (Json inner = between(value, *counterpart); !inner.empty())
                found.add(name, std::move(inner));
        } else if (!counterpart || *counterpart != value) {
            found.add(name, value);
        }
    }
    return found.take();
}

Json Residue::restore(Json written, const std::function<bool(const Json &)> &acceptable) const
{
    Json current = values;
    for (const auto &member : insteadOf.items()) {
        if (json::member(written, member.key()) != member.value())
            current.erase(member.key());
    }
    if (!current.empty())
        restoreInto(written, current, acceptable);
    return written;
}

} // namespace lorewright
