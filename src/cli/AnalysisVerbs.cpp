#include "cli/AnalysisVerbs.h"

#include "analysis/LoreTests.h"
#include "cli/ScanOptions.h"
#include "core/Json.h"
#include "formats/BookFiles.h"
#include "formats/FileFindings.h"
#include "formats/OwnFields.h"

namespace lorewright {

namespace {

Json orNull(const std::optional<qint64> &uid)
{
    return uid ? Json(*uid) : Json();
}

Result<QList<Finding>> findAll(const Invocation &call, Scenario scenario)
{
    // A card's book is played with its character.
    Book &book = scenario.books.first();
    if (book.card && !call.options().isSet(u"char"_s) && !call.options().isSet(u"chat"_s))
        scenario.participants.character.name = book.card->texts.name;
    LW_TRY(const LinkGraph graph, LinkGraph::of(BoundBook(scenario.setUp(), book.info.id)));
    LW_TRY(QList<Finding> findings, lint(graph, scenario.turns.first().chat));
    findings += findingsOfImport(book, scenario.report);
    if (call.options().isSet(u"format"_s)) {
        LW_TRY(const BookFormat *format, findBookFormat(call.options().value(u"format"_s)));
        own_fields::removeNotes(book.entries);
        LW_TRY(const Report losses, lossesOf(book, *format));
        findings.removeIf([](const Finding &finding) { return finding.check == Check::ExportLoss; });
        findings += findingsOfExport(book, losses);
    }
    findings.removeIf([](const Finding &finding) { return finding.muted; });
    std::stable_sort(findings.begin(), findings.end(),
                     [](const Finding &a, const Finding &b) { return a.check < b.check; });
    return findings;
}

void printFindings(Invocation &call, const QList<Finding> &findings)
{
    const bool all = call.options().isSet(u"all"_s);
    constexpr qsizetype repeatsShown = 5;
    for (auto first = findings.begin(); first != findings.end();) {
        const auto last = std::ranges::upper_bound(findings, first->check, {}, &Finding::check);
        const qsizetype count = last - first;
        const qsizetype shown =
            all ? count : std::min(count, first->level() == Level::Note ? 0 : repeatsShown);
        call.print(u"%1 [%2]: %3 (%4)"_s.arg(levelId(first->level()), checkId(first->check),
                                             checkTitle(first->check), QString::number(count)));
        if (shown > 0)
            call.print(u"  "_s + whyItMatters(first->check));
        for (const Finding &finding : std::ranges::subrange(first, first + shown))
            call.print(finding.entry
                           ? u"  #%1 %2"_s.arg(QString::number(finding.entry->uid), finding.sentence())
                           : u"  "_s + finding.message);
        if (shown > 0 && shown < count)
            call.print(u"  "_s + LintVerb::tr("and %Ln more", nullptr, int(count - shown)));
        first = last;
    }
    const auto count = [&](Level level) {
        return qint64(std::ranges::count(findings, level, &Finding::level));
    };
    call.print(findings.isEmpty() ? LintVerb::tr("No problems.")
                                  : LintVerb::tr("Errors: %L1. Warnings: %L2. Notes: %L3.")
                                        .arg(count(Level::Error))
                                        .arg(count(Level::Warning))
                                        .arg(count(Level::Note)));
}

Json toJson(const TestOutcome &outcome, const QString &book)
{
    Json failures = Json::array();
    for (const TestOutcome::Failure &fault : outcome.failures)
        failures.push_back({{"uid", orNull(fault.uid)}, {"message", json::fromText(fault.message)}});
    return {{"book", json::fromText(book)},
            {"test", json::fromText(outcome.test)},
            {"passed", outcome.passed()},
            {"failures", failures}};
}

Result<QList<Book>> booksToTest(Invocation &call)
{
    QList<Book> books;
    Report repairs;
    for (const QString &name : call.arguments()) {
        LW_TRY(Book book, bookFromArgument(call, name, Profile::SillyTavern, repairs));
        book.assignTemporaryIds(1);
        books.append(std::move(book));
    }
    if (!books.isEmpty())
        return books;
    LW_TRY(const Library *library, call.library(Invocation::IfMissing::Refuse));
    LW_TRY(const QList<BookSummary> all, library->books().list(BookStore::Disabled::Include));
    for (const BookSummary &each : all) {
        LW_TRY(const StoredBook stored, library->books().get(each.id));
        if (!stored.info.extras.tests.isEmpty()) {
            LW_TRY(books.emplace_back(), library->loadBook(each.id));
        }
    }
    return books;
}

} // namespace

Verb::Declaration LintVerb::declare() const
{
    return {u"lint"_s,
            tr("BOOK"),
            tr("List a book’s problems. It exits with 1 only if there are errors."),
            1,
            1,
            QList<QCommandLineOption>{
                {u"all"_s, tr("List every repeat and every note.")},
                {u"format"_s, tr("Also list what an export in this format would lose."), tr("ID")}}
                + chatOptions() + settingOptions()};
}

Result<ExitCode> LintVerb::run(Invocation &call) const
{
    LW_TRY(Scenario scenario, scenarioFromOptions(call, call.arguments(), call.options().value(u"chat"_s)));
    LW_TRY(const QList<Finding> findings, findAll(call, std::move(scenario)));
    if (call.wantsJson()) {
        Json list = Json::array();
        for (const Finding &finding : findings) {
            list.push_back({{"check", json::fromText(checkId(finding.check))},
                            {"level", json::fromText(levelId(finding.level()))},
                            {"uid", finding.entry ? Json(finding.entry->uid) : Json()},
                            {"message", json::fromText(finding.sentence())}});
        }
        call.print(list);
    } else {
        printFindings(call, findings);
    }
    return std::ranges::count(findings, Level::Error, &Finding::level) > 0 ? ExitCode::FoundNothing
                                                                           : ExitCode::Done;
}

Verb::Declaration TestVerb::declare() const
{
    return {u"test"_s, tr("[BOOK...]"), tr("Run the lore tests of these books, or of the whole library."), 0,
            anyNumber};
}

Result<ExitCode> TestVerb::run(Invocation &call) const
{
    LW_TRY(const QList<Book> books, booksToTest(call));
    Json list = Json::array();
    int failed = 0;
    for (const Book &book : books) {
        LW_TRY(const QList<TestOutcome> outcomes,
               runLoreTests(std::make_shared<const CompiledBook>(book, Profile::SillyTavern)));
        for (const TestOutcome &outcome : outcomes) {
            list.push_back(toJson(outcome, book.info.name));
            failed += int(!outcome.passed());
            if (call.wantsJson())
                continue;
            call.print((outcome.passed() ? tr("passed  %1: %2") : tr("FAILED  %1: %2"))
                           .arg(book.info.name, outcome.test));
            for (const TestOutcome::Failure &fault : outcome.failures)
                call.print(u"  "_s + fault.message);
        }
    }
    if (call.wantsJson())
        call.print(list);
    else if (!list.empty())
        call.print(
            tr("%L1 of %Ln test(s) passed.", nullptr, int(list.size())).arg(int(list.size()) - failed));
    // A build that has lost its tests must not pass for want of them.
    if (list.empty())
        call.note(tr("There are no lore tests to run. Save one from the test bench."));
    return failed > 0 || list.empty() ? ExitCode::FoundNothing : ExitCode::Done;
}

} // namespace lorewright
