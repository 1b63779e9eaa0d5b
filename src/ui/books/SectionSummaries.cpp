#include "ui/books/SectionSummaries.h"

#include "core/Unicode.h"
#include "lore/Placement.h"
#include "lore/keys/KeyList.h"

namespace lorewright {

namespace {

/// Joins the phrases that apply, or says `otherwise` if none does.
QString listOf(std::initializer_list<std::pair<bool, QString>> phrases, const QString &otherwise)
{
    QStringList applying;
    for (const auto &[applies, phrase] : phrases) {
        if (applies)
            applying.append(phrase);
    }
    return applying.isEmpty() ? otherwise : unicode::excerpt(applying.join(u" · "), 200);
}

} // namespace

QString SectionSummaries::secondaryKeys(const Entry &entry)
{
    const QString keys = unicode::excerpt(joinKeys(entry.secondaryKeys.value()), 200);
    if (entry.secondaryKeys.value().isEmpty())
        return tr("None");
    if (!entry.selective.value())
        return tr("Not used: %1").arg(keys);
    switch (entry.secondaryLogic.value()) {
    case SecondaryLogic::AndAny:
        return tr("Any of %1").arg(keys);
    case SecondaryLogic::NotAll:
        return tr("Not all of %1").arg(keys);
    case SecondaryLogic::NotAny:
        return tr("None of %1").arg(keys);
    case SecondaryLogic::AndAll:
        return tr("All of %1").arg(keys);
    }
    return tr("Unknown rule");
}

QString SectionSummaries::placement(const Entry &entry, Profile profile)
{
    return listOf({{true, tr("%1, order %2")
                              .arg(Placement::of(entry).under(profile).label(),
                                   QString::number(entry.effectiveOrder(), 'g', 12))},
                   {entry.ignoreBudget.value(), tr("Ignores the budget")}},
                  {});
}

QString SectionSummaries::matching(const Entry &entry)
{
    const int texts =
        int(entry.matchPersonaDescription.value()) + int(entry.matchCharacterDescription.value())
        + int(entry.matchCharacterPersonality.value()) + int(entry.matchCharacterDepthPrompt.value())
        + int(entry.matchScenario.value()) + int(entry.matchCreatorNotes.value());
    return listOf(
        {{entry.caseSensitive.isSet(), entry.caseSensitive.value() ? tr("Exact case") : tr("Any case")},
         {entry.matchWholeWords.isSet(),
          entry.matchWholeWords.value() ? tr("Whole words") : tr("Inside words too")},
         {entry.scanDepth.isSet(), tr("Depth %1").arg(entry.scanDepth.value())},
         {texts > 0, tr("%n card text(s)", nullptr, texts)}},
        tr("Default"));
}

QString SectionSummaries::recursion(const Entry &entry)
{
    const int level = entry.delayUntilRecursion.value().level;
    return listOf({{entry.excludeRecursion.value(), tr("Cannot be pulled in")},
                   {entry.preventRecursion.value(), tr("Pulls in nothing")},
                   {level != 0, tr("Waits for level %1").arg(level)}},
                  tr("Default"));
}

QString SectionSummaries::timing(const Entry &entry)
{
    return listOf({{entry.useProbability.value() && entry.probability != Entry::certain,
                    tr("%L1% chance").arg(entry.probability.value())},
                   {!entry.group.value().isEmpty(), tr("Group %1").arg(entry.group.value())},
                   {entry.sticky.value() != 0, tr("Sticky %1").arg(entry.sticky.value())},
                   {entry.cooldown.value() != 0, tr("Cooldown %1").arg(entry.cooldown.value())},
                   {entry.delay.value() != 0, tr("From message %1").arg(entry.delay.value())}},
                  tr("None"));
}

QString SectionSummaries::filters(const Entry &entry)
{
    const CharacterFilter &filter = entry.characterFilter.value();
    const QString names = joinKeys(filter.names.value() + filter.tags.value());
    return listOf(
        {{!filter.isEmpty(), (filter.exclude.value() ? tr("Not for %1") : tr("Only for %1")).arg(names)},
         {!entry.triggers.value().isEmpty(),
          tr("%n kind(s) of reply", nullptr, int(entry.triggers.value().size()))}},
        tr("None"));
}

QString SectionSummaries::story(const Entry &entry)
{
    const QList<Condition> &conditions = entry.conditions.value();
    return listOf(
        {{!conditions.isEmpty(), conditions.size() == 1
                                     ? conditions.first().describe()
                                     : tr("%n condition(s)", nullptr, int(conditions.size()))},
         {!entry.messageRange.value().isOpen(), tr("Messages %1").arg(entry.messageRange.value().describe())},
         {!entry.timeRange.value().isOpen(), tr("Time %1").arg(entry.timeRange.value().describe())},
         {!entry.stages.value().isEmpty(), tr("%n stage(s)", nullptr, int(entry.stages.value().size()))},
         {entry.usesMeaning(), tr("By meaning")},
         {entry.proximity.value() > 0, tr("Within %n word(s)", nullptr, entry.proximity.value())},
         {entry.regexGroups.value(), tr("Regex groups")}},
        tr("None"));
}

QString SectionSummaries::bookkeeping(const Entry &entry)
{
    return listOf({{true, tr("Uid %1").arg(entry.uid)},
                   {!entry.automationId.value().isEmpty(), tr("Runs %1").arg(entry.automationId.value())}},
                  {});
}

} // namespace lorewright
