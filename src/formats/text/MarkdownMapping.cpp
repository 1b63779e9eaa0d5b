#include "formats/text/MarkdownMapping.h"

#include "core/Unicode.h"
#include "lore/EntryJson.h"
#include "lore/EntryValues.h"

#include <QSet>

namespace lorewright {

namespace {

constexpr const char *settingsMember = "lorewright";

/// In the order of their numbers.
constexpr std::array positionNames = {"before_char",         "after_char", "authors_note_top",
                                      "authors_note_bottom", "at_depth",   "examples_top",
                                      "examples_bottom",     "outlet"};

bool hasOwnMember(const EntryField &field)
{
    constexpr std::array<std::string_view, 7> names = {"key",     "keysecondary", "comment", "content",
                                                       "disable", "constant",     "order"};
    return std::ranges::find(names, field.name) != names.end();
}

QString titleAsKey(const Entry &entry)
{
    return unicode::trimmed(entry.title.value()).toString();
}

void readKeys(ItemReader &source)
{
    Entry &entry = source.entry;
    QStringList aliases;
    if (source.readKeyString("aliases", &Entry::keys) || source.readKeyString("alias", &Entry::keys))
        aliases = entry.keys.value();

    QStringList keys;
    if (source.readKeyString("keys", &Entry::keys))
        keys = entry.keys.value();
    else if (source.flag("title_is_key").value_or(true) && !titleAsKey(entry).isEmpty())
        keys = {titleAsKey(entry)};
    const QSet<QString> given(keys.begin(), keys.end());
    aliases.removeIf([&](const QString &alias) { return given.contains(alias); });
    entry.keys = keys + aliases;
}

void writeAliases(const Entry &entry, Json &item)
{
    const QStringList &keys = entry.keys.value();
    const bool titleIsKey = !keys.isEmpty() && keys.lastIndexOf(titleAsKey(entry)) == 0;
    item["aliases"] = json::fromTextList(keys.mid(int(titleIsKey)));
    if (!titleIsKey)
        item["title_is_key"] = false;
}

} // namespace

EntryMapping::Rules MarkdownMapping::rules() const
{
    Rules rules = {.origin = origin,
                   .ids = {"uid"},
                   .required = {"keys", "title", "content"},
                   .carriesExtensions = true};
    if (m_form == Form::Note)
        rules.optional = {"keys"};
    return rules;
}

void MarkdownMapping::read(ItemReader &source) const
{
    // A title such as 1984 is a number to YAML.
    if (const Json &title = source.at("title"); title.is_number())
        source.entry.title = unicode::fromUtf8(title.dump());
    else
        source.read("title", &Entry::title);
    source.read("content", &Entry::content);
    readKeys(source);
    source.readKeyString("secondary_keys", &Entry::secondaryKeys);
    source.entry.disabled = !source.flag("enabled").value_or(true);
    source.read("constant", &Entry::constant);
    source.read("order", &Entry::order);
    if (source.at("extensions").is_object())
        source.kept["extensions"] = source.at("extensions");
    if (!source.has(settingsMember))
        return;

    const auto named = std::ranges::find_if(
        positionNames, [&](const char *name) { return source.at({settingsMember, "position"}) == name; });
    for (const EntryField &field : entryFields()) {
        if (field.name == "position" && named != positionNames.end())
            source.entry.position = Position(named - positionNames.begin());
        else if (!hasOwnMember(field))
            source.read({settingsMember, field.name}, field.member);
    }
}

void MarkdownMapping::write(const Entry &entry, ItemWriter &target) const
{
    Json &item = target.item;
    item["title"] = json::fromText(entry.title.value());
    if (m_form == Form::Section || target.sourceHad("keys"))
        item["keys"] = json::fromTextList(entry.keys.value());
    else
        writeAliases(entry, item);
    if (!entry.secondaryKeys.value().isEmpty())
        item["secondary_keys"] = json::fromTextList(entry.secondaryKeys.value());
    if (entry.disabled.value())
        item["enabled"] = false;
    if (entry.constant.value())
        item["constant"] = true;
    item["order"] = json::fromNumber(entry.order.value());
    item["uid"] = entry.uid;

    Entry usual = Entry::withDefaults();
    usual.displayIndex = int(entry.place);
    for (const EntryField *field : differingFields(entry, usual)) {
        if (!hasOwnMember(*field))
            item[settingsMember][std::string(field->name)] = entryFieldValue(entry, field->member);
    }
    if (const auto position = size_t(entry.position.value()); position > 0 && position < positionNames.size())
        item[settingsMember]["position"] = positionNames[position];
    if (!target.extensions.empty())
        item["extensions"] = std::move(target.extensions);
    item["content"] = json::fromText(entry.content.value());
}

} // namespace lorewright
