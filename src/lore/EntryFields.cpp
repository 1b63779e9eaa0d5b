#include "lore/EntryFields.h"

#include "lore/EntryValues.h"

#include <algorithm>
#include <array>

namespace lorewright {

namespace {

constexpr auto fields = std::to_array<EntryField>({
    {"key", &Entry::keys},
    {"keysecondary", &Entry::secondaryKeys},
    {"comment", &Entry::title},
    {"content", &Entry::content},
    {"constant", &Entry::constant},
    {"vectorized", &Entry::vectorized},
    {"selective", &Entry::selective},
    {"selectiveLogic", &Entry::secondaryLogic},
    {"addMemo", &Entry::addMemo},
    {"order", &Entry::order},
    {"position", &Entry::position},
    {"disable", &Entry::disabled},
    {"ignoreBudget", &Entry::ignoreBudget},
    {"excludeRecursion", &Entry::excludeRecursion},
    {"preventRecursion", &Entry::preventRecursion},
    {"matchPersonaDescription", &Entry::matchPersonaDescription},
    {"matchCharacterDescription", &Entry::matchCharacterDescription},
    {"matchCharacterPersonality", &Entry::matchCharacterPersonality},
    {"matchCharacterDepthPrompt", &Entry::matchCharacterDepthPrompt},
    {"matchScenario", &Entry::matchScenario},
    {"matchCreatorNotes", &Entry::matchCreatorNotes},
    {"delayUntilRecursion", &Entry::delayUntilRecursion},
    {"probability", &Entry::probability},
    {"useProbability", &Entry::useProbability},
    {"depth", &Entry::depth},
    {"outletName", &Entry::outletName},
    {"group", &Entry::group},
    {"groupOverride", &Entry::groupOverride},
    {"groupWeight", &Entry::groupWeight},
    {"scanDepth", &Entry::scanDepth},
    {"caseSensitive", &Entry::caseSensitive},
    {"matchWholeWords", &Entry::matchWholeWords},
    {"useGroupScoring", &Entry::useGroupScoring},
    {"automationId", &Entry::automationId},
    {"role", &Entry::role},
    {"sticky", &Entry::sticky},
    {"cooldown", &Entry::cooldown},
    {"delay", &Entry::delay},
    {"triggers", &Entry::triggers},
    {"displayIndex", &Entry::displayIndex},
    {"characterFilter", &Entry::characterFilter},
    {"folder", &Entry::folder},
    {"private_notes", &Entry::notes},
    {"locked", &Entry::locked},
    {"muted_checks", &Entry::mutedChecks},
    {"test_tag", &Entry::testTag},

    {"regex_groups", &Entry::regexGroups},
    {"proximity", &Entry::proximity},
    {"meaning_threshold", &Entry::meaningThreshold},
    {"conditions", &Entry::conditions},
    {"stages", &Entry::stages},
    {"message_range", &Entry::messageRange},
    {"time_range", &Entry::timeRange},
});
constexpr size_t storyFieldCount = 7;
constexpr size_t ownFieldCount = 5 + storyFieldCount;

} // namespace

std::span<const EntryField> entryFields()
{
    return std::span(fields).first(fields.size() - ownFieldCount);
}

std::span<const EntryField> ownEntryFields()
{
    return std::span(fields).last(ownFieldCount);
}

std::span<const EntryField> storyEntryFields()
{
    return std::span(fields).last(storyFieldCount);
}

std::span<const EntryField> allEntryFields()
{
    return fields;
}

const EntryField &entryField(const AnyEntryMember &member)
{
    return *std::ranges::find(fields, member, &EntryField::member);
}

const EntryField *findEntryField(std::string_view name)
{
    const auto found = std::ranges::find(entryFields(), name, &EntryField::name);
    return found == entryFields().end() ? nullptr : &*found;
}

size_t EntryPatch::indexOf(const AnyEntryMember &member)
{
    static_assert(fields.size() <= decltype(m_fields)().size());
    return size_t(&entryField(member) - fields.data());
}

EntryPatch EntryPatch::between(const Entry &from, const Entry &to)
{
    EntryPatch patch;
    patch.m_values = to;
    for (size_t at = 0; at < fields.size(); ++at)
        patch.m_fields[at] =
            std::visit([&](auto member) { return from.*member != to.*member; }, fields[at].member);
    return patch;
}

void EntryPatch::applyTo(Entry &entry) const
{
    for (size_t at = 0; at < fields.size(); ++at) {
        if (m_fields[at])
            std::visit([&](auto member) { entry.*member = m_values.*member; }, fields[at].member);
    }
    dropUnusedOwnFields(entry);
}

} // namespace lorewright
