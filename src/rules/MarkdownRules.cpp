#include "rules/MarkdownRules.h"

#include "core/Files.h"
#include "core/Literals.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::MarkdownRules)
};

Result<QByteArray> quickReferenceFile()
{
    return readFile(u":/rules/quick-reference.md"_s);
}

void finish(Rule &rule)
{
    constexpr auto keywordsLabel = "Keywords:"_L1;
    rule.content = rule.content.trimmed();
    if (rule.content.startsWith(keywordsLabel, Qt::CaseInsensitive)) {
        rule.keywords =
            tidyKeywords(rule.content.section(u'\n', 0, 0).sliced(keywordsLabel.size()).split(u','));
        rule.content = rule.content.section(u'\n', 1).trimmed();
    }
}

} // namespace

Result<QList<Rule>> readMarkdownRules(const QString &markdown, const RuleSource &source)
{
    QList<Rule> rules;
    RuleCategory category = RuleCategory::Rules;
    bool isInRule = false;
    bool isInCode = false;
    int number = 0;
    for (const QString &line :
         QString(markdown).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n')) {
        const auto faultHere = [place = ++number](const QString &cause) {
            return failure(ErrorKind::Input, Text::tr("Line %1: %2").arg(QString::number(place), cause));
        };
        isInCode ^= line.startsWith(u"```");
        if (!isInCode && line.startsWith(u"# ")) {
            const Result<RuleCategory> named = categoryNamed(line.sliced(2).trimmed());
            if (!named)
                return faultHere(named.error().message);
            category = *named;
            isInRule = false;
        } else if (!isInCode && line.startsWith(u"## ")) {
            const QString title = line.sliced(3).simplified();
            rules.append(Rule{{ruleIdFor(category, title), category, title, {}, source}});
            isInRule = true;
        } else if (isInRule) {
            rules.last().content += line + u'\n';
        } else if (!line.trimmed().isEmpty()) {
            return faultHere(
                Text::tr("This text belongs to no rule. A rule starts with “## ” and its title."));
        }
    }
    std::ranges::for_each(rules, finish);
    return rules;
}

Result<RuleSet> quickReference()
{
    RuleSet set = {{RuleSource::Kind::QuickReference}};
    LW_TRY(const QByteArray file, quickReferenceFile());
    LW_TRY(set.rules, readMarkdownRules(QString::fromUtf8(file), set.source));
    return set;
}

QByteArray quickReferenceVersion()
{
    static const QByteArray version =
        QCryptographicHash::hash(quickReferenceFile().value_or(QByteArray()), QCryptographicHash::Sha1);
    return version;
}

} // namespace lorewright
