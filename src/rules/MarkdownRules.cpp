#include "rules/MarkdownRules.h"

#include "core/Files.h"
#include "core/Literals.h"
#include "core/Unicode.h"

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

Result<RuleSet> readMarkdownRules(const QString &markdown, const RuleSource &source)
{
    RuleSet set = {source};
    RuleHeading above; // What the last "# " said.
    const auto start = [&](const QString &title) {
        set.rules.append(
            Rule{{ruleIdFor(above.category, title), above.category, title, above.section, set.source}});
    };
    bool isInRule = false;
    bool isInCode = false;
    for (const QString &line :
         QString(markdown).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n')) {
        isInCode ^= line.startsWith(u"```");
        if (!isInCode && line.startsWith(u"# ")) {
            const QString heading = line.sliced(2).simplified();
            const Result<RuleCategory> named = categoryNamed(heading);
            const bool isName = !named && above.title.isEmpty() && set.rules.isEmpty();
            set.source = isName ? RuleSource::packNamed(heading) : set.source;
            above = {{}, named.value_or(RuleCategory::Rules), heading, named || isName ? QString() : heading};
            isInRule = false;
        } else if (!isInCode && line.startsWith(u"## ")) {
            start(line.sliced(3).simplified());
            isInRule = true;
        } else if (isInRule || !line.trimmed().isEmpty()) {
            if (!isInRule && above.title.isEmpty())
                return failure(ErrorKind::Input,
                               Text::tr("“%1” belongs to no rule. A rule starts with “## ” and its title.")
                                   .arg(unicode::excerpt(line)));
            // An introduction is kept too, under its heading.
            if (!std::exchange(isInRule, true))
                start(above.title);
            set.rules.last().content += line + u'\n';
        }
    }
    std::ranges::for_each(set.rules, finish);
    return set;
}

Result<RuleSet> quickReference()
{
    LW_TRY(const QByteArray file, quickReferenceFile());
    return readMarkdownRules(QString::fromUtf8(file), {RuleSource::Kind::QuickReference});
}

QByteArray quickReferenceVersion()
{
    static const QByteArray version =
        QCryptographicHash::hash(quickReferenceFile().value_or(QByteArray()), QCryptographicHash::Sha1);
    return version;
}

} // namespace lorewright
