#include "analysis/CommonFixes.h"
#include "analysis/Quoting.h"
#include "analysis/lint/LintRun.h"
#include "core/Unicode.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::BudgetChecks)
};

/// As SillyTavern charges it, with a line break.
qint64 chargedBytes(const LintRun &run, int row)
{
    return unicode::utf8Size(run.book.contentOf(row)) + 1;
}

void checkSizes(LintRun &run, qint64 budget)
{
    for (const int row : run.rows) {
        const qint64 tokens = run.graph.tokensOf(row);
        if (!run.book.isClassic() && run.book.entry(row).ignoreBudget.value())
            run.report(Check::IgnoresBudget, row, &Entry::ignoreBudget,
                       Text::tr("It takes %Ln token(s) from the others.", nullptr, int(tokens)));
        else if (run.book.isClassic()
                     ? tokens > budget
                     : tokens + 1 >= budget && sillyTavernTokens(chargedBytes(run, row)) >= budget)
            run.report(
                Check::OverBudget, row, &Entry::content,
                Text::tr("It has %Ln token(s), and the budget is %L1.", nullptr, int(tokens)).arg(budget));
    }
}

void checkConstants(LintRun &run, qint64 budget)
{
    qint64 bytes = 0;
    int count = 0;
    bool canBeCut = false;
    for (const int row : run.rows) {
        const Entry &entry = run.book.entry(row);
        const bool isGated = !entry.conditions.value().isEmpty() || !entry.messageRange.value().isOpen()
                             || !entry.timeRange.value().isOpen();
        if (!run.book.needsKey(row) && !isGated) {
            bytes += chargedBytes(run, row);
            ++count;
        }
        canBeCut |= !entry.ignoreBudget.value();
    }
    if (const qint64 needed = sillyTavernTokens(bytes) + 1; count > 0 && canBeCut && needed > budget) {
        run.reportBook(Check::ConstantsOverBudget,
                       Text::tr("The %Ln always-on entries alone need a budget of %L1 tokens, and it is %L2.",
                                nullptr, count)
                           .arg(needed)
                           .arg(budget),
                       {fixes::budgetOf(needed, run.book)});
    }
}

void checkForgetting(LintRun &run, qint64 budget)
{
    qint64 tokens = 0;
    int forgotten = 0;
    bool hasLinks = false;
    for (const int row : run.rows) {
        tokens += run.graph.tokensOf(row);
        forgotten += int(run.book.entry(row).preventRecursion.value());
        hasLinks |= run.graph.keysIn(row) > 0;
    }
    if (forgotten > 0 && hasLinks && tokens > budget && run.graph.mostSteps() != 0)
        run.reportBook(Check::BudgetForgets,
                       Text::tr("%Ln entries pull in no others, and later passes do not count them.", nullptr,
                                forgotten));
}

/// The names on the way to the furthest entry of a chain.
QString furthestWay(const LintRun &run, int start, const LinkGraph::Chain &chain)
{
    constexpr qsizetype mostShown = 6;
    QStringList names;
    int row = chain.steps.last().link.to;
    for (qsizetype at = chain.steps.size() - 1; at >= 0; --at) {
        if (const LinkGraph::Link &link = chain.steps[at].link; link.to == row) {
            names.prepend(unicode::excerpt(run.book.entry(row).displayName(), 30));
            row = link.from;
        }
    }
    names.prepend(unicode::excerpt(run.book.entry(start).displayName(), 30));
    if (names.size() > mostShown)
        names = names.first(mostShown) << u"…"_s;
    return names.join(u" → ");
}

void checkHubs(LintRun &run)
{
    constexpr size_t smallestBook = 20;
    // In a closely knit book nearly all entries reach each other. Those with the most links are the ones to
    // mend.
    constexpr size_t mostReported = 5;
    if (run.rows.size() < smallestBook)
        return;
    for (const int row : run.graph.hubs(run.rows.size() / 2, mostReported)) {
        const LinkGraph::Chain chain = run.graph.chainFrom(row);
        const Entry &entry = run.book.entry(row);
        const QString reach =
            Text::tr("It pulls in %L1 of %Ln entries, with %L2 tokens.", nullptr, int(run.rows.size()))
                .arg(chain.steps.size())
                .arg(chain.tokens);
        run.report(Check::RecursionHub, row, &Entry::preventRecursion,
                   reach + u' ' + Text::tr("One chain: %1").arg(furthestWay(run, row, chain)),
                   run.book.isClassic() ? QList<Fix>()
                                        : QList{Fix::of(Text::tr("Let it pull in no others"), entry,
                                                        setting(&Entry::preventRecursion, true))});
    }
}

void checkPasses(LintRun &run)
{
    const SillyTavernSettings &settings = run.book.settings().sillyTavern;
    const Fix noLimit = {
        .label = Text::tr("Lift the test bench’s limit"),
        .editSettings = [](ScanSettings &changed) { changed.sillyTavern.maxRecursionSteps = 0; }};
    if (settings.maxRecursionSteps == 1 && run.book.limits().recursive)
        run.reportBook(Check::RecursionSteps, Text::tr("Recursion is on, but a limit of 1 step allows none."),
                       {noLimit});
    else if (settings.maxRecursionSteps > 0 && settings.minActivations > 0)
        run.reportBook(
            Check::RecursionSteps,
            Text::tr("The limit on steps also cuts short the search for the least number of entries."),
            {noLimit});
    if (settings.minActivations > 0 && settings.minActivationsMaxDepth > 0)
        run.reportBook(Check::DeepensTooFar,
                       Text::tr("With a limit of %L1, the scan reads up to %L2 messages.")
                           .arg(settings.minActivationsMaxDepth)
                           .arg(qint64(settings.minActivationsMaxDepth) + 1));

    const size_t levels = run.book.compiled().recursionLevels().size();
    if (levels > 1)
        run.reportBook(Check::RecursionLevels, Text::tr("The book uses several levels, so entries that wait "
                                                        "for recursion also activate from the chat alone."));
    else if (levels == 1 && run.book.limits().recursive)
        run.reportBook(Check::RecursionLevels, Text::tr("The book uses one level, so entries that wait for "
                                                        "it activate only after some other entry has."));
}

} // namespace

void checkBudgetAndRecursion(LintRun &run)
{
    if (const std::optional<qint64> budget = run.book.limits().budget) {
        checkSizes(run, *budget);
        checkConstants(run, *budget);
        checkForgetting(run, *budget);
    }
    checkHubs(run);
    checkPasses(run);
}

} // namespace lorewright
