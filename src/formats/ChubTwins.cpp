#include "formats/ChubTwins.h"

#include "core/Json.h"

#include <array>

namespace lorewright::chub_twins {

namespace {

struct Twin {
    const char *field;
    const char *name;
    bool inExtensions = false;
};

constexpr auto twins = std::to_array<Twin>({
    {"uid", "id"},
    {"key", "keys"},
    {"keysecondary", "secondary_keys"},
    {"comment", "name"},
    {"order", "insertion_order"},
    {"depth", "depth", true},
    {"excludeRecursion", "excludeRecursion", true},
    {"useProbability", "useProbability", true},
    {"displayIndex", "displayIndex", true},
    {"addMemo", "addMemo", true},
    {"characterFilter", "characterFilter", true},
});

/// Without "keys" the entry is not Chub's, and a member such as "name" is just another tool's.
bool hasTwins(const Json &item)
{
    return item.contains("keys");
}

Json *find(Json &item, const Twin &twin)
{
    if (twin.inExtensions && !item.contains("extensions"))
        return nullptr;
    Json &owner = twin.inExtensions ? item["extensions"] : item;
    return owner.contains(twin.name) ? &owner[twin.name] : nullptr;
}

} // namespace

const Json &valueFor(const Json &item, const EntryField &field)
{
    static const Json none;
    const auto twin = std::ranges::find_if(twins, [&](const Twin &each) { return each.field == field.name; });
    if (twin == twins.end())
        return none;
    return json::member(twin->inExtensions ? json::member(item, "extensions") : item, twin->name);
}

void rewrite(Json &item)
{
    if (!hasTwins(item))
        return;
    for (const Twin &twin : twins) {
        const Json *current = json::find(item, twin.field);
        if (Json *value = find(item, twin); value && current)
            *value = *current;
    }
    if (item.contains("enabled"))
        item["enabled"] = json::member(item, "disable") != true;
}

void blank(Json &kept)
{
    if (!hasTwins(kept))
        return;
    for (const Twin &twin : twins) {
        if (Json *value = find(kept, twin))
            *value = nullptr;
    }
    if (kept.contains("enabled"))
        kept["enabled"] = nullptr;
}

} // namespace lorewright::chub_twins
