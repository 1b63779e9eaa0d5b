#include "cli/ScanVerb.h"

#include "cli/ScanOptions.h"
#include "cli/SearchOptions.h"
#include "cli/StoryOptions.h"
#include "core/Json.h"
#include "formats/ScanResultJson.h"
#include "lore/scan/Explanation.h"
#include "search/vectors/MeaningMeter.h"

#include <QElapsedTimer>

namespace lorewright {

namespace {

Result<Scenario> scenarioFromBooks(Invocation &call)
{
    const QCommandLineParser &options = call.options();
    if (options.isSet(u"text"_s) == options.isSet(u"chat"_s))
        return failure(ErrorKind::Input, ScanVerb::tr("With --book, give either --text or --chat."));
    return scenarioFromOptions(call, options.values(u"book"_s) + call.arguments(), options.value(u"chat"_s));
}

Result<Scenario> scenarioFromFile(const Invocation &call)
{
    const auto isSet = [&](const QString &name) { return call.options().isSet(name); };
    if (call.arguments().size() != 1
        || std::ranges::any_of(
            QStringList{u"text"_s, u"chat"_s, u"profile"_s, u"set"_s, u"settings"_s, u"char"_s, u"user"_s},
            isSet))
        return failure(ErrorKind::Input,
                       ScanVerb::tr("Give either one scenario file, or --book with --text or --chat."));
    return Scenario::read(call.arguments().first());
}

void printResult(Invocation &call, const ScanResult &result, bool explained)
{
    const auto count = int(result.activatedCount);
    call.print(result.budget
                   ? ScanVerb::tr("%n entries activated, using %1 of %2 tokens (%3).", nullptr, count)
                         .arg(result.tokensUsed)
                         .arg(*result.budget)
                         .arg(result.counter.label())
                   : ScanVerb::tr("%n entries activated, using %1 tokens (%2).", nullptr, count)
                         .arg(result.tokensUsed)
                         .arg(result.counter.label()));
    for (const TraceItem &item : explained ? std::span(result.trace) : result.activated()) {
        const QString line =
            u"  %1 %2 [%3 #%4]"_s.arg(item.verdict == Verdict::Activated ? u"+" : u"-", item.entry.name,
                                      item.entry.bookName, QString::number(item.entry.uid));
        call.print(explained ? u"%1: %2"_s.arg(line, explain(item)) : line);
    }
    for (const KeyProblem &problem : result.problems)
        call.note(u"%1: %2"_s.arg(problem.entry.name, explain(problem)));
    for (const PromptSection &section : result.prompt)
        call.print(u"\n--- %1 ---\n%2"_s.arg(section.placement.label(), section.text()));
}

class Stopwatch
{
public:
    Stopwatch() { m_timer.start(); }

    /// The milliseconds since the last call.
    double lap()
    {
        const double elapsed = double(m_timer.nsecsElapsed()) / 1e6;
        m_timer.start();
        return elapsed;
    }

private:
    QElapsedTimer m_timer;
};

} // namespace

Verb::Declaration ScanVerb::declare() const
{
    return {u"scan"_s,
            tr("SCENARIO | --book BOOK... (--text TEXT | --chat FILE)"),
            tr("Show which lore a chat activates."),
            0,
            anyNumber,
            QList<QCommandLineOption>{
                {u"book"_s, tr("A book file, or the name of a book in the library."), tr("BOOK")},
                {u"explain"_s, tr("Say why each entry was admitted or refused.")},
                {u"timing"_s, tr("Add the milliseconds that loading, compiling and each scan took.")},
                tokenizerOption()}
                + chatOptions() + settingOptions() + storyOptions()};
}

Result<ExitCode> ScanVerb::run(Invocation &call) const
{
    const bool adHoc = call.options().isSet(u"book"_s);
    const bool explained = call.options().isSet(u"explain"_s);
    const bool timed = call.options().isSet(u"timing"_s);

    Stopwatch stopwatch;
    LW_TRY(const Scenario scenario, adHoc ? scenarioFromBooks(call) : scenarioFromFile(call));
    const double loadTime = stopwatch.lap();
    ScanSetup setup = scenario.setUp();
    LW_TRY(setup.tokenizer, tokenizerAt(call.options().value(u"tokenizer"_s)));
    const std::unique_ptr<Scanner> scanner = setup.scanner();
    const double compileTime = stopwatch.lap();
    for (const ReportItem &item : scenario.report)
        call.note(item.message);

    Json turns = Json::array();
    TimerState timers;
    const auto meter = MeaningMeter::isNeededFor(setup) ? storedEmbedder().makeMeter() : nullptr;
    for (qsizetype at = 0; at < scenario.turns.size(); ++at) {
        Turn turn = scenario.turns[at];
        LW_CHECK(applyStoryOptions(call, turn.story));
        turn.meaning = meter ? meter->measure(setup, turn) : std::nullopt;
        const Dice dice = scenario.diceFor(at);
        stopwatch.lap();
        const ScanResult result =
            adHoc ? scanner->scanWithHistory(turn, dice) : scanner->scan(turn, timers, dice);
        const double scanTime = stopwatch.lap();

        if (call.wantsJson()) {
            turns.push_back(scanResultToJson(result, explained ? TraceDetail::With : TraceDetail::Without));
            if (timed)
                turns.back()["scan_ms"] = scanTime;
            continue;
        }
        if (scenario.turns.size() > 1)
            call.print((at > 0 ? u"\n"_s : QString()) + tr("=== Turn %1 ===").arg(at + 1));
        printResult(call, result, explained);
        if (timed)
            call.print(tr("Scanned in %1 ms.").arg(scanTime, 0, 'f', 2));
    }

    if (call.wantsJson()) {
        Json output = timed ? Json{{"load_ms", loadTime}, {"compile_ms", compileTime}} : Json::object();
        output["turns"] = std::move(turns);
        call.print(output);
    } else if (timed) {
        call.print(tr("Loaded in %1 ms and compiled in %2 ms.")
                       .arg(loadTime, 0, 'f', 2)
                       .arg(compileTime, 0, 'f', 2));
    }
    return ExitCode::Done;
}

} // namespace lorewright
