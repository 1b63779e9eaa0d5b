#include "formats/RulePack.h"
#include "rules/MarkdownRules.h"
#include "rules/RuleContext.h"
#include "support/Rules.h"

#include <QRegularExpression>

namespace lorewright::test {

namespace {

QList<Rule> rulesIn(const QString &folder)
{
    QList<Rule> rules;
    for (const RuleSet &set : must(SrdFolder(folder).read({})).sets)
        rules += set.rules;
    return rules;
}

Rule withId(const QList<Rule> &rules, const QString &id)
{
    const auto found = std::ranges::find(rules, id, &Rule::id);
    return found == rules.end() ? Rule() : *found;
}

QStringList numbersIn(const QString &text)
{
    QStringList numbers;
    for (const QRegularExpressionMatch &found : QRegularExpression(uR"(\d+(?:d\d+)?)"_s).globalMatch(text))
        numbers.append(found.captured());
    return numbers;
}

} // namespace

class TestRuleTexts : public QObject
{
    Q_OBJECT

private slots:
    void aSpellHasItsFactsAndKeepsItsTable()
    {
        const Rule spell = withId(rulesIn(madeUpSrd()), u"spell-tide-call"_s);
        QCOMPARE(spell.content, u"2nd-level conjuration (ritual)\n\nCasting Time: 1 action\nRange: 60 "
                                u"feet\nComponents: V, M (A wet shell)\n"
                                "Duration: Concentration, up to 1 minute\nClasses: Druid, Wizard\n\nThe sea "
                                "comes in.\n\n| d4 | Flotsam |\n|---|---|\n| 1 | Kelp |\n\n"
                                "- It is cold.\n- It is salt.\n\nAt Higher Levels: It comes further."_s);
        QCOMPARE(spell.keywords,
                 (QStringList{u"conjuration"_s, u"cold"_s, u"damage"_s, u"aoe"_s, u"str save"_s}));
        QCOMPARE(RuleFacts::of(spell), (RuleFacts{2, {u"Druid"_s, u"Wizard"_s}}));
    }

    void aMonsterHasAWholeStatBlock()
    {
        const Rule monster = withId(rulesIn(madeUpSrd()), u"monster-wereseal-seal"_s);
        QCOMPARE(
            monster.content,
            u"Medium humanoid (shapechanger), neutral\n\nArmor Class: 12 (natural armor), 15 (with mage "
            u"armor)\n"
            "Hit Points: 9 (3d8 - 3)\nSpeed: swim 40 ft., fly 10 ft. (hover)\n\n| STR | DEX | CON | INT | "
            "WIS | CHA |\n|:-:|:-:|:-:|:-:|:-:|:-:|\n"
            "| 7 (-2) | 14 (+2) | 9 (-1) | 10 (+0) | 11 (+0) | 21 (+5) |\n\nSaving Throws: DEX +4\nSkills: "
            "Stealth +6\n"
            "Damage Resistances: cold; slashing, and piercing from nets\nCondition Immunities: prone\n"
            "Senses: darkvision 30 ft., passive Perception 10\nLanguages: none\nChallenge: 1/8 (1,025 XP)\n\n"
            "**Slip (2/Day).** It gets away.\n\n### Actions\n\n**Splash (Recharge 5-6).** All are wet.\n\n"
            "### Reactions\n\n**Bark (Recharges after a short or long rest).** It barks."_s);
        QCOMPARE(RuleFacts::of(monster).challenge, 0.125);
    }

    void sectionsAreSplitAtHeadingsButNotFromTheirTables()
    {
        const QList<Rule> rules = rulesIn(madeUpSrd());
        const Rule range = withId(rules, u"combat-range"_s);
        QCOMPARE(range.section, u"Boarding › Grapnels"_s);
        QCOMPARE(
            range.content,
            u"See the table.\n\n### Throws\n\n| Arm | Feet |\n|---|---|\n| Weak | 10 |\n\nA miss splashes."_s);
        QCOMPARE(withId(rules, u"combat-range-2"_s).section, u"Boarding › Planks"_s);
        QCOMPARE(std::ranges::count(rules, u"Grapnels"_s, &Rule::title), 0);
        QCOMPARE(std::ranges::count(rules, u"Sea Legs"_s, &Rule::title), 1);
        LW_VERIFY_CONTAINS(withId(rules, u"equipment-shield"_s).content, u"Armor Class: +2");
    }

    void theRealFilesGiveEveryRecordWithinTheLimit()
    {
        LW_NEEDS_SHARED_DATA();
        const RuleImport import = must(SrdFolder(realSrd()).read({}));
        QCOMPARE(import.notes, QStringList());
        const QList<Rule> &rules = import.sets.first().rules;
        for (const auto &[category, count] : {std::pair{RuleCategory::Conditions, 15},
                                              {RuleCategory::Spells, 319},
                                              {RuleCategory::Monsters, 334},
                                              {RuleCategory::Equipment, 248},
                                              {RuleCategory::MagicItems, 362}})
            QCOMPARE(std::ranges::count(rules, category, &Rule::category), count);
        QSet<QString> ids;
        for (const Rule &rule : rulesIn(realSrd())) {
            QVERIFY2(rule.title.size() + rule.content.size() <= 6000 && !ids.contains(rule.id),
                     qUtf8Printable(rule.id));
            ids.insert(rule.id);
            const RuleFacts facts = RuleFacts::of(rule);
            QCOMPARE(facts.spellLevel && !facts.classes.isEmpty(), rule.category == RuleCategory::Spells);
            QCOMPARE(facts.challenge.has_value(), rule.category == RuleCategory::Monsters);
        }
    }

    void theQuickReferenceCoversEveryCategory()
    {
        const QList<Rule> rules = must(quickReference()).rules;
        QCOMPARE(std::ranges::count(rules, RuleCategory::Conditions, &Rule::category), 15);
        for (const RuleCategory category : allRuleCategories)
            QVERIFY(std::ranges::count(rules, category, &Rule::category) >= 9);
        QSet<QString> ids;
        for (const Rule &rule : rules)
            QCOMPARE(claimId(rule.id, ids), rule.id);
    }

    void theQuickReferenceHasTheFactsOfTheSrd()
    {
        LW_NEEDS_SHARED_DATA();
        const QList<Rule> srd = rulesIn(realSrd());
        const QRegularExpression fact(
            uR"(^(Casting Time|Range|Duration|Armor Class|Hit Points|Speed|Skills|Challenge|Cost|Weight|Damage): .*$|^\| \d+ \(.*$)"_s,
            QRegularExpression::MultilineOption);
        int compared = 0;
        for (const Rule &ours : must(quickReference()).rules) {
            if (ours.category != RuleCategory::Spells && ours.category != RuleCategory::Monsters
                && ours.category != RuleCategory::Equipment)
                continue;
            const Rule theirs = withId(srd, ours.id);
            QCOMPARE(theirs.title, ours.title);
            QCOMPARE(RuleFacts::of(ours), RuleFacts::of(theirs));
            const QStringList known = numbersIn(QString(theirs.content).remove(u','));
            for (const QRegularExpressionMatch &line : fact.globalMatch(ours.content)) {
                for (const QString &number : numbersIn(line.captured().remove(u',')))
                    QVERIFY2(known.contains(number), qUtf8Printable(ours.title + u": "_s + line.captured()));
                ++compared;
            }
        }
        QVERIFY(compared > 200);
    }

    void factsAreReadFromRulesAsPeopleWriteThem()
    {
        QCOMPARE(RuleFacts::of(
                     ownRule(RuleCategory::Spells, {}, u"*Level 3 Evocation*\n\n**Classes:** wizard,Bard"_s)),
                 (RuleFacts{3, {u"Wizard"_s, u"Bard"_s}}));
        QCOMPARE(RuleFacts::of(ownRule(RuleCategory::Monsters, {}, u"Big.\r\n- **Challenge** 1/2 (100 XP)"_s))
                     .challenge,
                 0.5);
        QCOMPARE(RuleFacts::of(ownRule(RuleCategory::Monsters, {}, u"Crab 4"_s)), RuleFacts());
    }

    void theContextHasItsFormAndItsLimits()
    {
        const Rule a = ownRule(RuleCategory::Rules, u"A"_s, u"one %1"_s);
        Rule b = ownRule(RuleCategory::Rules, u"B"_s, u"two"_s);
        QCOMPARE(formatContext({}), QString());
        QCOMPARE(formatContext({a, b}), u"## A\n\none %1\n\n---\n\n## B\n\ntwo"_s);
        QCOMPARE(formatContext({a, b}, {1, 100}), u"## A\n\none %1"_s);
        QCOMPARE(formatContext({a, b}, {5, 20}), u"## A\n\none %1"_s);
        QCOMPARE(formatContext({a, b}, {5, 9}), u"## A\n\non…"_s);
        b.source = {RuleSource::Kind::Srd2024};
        QCOMPARE(formatContext({b}), u"## B (2024)\n\ntwo"_s);

        const QString prompt = gameMasterPrompt({a});
        QVERIFY(prompt.startsWith(gameMasterPrompt({})) && prompt.startsWith(u"You are the game master"));
        LW_VERIFY_CONTAINS(prompt, u"## A\n\none %1\n\nBase your rulings on them.");
    }

    void aPackReadsTheSameHoweverItWasSaved()
    {
        const QString markdown =
            u"# spell\n\n## Gull’s Cry\nKeywords: Noise, bird\n\nIt is loud.\n\n```\n# no heading\n```\n"_s;
        const RuleSet pack = must(readRulePack(markdown.toUtf8(), u"Coast"_s));
        QCOMPARE(pack.rules, (QList<Rule>{{{u"spell-gulls-cry"_s,
                                            RuleCategory::Spells,
                                            u"Gull’s Cry"_s,
                                            {},
                                            {RuleSource::Kind::Pack, u"Coast"_s}},
                                           u"It is loud.\n\n```\n# no heading\n```"_s,
                                           {u"noise"_s, u"bird"_s}}}));
        for (const QString &text : {markdown, QString::fromUtf8(writeRulePack(pack))}) {
            const QString windows = QChar(QChar::ByteOrderMark) + QString(text).replace(u'\n', u"\r\n"_s);
            for (const QByteArray &bytes :
                 {windows.toUtf8(),
                  QByteArray(reinterpret_cast<const char *>(windows.utf16()), 2 * windows.size())})
                QCOMPARE(must(readRulePack(bytes, u"Coast"_s)).rules, pack.rules);
        }
    }

    void aHeadingThatIsNoCategoryNamesThePackOrASection()
    {
        const RuleSet pack = must(readRulePack(
            "# House rules\nFor Fridays.\n## Flanking\nYes.\n# At sea\n## Storms\nRoll.", u"file"_s));
        QCOMPARE(pack.source.pack, u"House rules"_s);
        QCOMPARE(pack.rules.size(), 3);
        QCOMPARE(pack.rules[0].content, u"For Fridays."_s);
        QCOMPARE(pack.rules[2].section, u"At sea"_s);
        QCOMPARE(must(readRulePack("## A", u"My Rules"_s)).source, RuleSource());
        QCOMPARE(must(readRulePack("## A", u"2014"_s)).source.label(), u"2014 (pack)"_s);
    }

    void aFaultyPackIsRefusedWithItsPlace()
    {
        for (const auto &[file, cause] :
             {std::pair{"[{\"title\": \"A\", \"content\": \"\", \"category\": \"Potions\"}]",
                        u"“Potions” is no category"},
              {"Hello", u"belongs to no rule"},
              {"", u"no rules"},
              {"[{\"title\": \"A\"}]", u"content"},
              {"[{\"title\": \" \", \"content\": \"\"}]", u"Rule 1 has no title"},
              {"{\"entries\": {}}", u"not a pack"},
              {"{\"version\": 2, \"entries\": []}", u"newer Lorewright"}})
            LW_VERIFY_CONTAINS(messageOf(readRulePack(file, {})), cause);
    }
};

LW_REGISTER_TEST(TestRuleTexts);

} // namespace lorewright::test

#include "TestRuleTexts.moc"
