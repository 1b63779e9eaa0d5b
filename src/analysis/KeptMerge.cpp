#include "analysis/KeptMerge.h"

#include "core/Json.h"
#include "lore/EntryJson.h"

namespace lorewright {

namespace {

bool same(const Json *a, const Json *b)
{
    return a && b ? nlohmann::json(*a) == nlohmann::json(*b) : a == b;
}

std::optional<Json> mergeMembers(const Json &common, const Json &mine, const Json &theirs)
{
    std::vector<std::string> names;
    for (const Json *side : {&theirs, &mine}) {
        for (const auto &member : side->items()) {
            if (side == &theirs || !theirs.contains(member.key()))
                names.push_back(member.key());
        }
    }
    json::ObjectBuilder merged;
    for (const std::string &name : names) {
        const Json *before = json::find(common, name);
        const Json *ours = json::find(mine, name);
        const Json *others = json::find(theirs, name);
        if (const bool takesTheirs = same(ours, before) || same(ours, others);
            takesTheirs || same(others, before)) {
            if (const Json *value = takesTheirs ? others : ours)
                merged.add(name, *value);
            continue;
        }
        auto inner = ours && others && ours->is_object() && others->is_object()
                         ? mergeMembers(json::member(common, name), *ours, *others)
                         : std::nullopt;
        if (!inner)
            return std::nullopt;
        merged.add(name, std::move(*inner));
    }
    return std::make_optional<Json>(merged.take());
}

} // namespace

bool sameKept(const QByteArray &a, const QByteArray &b)
{
    return a == b || nlohmann::json(keptMembers(a)) == nlohmann::json(keptMembers(b));
}

std::optional<QByteArray> mergeKept(const QByteArray &common, const QByteArray &mine,
                                    const QByteArray &theirs)
{
    const auto merged = mergeMembers(keptMembers(common), keptMembers(mine), keptMembers(theirs));
    return merged ? std::optional(keptText(*merged)) : std::nullopt;
}

} // namespace lorewright
