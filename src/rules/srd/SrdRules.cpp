#include "rules/srd/SrdRules.h"

#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "rules/srd/SrdKinds.h"
#include "rules/srd/SrdSections.h"

#include <QCoreApplication>
#include <QSet>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::SrdRules)
};

void describePlainly(const SrdRecord &record, Rule &rule)
{
    rule.content = record.description();
}

void describeFeature(const SrdRecord &feature, Rule &rule)
{
    rule.content = feature.description();
    // In 2024 the level is a reference with a name such as "Monk 20".
    const QString level = feature["level"].text().section(u' ', -1);
    rule.section = withNote(feature["class"].text() + u' ' + level, feature["subclass"].text());
    rule.keywords = {u"class feature"_s};
}

void describeTrait(const SrdRecord &trait, Rule &rule)
{
    rule.content = trait.description();
    const QStringList peoples = trait["races"].texts() + trait["subraces"].texts() + trait["species"].texts();
    rule.section = peoples.isEmpty() ? rule.section : peoples.join(u", ");
    rule.keywords = {u"trait"_s};
}

struct FileKind {
    QLatin1StringView name;
    RuleCategory category;
    void (*describe)(const SrdRecord &, Rule &);
    QLatin1StringView section = {};
};

constexpr auto fileKinds = std::to_array<FileKind>({
    {"Conditions"_L1, RuleCategory::Conditions, describePlainly},
    {"Spells"_L1, RuleCategory::Spells, describeSpell},
    {"Monsters"_L1, RuleCategory::Monsters, describeMonster},
    {"Equipment"_L1, RuleCategory::Equipment, describeEquipment},
    {"Weapon-Properties"_L1, RuleCategory::Equipment, describePlainly, "Weapon Properties"_L1},
    {"Weapon-Mastery-Properties"_L1, RuleCategory::Equipment, describePlainly, "Mastery Properties"_L1},
    {"Poisons"_L1, RuleCategory::Equipment, describePoison},
    {"Magic-Items"_L1, RuleCategory::MagicItems, describeMagicItem},
    {"Damage-Types"_L1, RuleCategory::Combat, describePlainly, "Damage Types"_L1},
    {"Ability-Scores"_L1, RuleCategory::Abilities, describePlainly, "Ability Scores"_L1},
    {"Skills"_L1, RuleCategory::Abilities, describePlainly, "Skills"_L1},
    {"Feats"_L1, RuleCategory::Abilities, describePlainly, "Feats"_L1},
    {"Features"_L1, RuleCategory::Abilities, describeFeature},
    {"Traits"_L1, RuleCategory::Abilities, describeTrait, "Traits"_L1},
    {"Magic-Schools"_L1, RuleCategory::Rules, describePlainly, "Schools of Magic"_L1},
    {"Alignments"_L1, RuleCategory::Rules, describePlainly, "Alignments"_L1},
});

/// An empty list if the edition has no such file.
Result<Json> recordsIn(const SrdFiles &files, QLatin1StringView kind)
{
    const QString name = u"5e-SRD-%1.json"_s.arg(kind);
    const Result<Json> records = json::parse(decodeText(files.value(name, "[]")).utf8);
    if (!records)
        return failure(aboutFile(name, records.error()));
    const auto isNamed = [](const Json &record) { return !SrdRecord(record)["name"].text().isEmpty(); };
    if (!records->is_array() || !std::all_of(records->begin(), records->end(), isNamed))
        return failure(aboutFile(
            name, {ErrorKind::Input, Text::tr("This is not a list of records that each have a name.")}));
    return *records;
}

RuleCategory categoryOfChapter(const QString &index)
{
    if (index == u"combat")
        return RuleCategory::Combat;
    return index == u"using-ability-scores" ? RuleCategory::Abilities : RuleCategory::Rules;
}

class Collector
{
public:
    explicit Collector(RuleSource::Kind edition)
        : m_set{{edition}}
    {}

    const RuleSet &set() const { return m_set; }

    Result<> addChapters(const SrdFiles &files)
    {
        LW_TRY(const Json chapters, recordsIn(files, "Rules"_L1));
        LW_TRY(const Json sections, recordsIn(files, "Rule-Sections"_L1));
        QHash<QString, RuleCategory> categories;
        for (const SrdRecord &chapter : SrdRecord(chapters).items()) {
            const RuleCategory category = categoryOfChapter(chapter["index"].text());
            addSection(chapter, category);
            for (const SrdRecord &section : chapter["subsections"].items())
                categories.insert(section["index"].text(), category);
        }
        for (const SrdRecord &section : SrdRecord(sections).items())
            addSection(section, categories.value(section["index"].text(), RuleCategory::Rules));
        return {};
    }

    Result<> addRecords(const SrdFiles &files, const FileKind &kind)
    {
        LW_TRY(const Json records, recordsIn(files, kind.name));
        for (const SrdRecord &record : SrdRecord(records).items()) {
            Rule rule = {{{},
                          kind.category,
                          record[record["full_name"].exists() ? "full_name" : "name"].text(),
                          kind.section}};
            kind.describe(record, rule);
            const QString index = record["index"].text();
            for (const Rule &part : cutAtParagraphs(rule))
                add(part, index.isEmpty() ? rule.title : index);
        }
        return {};
    }

private:
    void addSection(const SrdRecord &section, RuleCategory category)
    {
        for (const Rule &piece : splitSection(section["desc"].text(), section.text(), category))
            add(piece, piece.title);
    }

    void add(Rule rule, const QString &name)
    {
        // Each class repeats such features as Ability Score Improvement.
        const auto text = std::pair(rule.title, rule.content);
        if (rule.content.isEmpty() || m_texts.contains(text))
            return;
        m_texts.insert(text);

        const QString id = ruleIdFor(rule.category, name)
                           + (m_set.source.kind == RuleSource::Kind::Srd2024 ? "-2024"_L1 : ""_L1);
        rule.id = claimId(id, m_ids);
        rule.source = m_set.source;
        rule.keywords = tidyKeywords(rule.keywords);
        m_set.rules.append(std::move(rule));
    }

    RuleSet m_set;
    QSet<QString> m_ids;
    QSet<std::pair<QString, QString>> m_texts;
};

} // namespace

Result<RuleSet> readSrd(const SrdFiles &files, RuleSource::Kind edition)
{
    Collector collector(edition);
    LW_CHECK(collector.addChapters(files));
    for (const FileKind &kind : fileKinds)
        LW_CHECK(collector.addRecords(files, kind));
    return collector.set();
}

} // namespace lorewright
