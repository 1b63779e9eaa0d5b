#include "analysis/CommonFixes.h"
#include "analysis/Quoting.h"
#include "analysis/lint/LintRun.h"
#include "core/Unicode.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::SettingChecks)
};

bool hasChance(const Entry &entry)
{
    return entry.probability.isSet() && entry.probability.value() < Entry::certain;
}

void checkSecondaryKeys(LintRun &run, int row)
{
    const Entry &entry = run.book.entry(row);
    const QStringList &secondary = entry.secondaryKeys.value();
    if (!run.book.needsKey(row) || std::ranges::all_of(secondary, &QString::isEmpty))
        return;
    if (!entry.selective.value()) {
        run.report(Check::IgnoredSetting, row, &Entry::selective,
                   Text::tr("Its secondary keys are not used."),
                   {Fix::of(Text::tr("Use them"), entry, setting(&Entry::selective, true))});
        return;
    }
    const Qt::CaseSensitivity sensitivity =
        run.book.optionsOf(row).caseSensitive ? Qt::CaseSensitive : Qt::CaseInsensitive;
    const auto isForbidden = [&](const QString &key) {
        return std::ranges::any_of(secondary, [&](const QString &other) {
            return unicode::trimmed(other).compare(unicode::trimmed(key), sensitivity) == 0;
        });
    };
    if (entry.secondaryLogic == SecondaryLogic::NotAny && !entry.keys.value().isEmpty()
        && std::ranges::all_of(entry.keys.value(), isForbidden))
        run.report(Check::BlocksItself, row, &Entry::secondaryKeys,
                   Text::tr("Each of its keys is also among those that must not occur."));
}

void checkPlacement(LintRun &run, int row)
{
    const Entry &entry = run.book.entry(row);
    const Placement placement = Placement::of(entry);
    if (entry.position == Position::Outlet) {
        const QString name = entry.outletName.value().trimmed();
        if (name.isEmpty())
            run.report(Check::OutletName, row, &Entry::outletName, Text::tr("Its outlet has no name."),
                       {fixes::usualPosition(entry)});
        else if (name != entry.outletName.value())
            run.report(Check::OutletName, row, &Entry::outletName,
                       Text::tr("The name of its outlet has spaces around it."),
                       {Fix::safe(Text::tr("Trim the name"), entry, setting(&Entry::outletName, name))});
    } else if (placement.under(Profile::SillyTavern).position == Position::Nowhere) {
        run.report(Check::NoPosition, row, &Entry::position,
                   Text::tr("It has no position that SillyTavern knows."), {fixes::usualPosition(entry)});
    } else if (entry.position == Position::AtDepth && !entry.depth.isSet()) {
        run.report(Check::MissingDepth, row, &Entry::depth, Text::tr("It has no depth."),
                   {Fix::safe(Text::tr("Set the depth to %1").arg(Entry::defaultDepth), entry,
                              setting(&Entry::depth, Entry::defaultDepth))});
    } else if (entry.position == Position::AtStart || entry.position == Position::AtEnd) {
        run.report(
            Check::ExportLoss, row, &Entry::position,
            Text::tr("SillyTavern has no position %1, and will take %2.")
                .arg(inQuotes(placement.label()), inQuotes(placement.under(Profile::SillyTavern).label())));
    }
}

void checkRanges(LintRun &run, int row)
{
    const Entry &entry = run.book.entry(row);
    for (const EntryMember<Range> member : {&Entry::messageRange, &Entry::timeRange}) {
        if (const Range range = (entry.*member).value(); range.from && range.to && *range.from > *range.to)
            run.report(
                Check::BackwardsRange, row, member, Text::tr("Its range is %1.").arg(range.describe()),
                {Fix::of(Text::tr("Swap its ends"), entry, setting(member, Range{range.to, range.from}))});
    }
}

void checkChanceAndTimers(LintRun &run, int row)
{
    const Entry &entry = run.book.entry(row);
    if (entry.useProbability.value() && entry.probability.value() <= 0) {
        run.report(Check::ZeroChance, row, &Entry::probability, Text::tr("Its chance is 0%."),
                   {fixes::certainChance(entry),
                    Fix::of(Text::tr("Switch it off"), entry, setting(&Entry::disabled, true))});
    } else if (!entry.useProbability.value() && hasChance(entry)) {
        run.report(Check::IgnoredSetting, row, &Entry::useProbability,
                   Text::tr("Its chance of %L1% is not applied.").arg(entry.probability.value()),
                   {Fix::of(Text::tr("Apply it"), entry, setting(&Entry::useProbability, true))});
    }
    constexpr int shortestUseful = 3;
    const auto checkTimer = [&](EntryMember<int> timer, const QString &message) {
        if ((entry.*timer).value() > 0 && (entry.*timer).value() < shortestUseful)
            run.report(Check::ShortTimer, row, timer, message,
                       {Fix::of(Text::tr("Make it last through the next turn"), entry,
                                setting(timer, shortestUseful))});
    };
    // Together they do have an effect: the cooldown starts anew when the sticky period is found to be over.
    if (entry.cooldown.value() == 0 && run.book.needsKey(row))
        checkTimer(&Entry::sticky,
                   Text::tr("It stays for only %Ln message(s).", nullptr, entry.sticky.value()));
    if (entry.sticky.value() == 0 && entry.cooldown.value() != 0)
        checkTimer(&Entry::cooldown,
                   Text::tr("It cools down for only %Ln message(s).", nullptr, entry.cooldown.value()));
}

void checkGroups(LintRun &run, int row)
{
    static const QStringList reserved =
        u"constructor toString toLocaleString valueOf hasOwnProperty isPrototypeOf propertyIsEnumerable __proto__ __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__"_s
            .split(u' ');
    const Entry &entry = run.book.entry(row);
    const QStringList groups = fixes::groupsOf(entry);
    if (groups.isEmpty())
        return;
    if (groups.size() > 1)
        run.report(Check::SeveralGroups, row, &Entry::group,
                   Text::tr("It is in the groups %1.").arg(inQuotes(groups)), {fixes::onlyFirstGroup(entry)});
    if (entry.sticky.value() != 0 && entry.cooldown.value() != 0)
        run.report(Check::GroupTimers, row, &Entry::cooldown,
                   Text::tr("It is in a group, and has both timers."),
                   {Fix::of(Text::tr("Remove its cooldown"), entry, setting(&Entry::cooldown, 0))});
    if (entry.useProbability.value() && hasChance(entry))
        run.report(Check::GroupChance, row, &Entry::probability,
                   Text::tr("It can win its group, and then miss its chance of %L1%.")
                       .arg(entry.probability.value()),
                   {fixes::certainChance(entry)});
    for (const QString &group : groups) {
        if (!reserved.contains(group))
            continue;
        const QString other = group + u" group"_s;
        const auto rename = [group, other](Entry &changed) {
            QStringList names = fixes::groupsOf(changed);
            std::ranges::replace(names, group, other);
            changed.group = names.join(u", ");
        };
        run.report(Check::ReservedGroup, row, &Entry::group,
                   Text::tr("Its group is named %1.").arg(inQuotes(group)),
                   {Fix::safe(Text::tr("Rename it to %1").arg(inQuotes(other)), entry, rename)});
    }
}

void checkRecursion(LintRun &run, int row)
{
    const Entry &entry = run.book.entry(row);
    if (run.book.needsKey(row) && entry.scanDepth.isSet() && entry.scanDepth.value() <= 0
        && !entry.vectorized.value() && !entry.usesMeaning())
        run.report(Check::DepthZero, row, &Entry::scanDepth, Text::tr("Its keys are looked for nowhere."),
                   {fixes::usualDepth(entry)});
    if (entry.delayUntilRecursion.value().level == 0)
        return;
    if (run.book.limits().recursive && entry.excludeRecursion.value())
        run.report(Check::DelayedAndExcluded, row, &Entry::delayUntilRecursion,
                   Text::tr("It never activates."),
                   {fixes::allowBeingPulledIn(entry), fixes::noRecursionDelay(entry)});
    else if (!run.book.limits().recursive && run.book.compiled().recursionLevels().size() == 1)
        run.report(Check::RecursionNeverComes, row, &Entry::delayUntilRecursion,
                   Text::tr("It never activates."), {fixes::noRecursionDelay(entry)});
}

} // namespace

void checkSettings(LintRun &run, int row)
{
    checkSecondaryKeys(run, row);
    checkRanges(run, row);
    if (run.book.isClassic())
        return;
    checkPlacement(run, row);
    checkChanceAndTimers(run, row);
    checkGroups(run, row);
    checkRecursion(run, row);
}

} // namespace lorewright
