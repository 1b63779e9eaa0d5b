#include "cli/ScanVerb.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "formats/ChatFile.h"
#include "formats/InstalledSettings.h"
#include "formats/ScanResultJson.h"
#include "formats/Scenario.h"
#include "lore/scan/Explanation.h"

#include <QElapsedTimer>

namespace lorewright {

namespace {

Result<Book> loadBook(Invocation &call, const QString &fileOrName, Scenario &scenario)
{
    if (QFileInfo(fileOrName).isFile())
        return readBookToScan(fileOrName, scenario.settings.profile, scenario.report);
    LW_TRY(const Library *library, call.library());
    const Result<BookId> id = bookNamed(*library, fileOrName);
    if (!id && id.error().kind == ErrorKind::NotFound)
        return failure(ErrorKind::NotFound,
                       ScanVerb::tr("“%1” is neither a file nor a book in the library.").arg(fileOrName));
    LW_TRY(Book book, id.and_then([&](BookId found) { return library->loadBook(found); }));
    if (!book.info.enabled)
        call.note(ScanVerb::tr("“%1” is switched off, so none of its entries can activate.").arg(fileOrName));
    return book;
}

Result<> readChat(const QCommandLineParser &options, Scenario &scenario)
{
    LW_TRY(const ChatLog log, readChatLog(options.value(u"chat"_s)));
    scenario.turns.first().chat = log.messages();
    scenario.report += log.report;
    if (!options.isSet(u"char"_s) && !log.characterName.isEmpty())
        scenario.participants.character.name = log.characterName;
    if (!options.isSet(u"user"_s) && !log.userName.isEmpty())
        scenario.participants.userName = log.userName;
    return {};
}

/// A value that is not JSON is text, so that `insertion_strategy=evenly` needs no quotes.
Json settingsFrom(const QStringList &assignments)
{
    Json settings = Json::object();
    for (const QString &assignment : assignments) {
        const QString value = assignment.section(u'=', 1);
        settings[assignment.section(u'=', 0, 0).toStdString()] =
            json::parse(value.toUtf8()).value_or(json::fromText(value));
    }
    return settings;
}

Result<Scenario> scenarioFromOptions(Invocation &call)
{
    const QCommandLineParser &options = call.options();
    if (options.isSet(u"text"_s) == options.isSet(u"chat"_s))
        return failure(ErrorKind::Input, ScanVerb::tr("With --book, give either --text or --chat."));
    const auto profile = profileFromId(options.value(u"profile"_s));
    if (!profile)
        return failure(ErrorKind::Input, ScanVerb::tr("The profile must be sillytavern or classic."));

    Scenario scenario = {.settings = {*profile}};
    scenario.participants.character.name = options.value(u"char"_s);
    scenario.participants.userName = options.value(u"user"_s);
    Turn &turn = scenario.turns.emplace_back();
    for (const QString &text : options.values(u"text"_s))
        turn.chat.append({.text = text});
    if (options.isSet(u"chat"_s))
        LW_CHECK(readChat(options, scenario));
    if (options.isSet(u"settings"_s)) {
        if (profile != Profile::SillyTavern)
            return failure(ErrorKind::Input, ScanVerb::tr("--settings is for the profile sillytavern."));
        LW_TRY(const InstalledSettings installed, InstalledSettings::read(options.value(u"settings"_s)));
        scenario.settings.sillyTavern = installed.scan;
        scenario.report += installed.report;
    }
    LW_CHECK(scenario.applySettings(settingsFrom(options.values(u"set"_s))));

    QStringList names = options.values(u"book"_s) + call.arguments();
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        LW_TRY(Book book, loadBook(call, name, scenario));
        scenario.uses.append(Scenario::Use{scenario.books.size()});
        book.assignTemporaryIds(int(scenario.uses.size()));
        scenario.books.append(std::move(book));
    }
    return scenario;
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
                   ? ScanVerb::tr("%n entries activated, using %1 of %2 tokens (estimate).", nullptr, count)
                         .arg(result.tokensUsed)
                         .arg(*result.budget)
                   : ScanVerb::tr("%n entries activated, using %1 tokens (estimate).", nullptr, count)
                         .arg(result.tokensUsed));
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
    const Participants usual;
    return {
        u"scan"_s,
        tr("SCENARIO | --book BOOK... (--text TEXT | --chat FILE)"),
        tr("Show which lore a chat activates."),
        0,
        anyNumber,
        {{u"book"_s, tr("A book file, or the name of a book in the library."), tr("BOOK")},
         {u"text"_s, tr("A message to scan. Repeat it for several, the oldest first."), tr("TEXT")},
         {u"chat"_s, tr("A SillyTavern log, a JSON list of messages, or plain text with one on each line."),
          tr("FILE")},
         {u"profile"_s, tr("sillytavern (the default) or classic."), tr("ID"),
          profileId(Profile::SillyTavern)},
         {u"settings"_s, tr("SillyTavern’s settings.json, to scan as that installation does."), tr("FILE")},
         {u"set"_s, tr("A setting of the profile, such as scan_depth=4."), tr("NAME=VALUE")},
         {u"char"_s, tr("The character’s name."), tr("NAME"), usual.character.name},
         {u"user"_s, tr("The user’s name."), tr("NAME"), usual.userName},
         {u"explain"_s, tr("Say why each entry was admitted or refused.")},
         {u"timing"_s, tr("Add the milliseconds that loading, compiling and each scan took.")}}};
}

Result<ExitCode> ScanVerb::run(Invocation &call) const
{
    const bool adHoc = call.options().isSet(u"book"_s);
    const bool explained = call.options().isSet(u"explain"_s);
    const bool timed = call.options().isSet(u"timing"_s);

    Stopwatch stopwatch;
    LW_TRY(const Scenario scenario, adHoc ? scenarioFromOptions(call) : scenarioFromFile(call));
    const double loadTime = stopwatch.lap();
    const std::unique_ptr<Scanner> scanner = scenario.compile();
    const double compileTime = stopwatch.lap();
    for (const ReportItem &item : scenario.report)
        call.note(item.message);

    Json turns = Json::array();
    TimerState timers;
    for (qsizetype at = 0; at < scenario.turns.size(); ++at) {
        const Turn &turn = scenario.turns[at];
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
