#include "lore/scan/ScanJson.h"

#include "core/Json.h"
#include "lore/StoryJson.h"

namespace lorewright::scan_json {
namespace {

using Names = std::span<const std::string_view>;

constexpr auto profileNames = std::to_array<std::string_view>({"sillytavern", "classic"});
constexpr auto strategyNames = std::to_array<std::string_view>({"evenly", "character_first", "global_first"});
constexpr auto scopeNames = std::to_array<std::string_view>({"global", "chat", "persona", "character"});
constexpr auto speakerNames = std::to_array<std::string_view>({"user", "assistant", "system"});
constexpr auto triggerNames =
    std::to_array<std::string_view>({"normal", "continue", "impersonate", "swipe", "regenerate", "quiet"});

// Each of these names a type's members once, for both directions. `visit` reads or writes one member.

void members(SillyTavernSettings &settings, auto visit)
{
    visit("scan_depth", settings.scanDepth);
    visit("include_names", settings.includeNames);
    visit("case_sensitive", settings.caseSensitive);
    visit("match_whole_words", settings.matchWholeWords);
    visit("recursive", settings.recursive);
    visit("max_recursion_steps", settings.maxRecursionSteps);
    visit("min_activations", settings.minActivations);
    visit("min_activations_max_depth", settings.minActivationsMaxDepth);
    visit("use_group_scoring", settings.useGroupScoring);
    visit("insertion_strategy", settings.insertionStrategy, Names(strategyNames));
    visit("max_context", settings.maxContext);
    visit("budget_percent", settings.budgetPercent);
    visit("budget_cap", settings.budgetCap);
    visit("use_book_settings", settings.useBookSettings);
}

void members(ClassicSettings &settings, auto visit)
{
    visit("enabled", settings.enabled);
    visit("scan_depth", settings.scanDepth);
    visit("apply_token_budget", settings.applyTokenBudget);
}

void members(Character &character, auto visit)
{
    visit("name", character.name);
    visit("file_name", character.fileName);
    visit("tags", character.tags);
    visit("description", character.description);
    visit("personality", character.personality);
    visit("scenario", character.scenario);
    visit("depth_prompt", character.depthPrompt);
    visit("creator_notes", character.creatorNotes);
}

void members(Participants &user, auto visit)
{
    visit("name", user.userName);
    visit("persona", user.persona);
}

void members(Attachment &attachment, auto visit)
{
    visit("scope", attachment.scope, Names(scopeNames));
    visit("priority", attachment.priority);
}

void members(Message &message, auto visit)
{
    visit("role", message.speaker, Names(speakerNames));
    visit("name", message.name);
    visit("text", message.text);
    visit("hidden", message.hidden);
}

void members(Turn &turn, auto visit)
{
    visit("trigger", turn.trigger, Names(triggerNames));
    visit("extra_scan_text", turn.extraText);
}

template<class T>
Json toJson(const T &value)
{
    if constexpr (std::is_same_v<T, QString>)
        return json::fromText(value);
    else if constexpr (std::is_same_v<T, QStringList>)
        return json::fromTextList(value);
    else
        return value;
}

template<class T>
Json toJson(const std::optional<T> &value)
{
    return value ? toJson(*value) : Json();
}

Json toJson(auto choice, Names names)
{
    return names[size_t(choice)];
}

void readMembers(ObjectReader &object, auto &value)
{
    members(value,
            [&](std::string_view name, auto &member, auto... names) { object.read(name, member, names...); });
}

Json writeMembers(auto value)
{
    Json object = Json::object();
    members(value, [&](std::string_view name, const auto &member, auto... names) {
        object[std::string(name)] = toJson(member, names...);
    });
    return object;
}

} // namespace

void read(ObjectReader &object, std::string_view name, Profile &profile)
{
    object.read(name, profile, profileNames);
}

void read(ObjectReader &object, ScanSettings &into)
{
    read(object, "profile", into.profile);
    ObjectReader sillyTavern = object.object("sillytavern");
    read(sillyTavern, into.sillyTavern);
    ObjectReader classic = object.object("classic");
    read(classic, into.classic);
}

void read(ObjectReader &settings, SillyTavernSettings &into)
{
    readMembers(settings, into);
}

void read(ObjectReader &settings, ClassicSettings &into)
{
    readMembers(settings, into);
}

void read(ObjectReader &object, Participants &into)
{
    ObjectReader character = object.object("character");
    readMembers(character, into.character);
    ObjectReader user = object.object("user");
    readMembers(user, into);
}

void read(ObjectReader &book, Attachment &into)
{
    readMembers(book, into);
}

void read(ObjectReader &message, Message &into)
{
    message.require("text");
    readMembers(message, into);
}

void read(ObjectReader &turn, Turn &into)
{
    turn.require("chat");
    for (ObjectReader &message : turn.objects("chat"))
        read(message, into.chat.emplace_back());
    readMembers(turn, into);
    story_json::read(turn, into.story);
}

Json write(const ScanSettings &settings)
{
    return {{"profile", toJson(settings.profile, profileNames)},
            {"sillytavern", write(settings.sillyTavern)},
            {"classic", write(settings.classic)}};
}

Json write(const SillyTavernSettings &settings)
{
    return writeMembers(settings);
}

Json write(const ClassicSettings &settings)
{
    return writeMembers(settings);
}

Json write(const Participants &participants)
{
    return {{"character", writeMembers(participants.character)}, {"user", writeMembers(participants)}};
}

Json write(const Attachment &attachment)
{
    return writeMembers(attachment);
}

Json write(const Message &message)
{
    return writeMembers(message);
}

Json write(const Turn &turn)
{
    Json chat = Json::array();
    for (const Message &message : turn.chat)
        chat.push_back(write(message));
    Json object = writeMembers(turn);
    object["chat"] = std::move(chat);
    if (turn.story != StoryState())
        object["story"] = story_json::write(turn.story);
    return object;
}

} // namespace lorewright::scan_json
