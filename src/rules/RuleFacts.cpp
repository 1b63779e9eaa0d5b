#include "rules/RuleFacts.h"

#include "core/Literals.h"
#include "core/Wording.h"

#include <QRegularExpression>

#include <cmath>

namespace lorewright {

namespace {

QRegularExpression linePattern(const QString &pattern)
{
    return QRegularExpression(uR"(^[\s*_>-]{0,8})"_s + pattern,
                              QRegularExpression::MultilineOption
                                  | QRegularExpression::CaseInsensitiveOption);
}

std::optional<int> spellLevelIn(const QString &content)
{
    static const QRegularExpression line =
        linePattern(uR"((?:(\d)(?:st|nd|rd|th)[- ]level|level:? (\d)|(?:\w+ )?cantrip)\b)"_s);
    const QRegularExpressionMatch found = line.match(content);
    return found.hasMatch() ? std::optional((found.captured(1) + found.captured(2)).toInt()) : std::nullopt;
}

QStringList classesIn(const QString &content)
{
    static const QRegularExpression line = linePattern(uR"(Classes[*_]*:[*_ ]*(.+))"_s);
    QStringList classes;
    for (const QString &part : line.match(content).captured(1).split(u',')) {
        if (const QString name = part.simplified(); !name.isEmpty())
            classes.append(capitalized(name));
    }
    return classes;
}

std::optional<double> challengeIn(const QString &content)
{
    static const QRegularExpression line =
        linePattern(uR"((?:Challenge(?: Rating)?|CR)[*_: ]+(\d{1,3}(?:\.\d+)?)(?:/([1-9]))?)"_s);
    const QRegularExpressionMatch found = line.match(content);
    if (!found.hasMatch())
        return std::nullopt;
    return found.captured(1).toDouble() / std::max(1, found.captured(2).toInt());
}

} // namespace

RuleFacts RuleFacts::of(const Rule &rule)
{
    if (rule.category == RuleCategory::Spells)
        return {spellLevelIn(rule.content), classesIn(rule.content)};
    return {.challenge = rule.category == RuleCategory::Monsters ? challengeIn(rule.content) : std::nullopt};
}

QString challengeText(double rating)
{
    return rating > 0 && rating <= 0.5 ? u"1/%1"_s.arg(std::lround(1 / rating)) : QString::number(rating);
}

QString ordinal(int number)
{
    constexpr std::array endings = {"th"_L1, "st"_L1, "nd"_L1, "rd"_L1};
    return QString::number(number) + endings[number > 0 && number < 4 ? size_t(number) : 0];
}

QString contentSkeleton(RuleCategory category)
{
    if (category == RuleCategory::Spells) {
        return u"1st-level evocation\n\nCasting Time: 1 action\nRange: 60 feet\nComponents: V, S\n"
               "Duration: Instantaneous\nClasses: Wizard\n\n"_s;
    }
    if (category == RuleCategory::Monsters) {
        return u"Medium humanoid, any alignment\n\nArmor Class: 10\nHit Points: 4 (1d8)\nSpeed: 30 ft.\n\n"
               "| STR | DEX | CON | INT | WIS | CHA |\n|:-:|:-:|:-:|:-:|:-:|:-:|\n"
               "| 10 (+0) | 10 (+0) | 10 (+0) | 10 (+0) | 10 (+0) | 10 (+0) |\n\n"
               "Senses: passive Perception 10\nLanguages: Common\nChallenge: 0 (10 XP)\n\n### Actions\n\n"_s;
    }
    return {};
}

} // namespace lorewright
