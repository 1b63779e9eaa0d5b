#include "cli/AnalysisVerbs.h"

#include "analysis/BookComparison.h"
#include "analysis/LoreTests.h"
#include "analysis/Statistics.h"
#include "analysis/WordDifferences.h"
#include "cli/ScanOptions.h"
#include "core/Json.h"
#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "formats/ChatFile.h"
#include "formats/FileFindings.h"
#include "formats/OwnFields.h"
#include "storage/ConversationStore.h"

#include <QFileInfo>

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

Json toJson(const QList<FieldDifference> &fields)
{
    Json list = Json::array();
    for (const FieldDifference &field : fields)
        list.push_back({{"field", json::fromText(field.name)},
                        {"before", json::fromText(field.before)},
                        {"after", json::fromText(field.after)}});
    return list;
}

void printFields(Invocation &call, const QList<FieldDifference> &fields)
{
    constexpr qsizetype context = 30;
    for (const FieldDifference &field : fields) {
        QString line = u"    %1: "_s.arg(field.label);
        for (const auto &[kind, text] : wordDifferences(field.before, field.after)) {
            if (kind != TextRun::Kind::Same)
                line += (kind == TextRun::Kind::Removed ? u"[-%1-]"_s : u"{+%1+}"_s).arg(text);
            else
                line +=
                    text.size() > 3 * context ? text.first(context) + u" … "_s + text.last(context) : text;
        }
        call.print(line.remove(u'\r').replace(u'\n', u"\n      "_s));
    }
}

Json toJson(const BookStatistics &all, const QString &name)
{
    json::ObjectBuilder frequency;
    Json unused = Json::array();
    for (const BookStatistics::Row &row : all.entries) {
        if (row.activations > 0)
            frequency.add(std::to_string(row.entry.uid), row.activations);
        else
            unused.push_back(row.entry.uid);
    }
    return {{"name", json::fromText(name)},
            {"total_entries", all.entries.size()},
            {"total_tokens", all.tokens},
            {"enabled_entries", all.entriesOn},
            {"constant_entries", all.alwaysOn},
            {"constant_tokens", all.alwaysOnTokens},
            {"median_tokens", all.medianTokens},
            {"largest_tokens", all.largestTokens},
            {"keys", all.keys},
            {"turns_counted", all.turns},
            {"activation_frequency", frequency.take()},
            {"unused_entries", unused}};
}

/// By the temporary ids that the entries of `scanned` have.
Result<BookUsage> usageInLibrary(Invocation &call, const QString &name, const Book &scanned)
{
    LW_TRY(const Library *library, call.library());
    LW_TRY(const BookId id, bookNamed(*library, name));
    LW_TRY(const BookUsage stored, library->conversations().usageOf(id));
    LW_TRY(const QList<EntrySummary> entries, library->entries().summaries(id));
    BookUsage usage = {stored.turns};
    for (qsizetype row = 0; row < std::min(entries.size(), scanned.entries.size()); ++row)
        usage.activations.insert(scanned.entries[row].id, stored.activations.value(entries[row].id));
    return usage;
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

Verb::Declaration DiffVerb::declare() const
{
    return {u"diff"_s, tr("A B"), tr("Show what changed from one book to another."),
            2,         2,         {{u"exit-code"_s, tr("Exit with 1 if they differ.")}}};
}

Result<ExitCode> DiffVerb::run(Invocation &call) const
{
    Report repairs;
    LW_TRY(Book before, bookFromArgument(call, call.arguments().at(0), Profile::SillyTavern, repairs));
    LW_TRY(Book after, bookFromArgument(call, call.arguments().at(1), Profile::SillyTavern, repairs));
    own_fields::removeNotes(before.entries);
    own_fields::removeNotes(after.entries);
    const BookComparison comparison = BookComparison::of(before, after);
    if (call.wantsJson()) {
        Json output = {{"book", toJson(comparison.own)},
                       {"added", Json::array()},
                       {"removed", Json::array()},
                       {"changed", Json::array()},
                       {"unchanged", comparison.unchanged}};
        for (const EntryDifference &entry : comparison.entries) {
            output[std::array{"added", "removed", "changed"}[size_t(entry.kind)]].push_back(
                {{"uid", entry.uid}, {"name", json::fromText(entry.name)}, {"fields", toJson(entry.fields)}});
        }
        call.print(output);
    } else {
        if (!comparison.own.isEmpty())
            call.print(u"~ "_s + tr("The book itself"));
        printFields(call, comparison.own);
        for (const EntryDifference &entry : comparison.entries) {
            call.print(u"%1 %2 #%3"_s.arg(QStringView(u"+-~").sliced(int(entry.kind), 1), entry.name,
                                          QString::number(entry.uid)));
            if (entry.kind == EntryDifference::Kind::Changed)
                printFields(call, entry.fields);
        }
        call.print(comparison.summary());
    }
    return call.options().isSet(u"exit-code"_s) && !comparison.isEmpty() ? ExitCode::FoundNothing
                                                                         : ExitCode::Done;
}

Verb::Declaration StatsVerb::declare() const
{
    return {u"stats"_s,
            tr("BOOK"),
            tr("Count a book’s entries and tokens, and their use in real chats."),
            1,
            1,
            QList<QCommandLineOption>{
                {u"chat"_s, tr("The log of a real chat to count activations in. Repeat it for several."),
                 tr("FILE")}}
                + settingOptions()};
}

Result<ExitCode> StatsVerb::run(Invocation &call) const
{
    LW_TRY(const Scenario scenario, scenarioFromOptions(call, call.arguments(), {}));
    const ScanSetup setup = scenario.setUp();
    BookStatistics all = BookStatistics::of(*setup.books.first().book);
    if (const QString name = call.arguments().first(); !QFileInfo(name).isFile()) {
        LW_TRY(const BookUsage usage, usageInLibrary(call, name, scenario.books.first()));
        all.count(usage);
    }
    for (const QString &path : call.options().values(u"chat"_s)) {
        LW_TRY(const Replay chat, replayChatFile(setup, path));
        all.count(chat);
    }
    const QString &name = scenario.books.first().info.name;
    if (call.wantsJson()) {
        call.print(toJson(all, name));
        return ExitCode::Done;
    }
    call.print(name + u'\n' + all.summary() + u'\n' + describeTokenEstimate(scenario.settings.profile));
    std::stable_sort(all.entries.begin(), all.entries.end(),
                     [](const auto &a, const auto &b) { return a.activations > b.activations; });
    for (const BookStatistics::Row &row : all.turns > 0 ? all.entries : QList<BookStatistics::Row>())
        call.print(u"%1  %2 #%3"_s.arg(QString::number(row.activations).rightJustified(6), row.entry.name,
                                       QString::number(row.entry.uid)));
    return ExitCode::Done;
}

} // namespace lorewright
