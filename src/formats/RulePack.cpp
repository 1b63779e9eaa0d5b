#include "formats/RulePack.h"

#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "core/ObjectReader.h"
#include "core/Unicode.h"
#include "rules/MarkdownRules.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::RulePack)
};

constexpr const char *formatName = "lorewright-rules";
constexpr int formatVersion = 1;

Rule readRule(ObjectReader &item)
{
    Rule rule;
    item.require("title");
    item.require("content");
    item.read("id", rule.id);
    item.read("title", rule.title);
    item.read("section", rule.section);
    item.read("content", rule.content);
    if (const auto line = json::toText(item.raw("keywords")))
        rule.keywords = line->split(u',');
    else
        item.read("keywords", rule.keywords);
    QString name = categoryName(rule.category);
    item.read("category", name);
    if (const Result<RuleCategory> category = categoryNamed(name))
        rule.category = *category;
    else
        item.fail("category", category.error().message);
    return rule;
}

Result<RuleSet> readJson(const QByteArray &utf8, QString name)
{
    json::Repairs repairs;
    LW_TRY(Json file, json::parseTolerantly(utf8, repairs));
    if (file.is_array())
        file = Json{{"entries", file}};
    if (!json::member(file, "entries").is_array())
        return failure(ErrorKind::Input,
                       Text::tr("This is not a pack of rules, which has a list named “entries”."));
    std::optional<Error> fault;
    ObjectReader pack(file, {}, fault);
    int version = formatVersion;
    pack.read("version", version);
    if (version > formatVersion)
        return failure(ErrorKind::Input,
                       Text::tr("A newer Lorewright wrote this pack. Update Lorewright to import it."));
    pack.read("name", name);
    RuleSet set = {RuleSource::packNamed(name)};
    for (ObjectReader &item : pack.objects("entries"))
        set.rules.append(readRule(item));
    if (fault)
        return failure(*fault);
    return set;
}

} // namespace

Result<RuleSet> readRulePack(const QByteArray &bytes, const QString &name)
{
    const QByteArray whole = decodeText(bytes).utf8;
    const QByteArray utf8 = whole.trimmed();
    RuleSet set;
    if (utf8.startsWith('{') || utf8.startsWith('[') || utf8.startsWith('/') || utf8.startsWith("```")) {
        LW_TRY(set, readJson(utf8, name));
    } else {
        LW_TRY(set, readMarkdownRules(unicode::fromUtf8(whole), RuleSource::packNamed(name)));
    }
    if (set.rules.isEmpty())
        return failure(ErrorKind::Input, Text::tr("There are no rules in it."));

    QSet<QString> ids;
    for (Rule &rule : set.rules) {
        rule.source = set.source;
        rule.title = rule.title.simplified();
        rule.keywords = tidyKeywords(rule.keywords);
        if (rule.title.isEmpty())
            return failure(ErrorKind::Input, Text::tr("Rule %1 has no title.").arg(ids.size() + 1));
        rule.id = claimId(rule.id.isEmpty() ? ruleIdFor(rule.category, rule.title) : rule.id, ids);
    }
    return set;
}

bool isRulePack(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && decodeText(file.read(200)).utf8.contains('"' + QByteArray(formatName) + '"');
}

bool isRulePackJson(const Json &document)
{
    return json::member(document, "format") == formatName;
}

Json ruleToJson(const Rule &rule)
{
    return {{"id", json::fromText(rule.id)},
            {"title", json::fromText(rule.title)},
            {"category", json::fromText(categoryName(rule.category))},
            {"section", json::fromText(rule.section)},
            {"keywords", json::fromTextList(rule.keywords)},
            {"content", json::fromText(rule.content)}};
}

QByteArray writeRulePack(const RuleSet &pack)
{
    Json entries = Json::array();
    std::ranges::transform(pack.rules, std::back_inserter(entries), ruleToJson);
    return json::indented({{"format", formatName},
                           {"version", formatVersion},
                           {"name", json::fromText(pack.source.pack)},
                           {"entries", entries}});
}

} // namespace lorewright
