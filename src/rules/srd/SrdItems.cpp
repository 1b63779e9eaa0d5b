#include "core/Literals.h"
#include "rules/srd/SrdKinds.h"

namespace lorewright {

namespace {

QString withUnit(const SrdRecord &amount, const QString &unit)
{
    return amount.number().value_or(0) > 0 ? amount.text() + u' ' + unit : QString();
}

QString quantityOf(const SrdRecord &measure)
{
    return withUnit(measure["quantity"], measure["unit"].text());
}

QString kindOf(const SrdRecord &item)
{
    if (item["category_range"].exists())
        return capitalized(item["category_range"].text().toLower()) + u" weapon"_s;
    if (const QString armor = item["armor_category"].text(); !armor.isEmpty())
        return armor == u"Shield" ? armor : armor + u" armor"_s;
    for (const char *field : {"gear_category", "tool_category", "vehicle_category", "equipment_category"}) {
        if (item[field].exists())
            return item[field].text();
    }
    // The list of 2024 has wide and narrow ones in no order. The longest name is the narrowest.
    const QStringList categories = item["equipment_categories"].texts();
    return categories.isEmpty() ? QString() : std::ranges::max(categories, {}, &QString::size);
}

QString damageOf(const SrdRecord &weapon)
{
    const QString twoHanded = weapon["two_handed_damage"]["damage_dice"].text();
    return withNote(
        (weapon["damage"]["damage_dice"].text() + u' ' + weapon["damage"]["damage_type"].text().toLower())
            .trimmed(),
        twoHanded.isEmpty() ? QString() : twoHanded + u" with two hands"_s);
}

QString rangeOf(const SrdRecord &range)
{
    return range["long"].exists() ? u"%1/%2 ft."_s.arg(range["normal"].text(), range["long"].text())
                                  : QString();
}

QString armorClassOf(const SrdRecord &item)
{
    const SrdRecord armor = item["armor_class"];
    if (armor.exists() && kindOf(item).startsWith(u"Shield"))
        return u'+' + armor["base"].text();
    if (!armor["dex_bonus"].isTrue())
        return armor["base"].text();
    return withNote(armor["base"].text() + u" + Dex modifier"_s, armor["max_bonus"].number().value_or(0) > 0
                                                                     ? u"max "_s + armor["max_bonus"].text()
                                                                     : QString());
}

QString contentsOf(const SrdRecord &pack)
{
    QStringList contents;
    for (const SrdRecord &part : pack["contents"].items())
        contents.append(part["quantity"].number() > 1
                            ? u"%1 × %2"_s.arg(part["quantity"].text(), part["item"].text())
                            : part["item"].text());
    return contents.join(u"; ");
}

QString usesOf(const SrdRecord &tool)
{
    QStringList uses;
    for (const SrdRecord &use : tool["utilize"].items())
        uses.append(withNote(use.text(), u"DC "_s + use["dc"]["dc_value"].text()));
    return uses.join(u"; ");
}

} // namespace

void describeEquipment(const SrdRecord &item, Rule &rule)
{
    ContentWriter content;
    content.paragraph(kindOf(item));
    content.fact(u"Cost"_s,
                 withNote(quantityOf(item["cost"]),
                          item["quantity"].number() > 1 ? u"for "_s + item["quantity"].text() : QString()));
    content.fact(u"Weight"_s, withUnit(item["weight"], u"lb."_s));
    content.fact(u"Damage"_s, damageOf(item));
    content.fact(u"Range"_s, rangeOf(item["range"]));
    content.fact(u"Thrown"_s, rangeOf(item["throw_range"]));
    content.fact(u"Properties"_s, item["properties"].texts().join(u", "));
    content.fact(u"Ammunition"_s, item["ammunition"].text());
    content.fact(u"Mastery"_s, item["mastery"].text());
    content.fact(u"Armor Class"_s, armorClassOf(item));
    content.fact(u"Strength"_s, item["str_minimum"].number() > 0 ? item["str_minimum"].text() : QString());
    content.fact(u"Stealth"_s, item["stealth_disadvantage"].isTrue() ? u"Disadvantage"_s : QString());
    content.fact(u"Don"_s, item["don_time"].text());
    content.fact(u"Doff"_s, item["doff_time"].text());
    content.fact(u"Speed"_s, quantityOf(item["speed"]));
    content.fact(u"Capacity"_s, item["capacity"].text());
    content.fact(u"Contents"_s, contentsOf(item));
    content.fact(u"Ability"_s, item["ability"].text());
    content.fact(u"Utilize"_s, usesOf(item));
    content.fact(u"Craft"_s, item["craft"].texts().join(u", "));
    content.paragraph(item.description());
    content.paragraph(item["special"].markdown());
    content.paragraph(item["notes"].markdown());
    rule.content = content.text();
    rule.keywords = item["equipment_category"].texts() + item["equipment_categories"].texts();
}

void describeMagicItem(const SrdRecord &item, Rule &rule)
{
    rule.content = item.description();
    rule.keywords = {item["equipment_category"].text(), item["rarity"].text()};
    if (!item["attunement"].exists())
        return;
    // In 2024 the first line gives only the type.
    const QString attunement =
        (QStringList{u"requires attunement"_s} + item["limited-to"].texts()).join(u": ");
    rule.content.insert(rule.content.section(u'\n', 0, 0).size(),
                        withNote(u", "_s + item["rarity"].text().toLower(),
                                 item["attunement"].isTrue() ? attunement : QString()));
}

void describePoison(const SrdRecord &poison, Rule &rule)
{
    ContentWriter content;
    content.paragraph(capitalized(poison["type"].text() + u" poison"_s));
    content.fact(u"Cost"_s, withUnit(poison["cost"], u"gp"_s));
    content.paragraph(poison.description());
    rule.content = content.text();
    rule.keywords = {u"poison"_s};
}

} // namespace lorewright
