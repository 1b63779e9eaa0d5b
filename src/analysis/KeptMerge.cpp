#include "analysis/KeptMerge.h"

#include "core/Json.h"
#include "lore/EntryJson.h"

namespace lorewright {

namespace {

bool same(const Json *a, const Json *b)
{
    return a && b ? nlohmann::json(*a) == nlohmann::json(*b) : a == b;
}

std::optional<Json> mergeMembers(const Json &common, const Json &mine, const Json &theirs,
                                 std::optional<Side> onClash)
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
        std::optional<Side> winner = onClash;
        if (same(ours, before) || same(ours, others)) {
            winner = Side::File;
        } else if (same(others, before)) {
            winner = Side::Library;
        } else if (ours && others && ours->is_object() && others->is_object()) {
            auto inner = mergeMembers(json::member(common, name), *ours, *others, onClash);
            if (!inner)
                return std::nullopt;
            merged.add(name, std::move(*inner));
            continue;
        }
        if (!winner)
            return std::nullopt;
        if (const Json *value = winner == Side::File ? others : ours)
            merged.add(name, *value);
    }
    return std::make_optional<Json>(merged.take());
}

} // namespace

bool sameKept(const QByteArray &a, const QByteArray &b)
{
    return a == b || nlohmann::json(keptMembers(a)) == nlohmann::json(keptMembers(b));
}

std::optional<QByteArray> mergeKept(const QByteArray &common, const QByteArray &mine,
                                    const QByteArray &theirs, std::optional<Side> onClash)
{
    const auto merged = mergeMembers(keptMembers(common), keptMembers(mine), keptMembers(theirs), onClash);
    return merged ? std::optional(keptText(*merged)) : std::nullopt;
}

} // namespace lorewright
