#include "services/rules/RuleEditing.h"

#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "formats/RulePack.h"

namespace lorewright {

namespace {

constexpr auto pinsSetting = "rule_pins"_L1;

QString nameOf(const RuleHeading &rule)
{
    return QStringList{categoryName(rule.category), titleKey(rule.title), rule.section}.join(u'\n');
}

} // namespace

Result<QList<Rule>> readRules(const Library &library, const QList<RuleId> &rows)
{
    QList<Rule> rules;
    for (const RuleId row : rows) {
        LW_TRY(const StoredRule stored, library.rules().get(row));
        rules.append(stored.rule);
    }
    return rules;
}

QString RuleEditing::describe(const QList<RuleId> &rows) const
{
    const Result<StoredRule> first = m_library.rules().get(rows.value(0));
    return first && rows.size() == 1 ? tr("“%1”").arg(unicode::excerpt(first->rule.title))
                                     : tr("%Ln rule(s)", nullptr, int(rows.size()));
}

QString RuleEditing::describe(const RuleSource &source, qsizetype rules, bool isOn)
{
    return (isOn ? tr("%1: %Ln entries.", nullptr, int(rules))
                 : tr("%1: %Ln entries, switched off.", nullptr, int(rules)))
        .arg(source.label());
}

Result<QStringList> RuleEditing::merge(Change &change, const RuleSet &pack)
{
    LW_TRY(const QList<StoredRule> present, m_library.rules().of(pack.source));
    QHash<QString, QList<StoredRule>> namesakes;
    QSet<QString> ids;
    for (const StoredRule &stored : present) {
        namesakes[nameOf(stored.rule)].append(stored);
        ids.insert(stored.rule.id);
    }
    QStringList replaced;
    for (Rule rule : pack.rules) {
        QList<StoredRule> &known = namesakes[nameOf(rule)];
        if (known.isEmpty()) {
            rule.id = claimId(rule.id, ids);
            LW_CHECK(change.createRule(rule));
            continue;
        }
        const StoredRule before = known.takeFirst();
        rule.id = before.rule.id;
        if (before.rule != rule)
            replaced.append(rule.title);
        LW_CHECK(change.updateRule(before.row, rule));
    }
    return replaced;
}

Result<RuleEditing::Installed> RuleEditing::install(const RuleImporter &importer, const Progress &progress)
{
    LW_TRY(RuleImport import, importer.read(progress.part(0, 0.9)));
    LW_CHECK(progress.advance(9, 10));
    LW_TRY(const QList<RuleSource> off, m_library.rules().switchedOff());
    Installed installed = {.notes = import.notes};
    QStringList sentences;
    for (const RuleSet &set : std::as_const(import.sets)) {
        installed.sources.append(set.source);
        installed.rules += set.rules.size();
        sentences.append(describe(set.source, set.rules.size(), !off.contains(set.source)));
    }
    installed.message = sentences.join(u' ');

    if (std::ranges::none_of(installed.sources, &RuleSource::isOwn)) {
        LW_CHECK(m_library.installRules(import.sets));
        return installed;
    }
    LW_CHECK(m_library.change(
        tr("Import the rules “%1”").arg(unicode::excerpt(installed.sources.first().label())),
        [&](Change &change) -> Result<> {
            for (const RuleSet &set : std::as_const(import.sets)) {
                LW_TRY(const QStringList replaced, merge(change, set));
                if (!replaced.isEmpty())
                    installed.message += u' '
                                         + tr("It replaced %Ln rule(s) that read differently: %1.", nullptr,
                                              int(replaced.size()))
                                               .arg(unicode::excerpt(replaced.join(u", "), 120));
            }
            return {};
        }));
    return installed;
}

Result<> RuleEditing::uninstallSrd()
{
    return m_library.installRules({{{RuleSource::Kind::Srd2014}}, {{RuleSource::Kind::Srd2024}}});
}

Result<RuleId> RuleEditing::save(RuleId row, Rule rule, Change::Version expected)
{
    rule.title = rule.title.simplified();
    rule.keywords = tidyKeywords(rule.keywords);
    rule.source.pack = rule.source.pack.simplified();
    if (rule.title.isEmpty())
        return failure(ErrorKind::Input, tr("A rule needs a title."));
    const QString label = (row.isValid() ? tr("Edit the rule “%1”") : tr("Add the rule “%1”"))
                              .arg(unicode::excerpt(rule.title));
    return m_library.change(label, [&](Change &change) -> Result<RuleId> {
        LW_TRY(const StoredRule before, row.isValid() ? m_library.rules().get(row) : StoredRule());
        const auto isNamesake = [&](const Rule &other) {
            return other.source == rule.source && nameOf(other) == nameOf(rule);
        };
        LW_TRY(QList<StoredRule> others, m_library.rules().of(rule.source));
        others.removeIf([&](const StoredRule &other) { return other.row == row; });
        QSet<QString> ids;
        for (const StoredRule &other : std::as_const(others)) {
            // An imported pack may have had namesakes, and those can still be edited.
            if (isNamesake(other.rule) && !isNamesake(before.rule))
                return failure(ErrorKind::Conflict,
                               tr("“%1” has a rule “%2” under %3 already.")
                                   .arg(rule.source.label(), other.rule.title, categoryLabel(rule.category)));
            ids.insert(other.rule.id);
        }
        rule.id = claimId(rule.id.isEmpty() ? ruleIdFor(rule.category, rule.title) : rule.id, ids);
        if (!row.isValid())
            return change.createRule(rule);
        LW_CHECK(change.updateRule(row, rule, expected));
        return row;
    });
}

Result<> RuleEditing::remove(const QList<RuleId> &rows)
{
    return m_library.change(tr("Delete %1").arg(describe(rows)), [&](Change &change) -> Result<> {
        for (const RuleId row : rows)
            LW_CHECK(change.deleteRule(row));
        return {};
    });
}

Result<qsizetype> RuleEditing::exportPack(const Library &library, const RuleSource &pack, const QString &path)
{
    LW_TRY(const QList<StoredRule> stored, library.rules().of(pack));
    if (stored.isEmpty())
        return failure(ErrorKind::NotFound, tr("There are no rules in “%1”.").arg(pack.label()));
    LW_CHECK(checkReplaceable(path));
    RuleSet set = {pack};
    std::ranges::transform(stored, std::back_inserter(set.rules), &StoredRule::rule);
    LW_CHECK(writeFile(path, writeRulePack(set)));
    return stored.size();
}

Result<QStringList> RuleEditing::pins(const Library &library)
{
    LW_TRY(const QByteArray stored, library.setting(pinsSetting));
    return json::toTextList(json::parse(stored).value_or(Json())).value_or(QStringList());
}

Result<> RuleEditing::setPinned(const QStringList &ids, bool pinned)
{
    LW_TRY(QStringList all, pins(m_library));
    if (pinned)
        all += ids;
    else
        all.removeIf([&](const QString &id) { return ids.contains(id); });
    all.removeDuplicates();
    return m_library.setSetting(pinsSetting, json::compact(json::fromTextList(all)));
}

} // namespace lorewright
