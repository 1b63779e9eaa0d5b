#include "support/Rules.h"

#include <QDir>

namespace lorewright::test {

Rule ownRule(RuleCategory category, const QString &title, const QString &content, const QString &pack)
{
    return {{{}, category, title, {}, {RuleSource::Kind::Pack, pack}}, content};
}

QString madeUpSrd()
{
    return dataPath(u"rules/made-up"_s);
}

QString realSrd()
{
    return sharedPath(u"rules/5e-database"_s);
}

QStringList ruleTitles(const Library &library)
{
    QStringList titles;
    const RuleCatalogue catalogue = must(library.rules().catalogue());
    std::ranges::transform(catalogue.rules(), std::back_inserter(titles), &RuleSummary::title);
    return titles;
}

} // namespace lorewright::test
