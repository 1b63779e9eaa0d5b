#include "formats/OwnExtension.h"

#include "core/Json.h"

namespace lorewright::own_extension {
namespace {

constexpr const char *extensions = "extensions";
constexpr const char *own = "lorewright";

/// Turns `value` into an object. Anything else that stood there is kept inside it.
Json &asObject(Json &value)
{
    if (value.is_null())
        value = Json::object();
    else if (!value.is_object())
        value = Json::object({{"original", value}});
    return value;
}

} // namespace

const Json &get(const Json &owner, std::string_view name)
{
    return json::member(json::member(json::member(owner, extensions), own), name);
}

Json &slot(Json &owner, const std::string &name)
{
    return asObject(asObject(owner[extensions])[own])[name];
}

void keepReplaced(Json &owner, const std::string &name, const Json &value)
{
    asObject(slot(owner, "replaced"))[name] = value;
}

void remove(Json &owner, const std::string &name)
{
    if (get(owner, name).is_null())
        return;
    Json &all = owner[extensions];
    all[own].erase(name);
    if (all[own].empty())
        all.erase(own);
    if (all.empty())
        owner.erase(extensions);
}

} // namespace lorewright::own_extension
