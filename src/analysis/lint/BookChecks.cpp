#include "analysis/CommonFixes.h"
#include "analysis/Duplicates.h"
#include "analysis/Quoting.h"
#include "analysis/WordForms.h"
#include "analysis/lint/LintRun.h"
#include "core/Unicode.h"
#include "lore/EntryValues.h"
#include "lore/Reordering.h"
#include "lore/keys/KeyList.h"

#include <QCoreApplication>
#include <QMap>
#include <QSet>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::BookChecks)
};

QStringList namesOf(const LintRun &run, std::span<const int> rows)
{
    QStringList names;
    for (const int row : rows)
        names.append(run.book.entry(row).displayName());
    return names;
}

void checkSharedKeys(LintRun &run)
{
    QHash<QString, std::vector<int>> holders;
    QStringList shared;
    for (const int row : run.rows) {
        const Entry &entry = run.book.entry(row);
        if (!run.book.needsKey(row) || !entry.group.value().isEmpty()
            || (entry.selective.value() && !entry.secondaryKeys.value().isEmpty()))
            continue;
        for (const QString &key : entry.keys.value()) {
            const QString text = unicode::trimmed(key).toString();
            std::vector<int> &rows = holders[unicode::lowered(text)];
            if (text.isEmpty() || (!rows.empty() && rows.back() == row))
                continue;
            rows.push_back(row);
            if (rows.size() == 2)
                shared.append(text);
        }
    }
    for (const QString &key : std::as_const(shared)) {
        const std::vector<int> &rows = holders[unicode::lowered(key)];
        run.report(Check::SharedKey, rows.front(), &Entry::keys,
                   Text::tr("The key %1 also activates %2.")
                       .arg(inQuotes(key), inQuotes(namesOf(run, std::span(rows).subspan(1)))));
    }
}

/// Whether `kept` can stand in for `removed` once it has its keys, and nothing goes with `removed`.
bool canStandIn(const Entry &kept, Entry removed)
{
    if (removed.notes.isSet() || removed.locked.isSet() || removed.testTag.isSet())
        return false;
    for (const AnyEntryMember member : std::initializer_list<AnyEntryMember>{
             &Entry::title, &Entry::keys, &Entry::content, &Entry::order, &Entry::constant})
        copyValue(kept, removed, entryField(member));
    return differingLoreFields(withoutIdleValues(resolved(kept)), withoutIdleValues(resolved(removed)))
        .isEmpty();
}

bool differInStory(const Entry &a, const Entry &b)
{
    return differingLoreFields(a, b).size() > differingFields(a, b).size();
}

void checkRepeatedContent(LintRun &run)
{
    QHash<QString, int> holders;
    for (const int row : run.rows) {
        const Entry &entry = run.book.entry(row);
        const QString content = comparableContent(entry);
        const int earlier = holders.value(content, -1);
        if (earlier < 0 && !content.isEmpty())
            holders.insert(content, row);
        // The same words under other conditions are no repeat.
        if (earlier < 0 || differInStory(run.book.entry(earlier), entry))
            continue;
        const Entry &first = run.book.entry(earlier);
        Fix merge = Fix::of(Text::tr("Delete it, and give its keys to %1").arg(inQuotes(first.displayName())),
                            first, addingKeys(&Entry::keys, entry.keys.value()));
        if (entry.constant.value())
            merge.edits.append({first.id, setting(&Entry::constant, true)});
        merge.removed = {entry.id};
        run.report(Check::SameContent, row, &Entry::content,
                   Text::tr("%1 has the same content.").arg(inQuotes(first.displayName())),
                   canStandIn(first, entry) ? QList{merge} : QList<Fix>());
    }
}

void checkLoneGroups(LintRun &run)
{
    QMap<QString, QList<int>> members;
    for (int row = 0; row < run.book.size(); ++row) {
        for (const QString &group : fixes::groupsOf(run.book.entry(row)))
            members[group].append(row);
    }
    // With more, they are labels and no slips, and comparing all with all would take seconds.
    constexpr qsizetype mostCompared = 500;
    const QStringList names = members.size() <= mostCompared ? members.keys() : QStringList();
    for (const auto &[group, rows] : std::as_const(members).asKeyValueRange()) {
        if (rows.size() > 1 || run.book.compiled().isOff(rows.first()))
            continue;
        const Entry &entry = run.book.entry(rows.first());
        QList<Fix> fixes;
        if (const QString nearest = nearestText(group, names); !nearest.isEmpty()) {
            QStringList groups = fixes::groupsOf(entry);
            std::ranges::replace(groups, group, nearest);
            fixes.append(Fix::of(Text::tr("Join the group %1").arg(inQuotes(nearest)), entry,
                                 setting(&Entry::group, groups.join(u", "))));
        }
        run.report(Check::LoneGroup, rows.first(), &Entry::group,
                   Text::tr("No other entry is in the group %1.").arg(inQuotes(group)), fixes);
    }
}

/// It keeps the prompt as it is.
Fix numbering(const LintRun &run)
{
    const Profile profile = run.book.settings().profile;
    QList<EntrySummary> sequence;
    for (int row = 0; row < run.book.size(); ++row)
        sequence.append(EntrySummary::of(run.book.entry(row)));
    std::sort(sequence.begin(), sequence.end(),
              [profile](const auto &a, const auto &b) { return precedesInPrompt(a, b, profile); });
    Fix fix = {Text::tr("Number them as they are listed")};
    for (const EntryEdit &edit : planSequence(sequence, profile).edits) {
        Entry numbered;
        edit.patch.applyTo(numbered);
        fix.edits.append({edit.entry, setting(&Entry::order, numbered.order)});
    }
    return fix;
}

void checkOrders(LintRun &run)
{
    constexpr size_t many = 20;
    const auto orderOf = [&](int row) { return run.book.entry(row).effectiveOrder(); };
    if (run.rows.size() >= many
        && std::ranges::all_of(run.rows, [&](int row) { return orderOf(row) == orderOf(run.rows.front()); }))
        run.reportBook(Check::OneOrder,
                       Text::tr("All %Ln entries have the order %L1.", nullptr, int(run.rows.size()))
                           .arg(orderOf(run.rows.front())),
                       {numbering(run)});

    const auto lacksOrder = [&](int row) { return run.book.entry(row).order.isMissing(); };
    if (std::ranges::all_of(run.rows, lacksOrder))
        return;
    for (const int row : run.rows) {
        if (lacksOrder(row))
            run.report(Check::MissingOrder, row, &Entry::order, Text::tr("It has no order."),
                       {Fix::safe(Text::tr("Set the order to %1").arg(Entry::defaultOrder),
                                  run.book.entry(row), setting(&Entry::order, Entry::defaultOrder))});
    }
}

} // namespace

void checkAcrossEntries(LintRun &run)
{
    checkSharedKeys(run);
    checkRepeatedContent(run);
    checkLoneGroups(run);
    checkOrders(run);
}

} // namespace lorewright
