#include "formats/books/CardEntryMapping.h"

#include "formats/LenientValues.h"
#include "formats/OwnPosition.h"
#include "formats/mapping/DecoratorSettings.h"
#include "lore/EntryJson.h"
#include "lore/keys/KeyList.h"

namespace lorewright {

namespace {

constexpr std::string_view extensions = "extensions";

constexpr auto extensionFields = std::to_array<EntryField>({
    {"position", &Entry::position},
    {"exclude_recursion", &Entry::excludeRecursion},
    {"display_index", &Entry::displayIndex},
    {"probability", &Entry::probability},
    {"useProbability", &Entry::useProbability},
    {"depth", &Entry::depth},
    {"selectiveLogic", &Entry::secondaryLogic},
    {"outlet_name", &Entry::outletName},
    {"group", &Entry::group},
    {"group_override", &Entry::groupOverride},
    {"group_weight", &Entry::groupWeight},
    {"prevent_recursion", &Entry::preventRecursion},
    {"delay_until_recursion", &Entry::delayUntilRecursion},
    {"scan_depth", &Entry::scanDepth},
    {"match_whole_words", &Entry::matchWholeWords},
    {"use_group_scoring", &Entry::useGroupScoring},
    {"case_sensitive", &Entry::caseSensitive},
    {"automation_id", &Entry::automationId},
    {"role", &Entry::role},
    {"vectorized", &Entry::vectorized},
    {"sticky", &Entry::sticky},
    {"cooldown", &Entry::cooldown},
    {"delay", &Entry::delay},
    {"match_persona_description", &Entry::matchPersonaDescription},
    {"match_character_description", &Entry::matchCharacterDescription},
    {"match_character_personality", &Entry::matchCharacterPersonality},
    {"match_character_depth_prompt", &Entry::matchCharacterDepthPrompt},
    {"match_scenario", &Entry::matchScenario},
    {"match_creator_notes", &Entry::matchCreatorNotes},
    {"triggers", &Entry::triggers},
    {"ignore_budget", &Entry::ignoreBudget},
});

/// Risu's name for the chance.
constexpr const char *risuChance = "risu_activationPercent";

bool isExtensionField(std::string_view name)
{
    return name == risuChance
           || std::ranges::find(extensionFields, name, &EntryField::name) != extensionFields.end();
}

void readExtensions(ItemReader &source)
{
    Entry &entry = source.entry;
    const Position plain = entry.position.value();
    source.read({extensions, risuChance}, &Entry::probability);
    for (const EntryField &field : extensionFields)
        source.read({extensions, field.name}, field.member);

    json::ObjectBuilder others;
    if (const Json &all = source.at("extensions"); all.is_object()) {
        for (const auto &member : all.items()) {
            if (!isExtensionField(member.key()))
                others.add(member.key(), member.value());
        }
    }
    if (Json kept = others.take(); !kept.empty())
        source.kept["extensions"] = std::move(kept);

    readOwnPosition(entry, source.kept);
    if ((plain == Position::AtStart && entry.position == Position::BeforeCharacter)
        || (plain == Position::AtEnd && entry.position == Position::AtDepth && entry.depth == 0))
        entry.position = plain;
}

} // namespace

bool hasOnlyRegexKeys(const Entry &entry)
{
    return !entry.keys.value().isEmpty() && std::ranges::all_of(entry.keys.value(), isRegexKey);
}

bool usesSecondaryKeys(const Entry &entry)
{
    return entry.selective.value() && !entry.secondaryKeys.value().isEmpty();
}

EntryMapping::Rules CardEntryMapping::rules() const
{
    return {.origin = origin,
            .ids = {"id", "uid"},
            .optional = {"uid", "order", "insertionOrder", "secondaryKeys", risuChance},
            .required = {"keys", "content", "enabled", "insertion_order", "extensions", "id"},
            .overridden = {"position", "case_sensitive", "name", "comment", "use_regex"},
            .carriesExtensions = true,
            .ofSeveralTypes = {"id", "uid", "position"},
            .passesDecorators = true};
}

void CardEntryMapping::readPosition(ItemReader &source)
{
    const QString name = json::toText(source.at("position")).value_or(QString());
    const auto number = json::toInt(lenientNumber(source.at("position")).value_or(Json()));
    Field<Position> &position = source.entry.position;
    if (name.startsWith(u"before"))
        position = Position::BeforeCharacter;
    else if (name == u"at_start" || name == u"at_end")
        position = name == u"at_start" ? Position::AtStart : Position::AtEnd;
    else if (number >= 0 && number <= int(Position::Outlet))
        position = Position(*number);
    else
        position = Position::AfterCharacter;
}

void CardEntryMapping::read(ItemReader &source) const
{
    Entry &entry = source.entry;
    source.read("keys", &Entry::keys);
    if (!source.read("secondary_keys", &Entry::secondaryKeys))
        source.read("secondaryKeys", &Entry::secondaryKeys);
    source.read("content", &Entry::content);
    source.read("comment", &Entry::title);
    if (entry.title.value().isEmpty())
        source.read("name", &Entry::title);
    entry.disabled = !source.flag("enabled").value_or(true);
    entry.selective = source.flag("selective").value_or(false);
    entry.constant = source.flag("constant").value_or(source.at("mode") == "constant");
    if (!source.read("insertion_order", &Entry::order) && !source.read("insertionOrder", &Entry::order))
        source.read("order", &Entry::order);
    if (!entry.constant.value())
        source.noteIfUnusual("mode", "normal");
    source.read("case_sensitive", &Entry::caseSensitive);
    readPosition(source);
    readExtensions(source);
    readDecorators(source);
}

QString CardEntryMapping::writeExtensions(Entry entry, ItemWriter &target)
{
    Json owner = Json::object({{"extensions", std::move(target.extensions)}});
    const QString moved = writeOwnPosition(entry, owner);
    json::ObjectBuilder all;
    for (const EntryField &field : extensionFields)
        all.add(std::string(field.name), entryFieldValue(entry, field.member));
    for (const auto &member : owner["extensions"].items()) {
        if (!isExtensionField(member.key()))
            all.add(member.key(), std::move(member.value()));
    }
    target.item["extensions"] = all.take();
    return moved;
}

void CardEntryMapping::write(const Entry &entry, ItemWriter &target) const
{
    const bool before = entry.position == Position::BeforeCharacter || entry.position == Position::AtStart;
    Json &item = target.item;
    item = {{"id", entry.uid},
            {"keys", json::fromTextList(entry.keys.value())},
            {"secondary_keys", json::fromTextList(entry.secondaryKeys.value())},
            {"comment", json::fromText(entry.title.value())},
            {"name", json::fromText(entry.title.value())},
            {"content", json::fromText(entry.content.value())},
            {"constant", entry.constant.value()},
            {"selective", usesSecondaryKeys(entry)},
            {"insertion_order", json::fromNumber(entry.order.value())},
            {"enabled", !entry.disabled.value()},
            {"position", before ? "before_char" : "after_char"},
            {"use_regex", hasOnlyRegexKeys(entry)}};
    if (entry.caseSensitive.isSet())
        item["case_sensitive"] = entry.caseSensitive.value();
    for (const auto &[twin, name] : {std::pair{"uid", "id"},
                                     {"order", "insertion_order"},
                                     {"insertionOrder", "insertion_order"},
                                     {"secondaryKeys", "secondary_keys"}}) {
        if (target.sourceHad(twin))
            item.emplace(twin, Json(item[name]));
    }

    if (const QString moved = writeExtensions(entry, target); !moved.isEmpty())
        target.notes.append({ReportItem::Code::PositionChanged, moved});
    if (target.sourceHad(risuChance))
        item["extensions"][risuChance] = json::fromNumber(entry.probability.value());
    if (entry.disabled.value())
        target.note(tr("It is switched off, but Risu and KoboldAI Lite ignore that and will use it."));
}

} // namespace lorewright
