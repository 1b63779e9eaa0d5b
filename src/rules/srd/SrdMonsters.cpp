#include "core/Literals.h"
#include "rules/RuleFacts.h"
#include "rules/srd/SrdKinds.h"

#include <QLocale>

#include <cmath>

namespace lorewright {

namespace {

QString withSign(double number)
{
    return (number < 0 ? u"%1"_s : u"+%1"_s).arg(number);
}

QString armorClassOf(const SrdRecord &monster)
{
    QStringList classes;
    for (const SrdRecord &armor : monster["armor_class"].items()) {
        const QString type = armor["type"].text();
        QString cause = (armor["armor"].texts() + armor["desc"].texts()).join(u", ").toLower();
        if (type == u"natural" && cause.isEmpty())
            cause = u"natural armor"_s;
        else if (type == u"spell")
            cause = u"with "_s + armor["spell"].text().toLower();
        else if (type == u"condition")
            cause = u"while "_s + armor["condition"].text().toLower();
        classes.append(withNote(armor.number() ? armor.text() : armor["value"].text(), cause));
    }
    return classes.join(u", ");
}

QString speedOf(const SrdRecord &monster)
{
    const SrdRecord speeds = monster["speed"];
    QStringList ways = speeds["walk"].texts();
    for (const auto &[way, speed] : speeds.members()) {
        if (way != u"walk" && way != u"hover")
            ways.append(withNote(way + u' ' + speed.text(),
                                 way == u"fly" && speeds["hover"].isTrue() ? u"hover"_s : QString()));
    }
    return ways.join(u", ");
}

QString scoresOf(const SrdRecord &monster)
{
    QString table = u"| STR | DEX | CON | INT | WIS | CHA |\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|"_s;
    for (const char *ability :
         {"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}) {
        const double score = monster[ability].number().value_or(10);
        table += u" %1 (%2) |"_s.arg(score).arg(withSign(std::floor(score / 2) - 5));
    }
    return table;
}

QString proficienciesOf(const SrdRecord &monster, QLatin1StringView kind)
{
    QStringList bonuses;
    for (const SrdRecord &each : monster["proficiencies"].items()) {
        if (const QString name = each["proficiency"].text(); name.startsWith(kind))
            bonuses.append(name.sliced(kind.size()) + u' ' + withSign(each["value"].number().value_or(0)));
    }
    return bonuses.join(u", ");
}

QString damageTypesIn(const SrdRecord &list)
{
    const QStringList types = list.texts();
    return types.join(types.join(u' ').contains(u',') ? u"; " : u", ");
}

QString sensesOf(const SrdRecord &monster)
{
    QStringList senses;
    for (const auto &[sense, reach] : monster["senses"].members())
        senses.append((sense == u"passive_perception" ? u"passive Perception"_s : sense) + u' '
                      + reach.text());
    return senses.join(u", ");
}

QString experienceOf(const SrdRecord &monster)
{
    const auto points = [](const SrdRecord &number) {
        return QLocale(QLocale::English).toString(number.number().value_or(0), 'f', 0);
    };
    const QString usual = points(monster["xp"]) + u" XP"_s;
    return monster["xp_in_lair"].exists()
               ? u"%1, or %2 in its lair"_s.arg(usual, points(monster["xp_in_lair"]))
               : usual;
}

QString limitOf(const SrdRecord &usage)
{
    const QString type = usage["type"].text();
    if (type == u"per day") {
        const QString limit = usage["times"].text() + u"/Day"_s;
        return usage["times_in_lair"].exists()
                   ? u"%1, or %2/Day in Lair"_s.arg(limit, usage["times_in_lair"].text())
                   : limit;
    }
    if (type == u"recharge on roll")
        return (usage["min_value"].number() == 6 ? u"Recharge %1"_s : u"Recharge %1-6"_s)
            .arg(usage["min_value"].text());
    if (type == u"recharge after rest")
        return u"Recharges after a %1 rest"_s.arg(usage["rest_types"].texts().join(u" or "));
    return type;
}

void writeAbilities(ContentWriter &content, const QString &heading, const SrdRecord &abilities)
{
    if (!abilities.items().isEmpty())
        content.paragraph(heading);
    for (const SrdRecord &ability : abilities.items())
        content.paragraph(
            u"**%1.** %2"_s.arg(withNote(ability.text(), limitOf(ability["usage"])), ability.description()));
}

} // namespace

void describeMonster(const SrdRecord &monster, Rule &rule)
{
    ContentWriter content;
    content.paragraph(u"%1 %2, %3"_s.arg(monster["size"].text(),
                                         withNote(monster["type"].text(), monster["subtype"].text()),
                                         monster["alignment"].text()));
    content.fact(u"Armor Class"_s, armorClassOf(monster));
    const QString dice = monster[monster["hit_points_roll"].exists() ? "hit_points_roll" : "hit_dice"].text();
    content.fact(u"Hit Points"_s,
                 withNote(monster["hit_points"].text(),
                          QString(dice).replace(u'+', u" + "_s).replace(u'-', u" - "_s).simplified()));
    content.fact(u"Speed"_s, speedOf(monster));
    content.paragraph(scoresOf(monster));
    content.fact(u"Saving Throws"_s, proficienciesOf(monster, "Saving Throw: "_L1));
    content.fact(u"Skills"_s, proficienciesOf(monster, "Skill: "_L1));
    content.fact(u"Damage Vulnerabilities"_s, damageTypesIn(monster["damage_vulnerabilities"]));
    content.fact(u"Damage Resistances"_s, damageTypesIn(monster["damage_resistances"]));
    content.fact(u"Damage Immunities"_s, damageTypesIn(monster["damage_immunities"]));
    content.fact(u"Condition Immunities"_s, monster["condition_immunities"].texts().join(u", ").toLower());
    content.fact(u"Senses"_s, sensesOf(monster));
    content.fact(u"Languages"_s, monster["languages"].texts().value(0, u"none"_s));
    content.fact(u"Challenge"_s, withNote(challengeText(monster["challenge_rating"].number().value_or(0)),
                                          experienceOf(monster)));
    writeAbilities(content, {}, monster["special_abilities"]);
    writeAbilities(content, u"### Actions"_s, monster["actions"]);
    writeAbilities(content, u"### Bonus Actions"_s, monster["bonus_actions"]);
    writeAbilities(content, u"### Reactions"_s, monster["reactions"]);
    writeAbilities(content, u"### Legendary Actions"_s, monster["legendary_actions"]);
    if (const QString description = monster.description(); !description.isEmpty())
        content.paragraph(u"### Description\n\n"_s + description);
    rule.content = content.text();
    rule.keywords = {monster["type"].text(), monster["subtype"].text()};
}

} // namespace lorewright
