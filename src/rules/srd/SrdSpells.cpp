#include "core/Literals.h"
#include "rules/RuleFacts.h"
#include "rules/srd/SrdKinds.h"

namespace lorewright {

void describeSpell(const SrdRecord &spell, Rule &rule)
{
    const auto level = int(std::clamp(spell["level"].number().value_or(0), 0.0, 9.0));
    const QString school = spell["school"].text();
    QString duration = spell["duration"].text();
    if (spell["concentration"].isTrue() && !duration.startsWith(u"Concentration"))
        duration = u"Concentration, "_s + duration.toLower();

    ContentWriter content;
    content.paragraph(
        withNote(level == 0 ? school + u" cantrip"_s : u"%1-level %2"_s.arg(ordinal(level), school.toLower()),
                 spell["ritual"].isTrue() ? u"ritual"_s : QString()));
    content.fact(u"Casting Time"_s, spell["casting_time"].text());
    content.fact(u"Range"_s, spell["range"].text());
    const QString material = spell["material"].text();
    content.fact(u"Components"_s, withNote(spell["components"].texts().join(u", "),
                                           material.endsWith(u'.') ? material.chopped(1) : material));
    content.fact(u"Duration"_s, duration);
    content.fact(u"Classes"_s, spell["classes"].texts().join(u", "));
    content.paragraph(spell.description());
    content.fact(u"At Higher Levels"_s, spell["higher_level"].markdown());
    rule.content = content.text();

    rule.keywords = {school, spell["damage"]["damage_type"].text()};
    if (spell["damage"].exists())
        rule.keywords += u"damage"_s;
    if (spell["heal_at_slot_level"].exists())
        rule.keywords += u"healing"_s;
    if (spell["area_of_effect"].exists())
        rule.keywords += u"aoe"_s;
    if (spell["dc"].exists())
        rule.keywords += spell["dc"]["dc_type"].text() + u" save"_s;
}

} // namespace lorewright
