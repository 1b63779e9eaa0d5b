#include "storage/Delta.h"

#include "core/JsonReader.h"

#include <QCoreApplication>

#include <unordered_map>

namespace lorewright {

namespace {

/// The members of `values` that `other` lacks or has another value for.
Json differing(const Json &values, const Json &other)
{
    // A resource can have thousands of relations, and Json looks for a member from the start.
    constexpr size_t worthHashing = 64;
    std::unordered_map<std::string_view, const Json *> byName;
    if (other.size() > worthHashing) {
        for (const auto &[name, value] : other.get_ref<const Json::object_t &>())
            byName.emplace(name, &value);
    }
    json::ObjectBuilder found;
    for (const auto &member : values.items()) {
        if (const Json *counterpart = byName.empty() ? json::find(other, member.key()) : byName[member.key()];
            !counterpart || *counterpart != member.value())
            found.add(member.key(), member.value());
    }
    return found.take();
}

} // namespace

Delta Delta::between(const Json &before, const Json &after)
{
    return {differing(before, after), differing(after, before)};
}

Result<Delta> Delta::fromColumns(const QByteArray &displaced, const QByteArray &written)
{
    if (displaced.isEmpty() && written.isEmpty())
        return Delta{{{"state", "absent"}}, {{"state", "live"}}};
    auto before = json::parse(displaced);
    auto after = json::parse(written);
    if (!before || !after || !before->is_object() || !after->is_object())
        return failure(
            ErrorKind::Conflict,
            QCoreApplication::translate("lorewright::Delta", "Its record in the history is damaged."));
    return Delta{std::move(*before), std::move(*after)};
}

bool Delta::appliesTo(const Json &values) const
{
    for (const auto &member : written.items()) {
        if (!displaced.contains(member.key()) && values.contains(member.key()))
            return false;
    }
    return differing(displaced, values).empty();
}

Json Delta::applyTo(Json values) const
{
    for (const auto &member : displaced.items())
        values.erase(member.key());
    values.update(written);
    return values;
}

Delta Delta::followedBy(const Delta &later) const
{
    return {inverted().applyTo(later.displaced), later.applyTo(written)};
}

} // namespace lorewright
