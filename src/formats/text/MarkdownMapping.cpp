#include "formats/text/MarkdownMapping.h"

#include "core/Unicode.h"
#include "lore/EntryJson.h"
#include "lore/EntryValues.h"
#include "lore/PositionNames.h"

#include <QSet>

#include <span>

namespace lorewright {

namespace {

constexpr const char *settingsMember = "lorewright";

/// By number, and so without Lorewright's own.
constexpr std::span<const QLatin1StringView> numberedPositions(positionNames.data(),
                                                               size_t(Position::Outlet) + 1);

bool hasOwnMember(const EntryField &field)
{
    constexpr std::array<std::string_view, 7> names = {"key",     "keysecondary", "comment", "content",
                                                       "disable", "constant",     "order"};
    return std::ranges::find(names, field.name) != names.end();
}

/// Whether the field also counts under its own name at the top. A note's "group" or "role" means something
/// else.
bool countsAtTop(const EntryField &field, MarkdownMapping::Form form)
{
    constexpr std::array<std::string_view, 7> everydayWords = {"group", "role",     "position", "depth",
                                                               "delay", "triggers", "sticky"};
    return field.name != "content" && field.name != "comment" && field.name != "order"
           && field.name != "constant" && field.name != "key"
           && (form == MarkdownMapping::Form::Section
               || std::ranges::find(everydayWords, field.name) == everydayWords.end());
}

void readSetting(ItemReader &source, MemberPath path, const EntryField &field)
{
    const auto named = std::ranges::find_if(
        numberedPositions, [&](QLatin1StringView name) { return source.at(path) == name.latin1(); });
    if (field.name == "position" && named != numberedPositions.end())
        source.entry.position = Position(named - numberedPositions.begin());
    else
        source.read(path, field.member);
}

Json settingValue(const Entry &entry, const EntryField &field)
{
    const auto position = size_t(entry.position.value());
    return field.name == "position" && position < numberedPositions.size()
               ? Json(numberedPositions[position].latin1())
               : entryFieldValue(entry, field.member);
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
    if (std::ranges::any_of(std::array{"keys", "keywords", "key"},
                            [&](const char *name) { return source.readKeyString(name, &Entry::keys); }))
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
                   .carriesExtensions = true,
                   .allowsAnyType = true,
                   .passesDecorators = true};
    if (m_form == Form::Note)
        rules.optional = {"keys"};
    for (const EntryField &field : entryFields()) {
        if (countsAtTop(field, m_form))
            rules.optional.push_back(field.name.data());
    }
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
    for (const EntryField &field : entryFields()) {
        if (countsAtTop(field, m_form))
            readSetting(source, {{}, field.name}, field);
        if (!hasOwnMember(field))
            readSetting(source, {settingsMember, field.name}, field);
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
    for (const EntryField &field : entryFields()) {
        const std::string name(field.name);
        if (countsAtTop(field, m_form) && target.sourceHad(name.c_str()))
            item[name] = settingValue(entry, field);
        else if (!hasOwnMember(field) && !sameValue(entry, usual, field))
            item[settingsMember][name] = settingValue(entry, field);
    }
    if (!target.extensions.empty())
        item["extensions"] = std::move(target.extensions);
    item["content"] = json::fromText(entry.content.value());
}

} // namespace lorewright
