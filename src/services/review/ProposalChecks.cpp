#include "services/review/ProposalChecks.h"

#include "analysis/LinkGraph.h"
#include "analysis/LoreTests.h"
#include "analysis/WordDifferences.h"
#include "analysis/lint/Lint.h"
#include "services/Bench.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ProposalChecks)
};

/// Gives the new entries ids of their own, and returns each change's entry.
QList<EntryId> applyAll(Book &book, QList<EntryChange> changes)
{
    QList<EntryId> ids;
    for (EntryChange &change : changes) {
        if (!change.before && change.after) {
            change.after->id = EntryId(-1 - ids.size());
            change.after->place = std::numeric_limits<int>::max() + ids.size();
        }
        ids.append(change.before ? change.before->id : change.after.value_or(Entry()).id);
        change.applyTo(book.entries);
    }
    return ids;
}

Result<QList<Finding>> findingsIn(Book book, const Bench &bench, const Progress &progress)
{
    const BookId id = book.info.id;
    book.info.enabled = true;
    LW_TRY(const LinkGraph graph,
           LinkGraph::of(BoundBook(ScanSetup::of(std::move(book), bench.settings, bench.participants), id),
                         progress));
    return lint(graph, {}, progress);
}

std::pair<int, EntryId> identityOf(const Finding &finding)
{
    return {int(finding.check), finding.entry.value_or(EntryLabel()).id};
}

Result<QList<TestOutcome>> testsOf(Book book, const Progress &progress)
{
    return runLoreTests(std::make_shared<const CompiledBook>(std::move(book), Profile::SillyTavern),
                        progress);
}

Result<> addBrokenTests(const Book &book, const QList<EntryChange> &changes, QList<QStringList> &warnings,
                        const Progress &progress)
{
    LW_TRY(const QList<TestOutcome> before, testsOf(book, progress));
    const auto brokenBy = [&](const QList<EntryChange> &some) -> Result<QStringList> {
        Book changed = book;
        applyAll(changed, some);
        LW_TRY(const QList<TestOutcome> after, testsOf(std::move(changed), progress));
        QStringList broken;
        for (qsizetype at = 0; at < after.size(); ++at) {
            if (before[at].passed() && !after[at].passed())
                broken.append(Text::tr("It breaks the lore test “%1”. %2")
                                  .arg(after[at].test, after[at].failures.first().message));
        }
        return broken;
    };
    LW_TRY(QStringList together, brokenBy(changes));
    // Each try compiles the book. What the first ones do not explain is said of the last.
    constexpr qsizetype mostTries = 40;
    for (qsizetype at = 0; at < (together.isEmpty() ? 0 : std::min(changes.size(), mostTries)); ++at) {
        LW_TRY(const QStringList alone, changes.size() == 1 ? together : brokenBy({changes[at]}));
        warnings[at] += alone;
    }
    for (const QString &warning : std::as_const(together)) {
        if (std::ranges::none_of(warnings, [&](const QStringList &each) { return each.contains(warning); }))
            warnings.last().append(Text::tr("With the proposals before it: %1").arg(warning));
    }
    return {};
}

} // namespace

Result<QList<QStringList>> checkEntryChanges(const Library &library, const Book &book,
                                             const QList<EntryChange> &changes, const Progress &progress)
{
    QList<QStringList> warnings(changes.size());
    if (changes.isEmpty())
        return warnings;
    if (!book.info.extras.tests.isEmpty())
        LW_CHECK(addBrokenTests(book, changes, warnings, progress));

    const Bench bench = Bench::load(library);
    Book changed = book;
    const QList<EntryId> ids = applyAll(changed, changes);
    LW_TRY(const QList<Finding> before, findingsIn(book, bench, progress));
    LW_TRY(const QList<Finding> after, findingsIn(changed, bench, progress));
    QSet<std::pair<int, EntryId>> known;
    for (const Finding &finding : before)
        known.insert(identityOf(finding));
    for (const Finding &finding : after) {
        // Nearly every entry has a note, and warnings that are always there go unread.
        if (finding.muted || finding.level() == Level::Note || known.contains(identityOf(finding)))
            continue;
        qsizetype cause = ids.indexOf(identityOf(finding).second);
        // A finding about another entry, or about the book, names the entry that causes it if it can.
        if (cause < 0)
            cause = std::ranges::find_if(changes,
                                         [&](const EntryChange &each) {
                                             return each.after
                                                    && finding.message.contains(each.after->displayName());
                                         })
                    - changes.begin();
        constexpr qsizetype mostWarnings = 8;
        if (QStringList &own = warnings[std::min(cause, changes.size() - 1)]; own.size() < mostWarnings)
            own.append(Text::tr("A new problem. %1").arg(finding.sentence()));
    }
    return warnings;
}

QStringList checkLosses(const QList<FieldDifference> &differences)
{
    constexpr qsizetype shortestText = 100;
    constexpr qsizetype mostPercent = 40;
    QStringList warnings;
    for (const FieldDifference &field : differences) {
        if (field.before.size() < shortestText)
            continue;
        qsizetype dropped = 0;
        for (const TextRun &run : wordDifferences(field.before, field.after))
            dropped += run.kind == TextRun::Kind::Removed ? run.text.size() : 0;
        if (const qsizetype percent = 100 * dropped / field.before.size(); percent >= mostPercent)
            warnings.append(Text::tr("It drops %1% of the text of “%2”.").arg(percent).arg(field.label));
    }
    return warnings;
}

} // namespace lorewright
