#include "core/Json.h"
#include "search/LibrarySearch.h"
#include "services/rules/RuleTools.h"
#include "support/Rules.h"

namespace lorewright::test {

namespace {

struct Table : TemporaryLibrary {
    QStringList find(const QString &text, const RuleFilter &filter = {})
    {
        QStringList titles;
        for (const RuleHit &hit : must(search.rules(*library, {text, 3, filter})).hits)
            titles.append(hit.rule.title);
        return titles;
    }

    Result<QString> call(const QString &name, const Json &arguments)
    {
        const QList<Tool> tools = RuleTools(*library, search).tools();
        return std::ranges::find(tools, name, &Tool::name)->call(arguments);
    }

    QStringList lookUp(RuleCategory category, const QString &name)
    {
        QStringList titles;
        for (const Rule &rule : must(RuleTools(*library, search).lookUp(category, name)).rules)
            titles.append(rule.title);
        return titles;
    }

    void install(const QString &folder) const { must(RuleEditing(*library).install(SrdFolder(folder))); }

    LibrarySearch search;
};

} // namespace

class TestRuleSearch : public QObject
{
    Q_OBJECT

private slots:
    void findsWhatPeopleType()
    {
        Table table;
        for (const auto &[typed, title] : {std::pair{u"FIREBALL!", u"Fireball"},
                                           {u"goblins", u"Goblin"},
                                           {u"magic misile", u"Magic Missile"},
                                           {u"fire ball", u"Fireball"},
                                           {u"curewounds", u"Cure Wounds"},
                                           {u"counters", u"Counterspell"},
                                           {u"AoO", u"Opportunity Attacks"},
                                           {u"temp hp", u"Temporary Hit Points"},
                                           {u"what does it mean if I’m restrained?", u"Restrained"},
                                           {u"\"troll\" -(NEAR*", u"Troll"}})
            QCOMPARE(table.find(QString::fromUtf16(typed)).value(0), QString::fromUtf16(title));
        for (const QString &nothing : {QString(), u"\"*^:("_s, u"xqzzyv"_s, u"\0"_s, QString(100'000, u'q')})
            QCOMPARE(table.find(nothing), QStringList());
    }

    void anExactNameComesFirstAndFiltersNarrow()
    {
        Table table;
        for (const QString &title : {u"Dire Eel"_s, u"Eel"_s})
            must(RuleEditing(*table.library)
                     .save({},
                           ownRule(RuleCategory::Monsters, title,
                                   title == u"Eel" ? u"Challenge: 1/4"_s
                                                   : u"Challenge: 3\n\nAn eel among eels, eel of eels."_s)));
        QCOMPARE(table.find(u"eel"_s).mid(0, 2), (QStringList{u"Eel"_s, u"Dire Eel"_s}));
        QCOMPARE(table.find(u"eel"_s, {.lowestChallenge = 1}), QStringList{u"Dire Eel"_s});
        QCOMPARE(table.find(u"eel"_s, {.highestChallenge = 1}), QStringList{u"Eel"_s});
        QCOMPARE(table.find(u"fireball"_s, {.category = RuleCategory::Conditions}), QStringList());
        QVERIFY(!table.find(u"fire"_s, {.spellLevel = 3, .spellClass = u"cleric"_s}).contains(u"Fireball"));
        QCOMPARE(must(table.search.rules(*table.library, {u"shield spell"_s})).hits.first().rule.id,
                 u"spell-shield"_s);
    }

    void ownRulesAreFoundInAnyScript()
    {
        Table table;
        must(RuleEditing(*table.library)
                 .save({},
                       ownRule(RuleCategory::Spells, u"Tempête"_s, u"北方的魔法学院教授此法术。Гроза."_s)));
        for (const QString &typed : {u"tempete"_s, u"魔法"_s, u"гроза"_s})
            QCOMPARE(table.find(typed), QStringList{u"Tempête"_s});
    }

    void theCacheAnswersRepeatsUntilAnythingChanges()
    {
        Table table;
        table.find(u"prone"_s);
        table.find(u"prone"_s, {.category = RuleCategory::Combat});
        QCOMPARE(table.search.cacheHits(), 0);
        QCOMPARE(table.find(u"prone"_s).first(), u"Prone"_s);
        QCOMPARE(table.search.cacheHits(), 1);

        must(RuleEditing(*table.connect())
                 .save({}, ownRule(RuleCategory::Conditions, u"PRONE"_s, u"Flat."_s)));
        QCOMPARE(table.find(u"prone"_s).first(), u"PRONE"_s);
        must(table->switchRuleSource({}, false));
        QCOMPARE(table.find(u"prone"_s).first(), u"Prone"_s);
        for (int other = 0; other < 200; ++other)
            table.find(QString::number(other));
        table.find(u"prone"_s);
        QCOMPARE(table.search.cacheHits(), 1);
    }

    void theToolsKeepTheirInterface()
    {
        Table table;
        QCOMPARE(must(table.call(u"lookup_rules"_s, {{"query", "xqzzyv"}})),
                 u"No specific rules found for \"xqzzyv\". Use general D&D 5e knowledge."_s);
        QCOMPARE(must(table.call(u"lookup_rules"_s, {{"query", "attack"}})).count(u"\n\n---\n\n## "), 2);
        QVERIFY(must(table.call(u"lookup_spell"_s, {{"spellName", "fireball"}}))
                    .startsWith(u"## Fireball\n\n3rd-level evocation"));
        QVERIFY(
            must(table.call(u"lookup_condition"_s, {{"condition", "blind"}})).startsWith(u"## Blinded\n\n"));
        QVERIFY(must(table.call(u"lookup_monster"_s, {{"monsterName", "Goblin King"}}))
                    .startsWith(u"No monster named \"Goblin King\" was found. Near names: Goblin"));
        for (const Json &arguments :
             {Json::object(), Json{{"spellName", " "}}, Json{{"spellName", 3}}, Json()})
            LW_VERIFY_CONTAINS(messageOf(table.call(u"lookup_spell"_s, arguments)),
                               u"needs the parameter \"spellName\"");
        QCOMPARE(RuleTools(*table.library, table.search).tools().last().schema()["required"],
                 Json{"monsterName"});

        LW_VERIFY_CONTAINS(must(table.call(u"lookup_monster"_s, {{"monsterName", "golbin"}})),
                           u"This is the closest spelling.");
        QVERIFY(must(table.call(u"lookup_spell"_s, {{"spellName", std::string(70'000, 'q')}})).size() < 1000);
        must(RuleEditing(*table.library)
                 .save({}, ownRule(RuleCategory::Monsters, u"Mind Flayer (Lich)"_s, {})));
        QCOMPARE(table.lookUp(RuleCategory::Monsters, u"Mind Flayer"_s), QStringList());
        const QString turn =
            u"We walk along the quay and talk of the weather. "_s.repeated(8) + u"I cast fireball."_s;
        LW_VERIFY_CONTAINS(must(RuleTools(*table.library, table.search).gameMasterPromptFor(turn)),
                           u"## Fireball");

        table.install(madeUpSrd());
        QCOMPARE(table.lookUp(RuleCategory::Monsters, u"wereseals"_s),
                 (QStringList{u"Wereseal, Seal Form"_s, u"Wereseal, Human Form"_s}));
        QCOMPARE(table.lookUp(RuleCategory::Spells, u"shield"_s), QStringList());
    }

    void everyRealNameFindsItselfAndNoOtherDoes()
    {
        LW_NEEDS_SHARED_DATA();
        Table table;
        table.install(realSrd());
        const RuleCatalogue catalogue = must(table->rules().catalogue());
        const QList<RuleCategory> categories = {RuleCategory::Spells, RuleCategory::Monsters,
                                                RuleCategory::Conditions};
        for (const RuleSummary &rule : catalogue.rules()) {
            if (categories.contains(rule.category))
                QCOMPARE(table.lookUp(rule.category, rule.title), QStringList{rule.title});
        }
        // Names from other books, and near misses that are words.
        for (
            const QString &name :
            u"Beholder,Mind Flayer,Yeti,Orog,Gnome,Drake,Dragon,Giant,Marrow,Hex,Firewall,Fire "
            u"Wall,Flight,Mind Blast,Cause Wounds,"
            "Giant Boa,Giant Asp,Giant Gnat,Swarm of Asps,Adult Mold Dragon,Fire Jolt,Power Word Stink,Ice Knife,Chaos Bolt,Mass Harm,Hold Portal,Dazed,Bleeding,Slowed,Diseased,Greater Fireball,Young Red Dragonborn"_s
                .split(u',')) {
            for (const RuleCategory category : categories)
                QVERIFY2(table.lookUp(category, name).isEmpty(), qUtf8Printable(name));
        }
        QCOMPARE(table.lookUp(RuleCategory::Monsters, u"vampire"_s).size(), 3);
        QCOMPARE(must(table.call(u"lookup_monster"_s, {{"monsterName", "vampire"}})).count(u"## Vampire, "),
                 3);
        for (const auto &[typed, title] : {std::pair{u"firebal", u"Fireball"},
                                           {u"enlarge reduce", u"Enlarge/Reduce"},
                                           {u"Tasha’s hideous laughter", u"Hideous Laughter"},
                                           {u"magic missle", u"Magic Missile"}})
            QCOMPARE(table.lookUp(RuleCategory::Spells, QString::fromUtf16(typed)),
                     QStringList{QString::fromUtf16(title)});
    }

    void aRealNameThatTheQuickReferenceLacksIsNotTakenForAnother()
    {
        LW_NEEDS_SHARED_DATA();
        Table table;
        const RuleImport srd = must(SrdFolder(realSrd()).read({}));
        for (const Rule &rule : srd.sets.first().rules) {
            for (const RuleCategory category : {RuleCategory::Spells, RuleCategory::Monsters}) {
                for (const QString &title :
                     rule.category == category ? table.lookUp(category, rule.title) : QStringList())
                    QCOMPARE(title, rule.title);
            }
        }
    }
};

LW_REGISTER_TEST(TestRuleSearch);

} // namespace lorewright::test

#include "TestRuleSearch.moc"
