#include "cli/ReplayVerb.h"

#include "analysis/Replay.h"
#include "cli/ScanOptions.h"
#include "cli/StoryOptions.h"
#include "core/Json.h"
#include "storage/History.h"

namespace lorewright {

namespace {

using State = Replay::State;

Json toJson(const EntryLabel &entry)
{
    return {
        {"book", json::fromText(entry.bookName)}, {"uid", entry.uid}, {"name", json::fromText(entry.name)}};
}

Json toJson(const QList<EntryLabel> &entries)
{
    Json list = Json::array();
    for (const EntryLabel &entry : entries)
        list.push_back(toJson(entry));
    return list;
}

void printNames(Invocation &call, const QString &heading, const QList<EntryLabel> &entries)
{
    QStringList names;
    for (const EntryLabel &entry : entries)
        names.append(entry.name);
    if (!names.isEmpty())
        call.print(u"  %1: %2"_s.arg(heading, names.join(u", ")));
}

void print(Invocation &call, const Replay &replay)
{
    constexpr std::array states = {State::Fired, State::Sticky, State::Cooling, State::Cut, State::Refused};
    std::vector<std::array<QList<EntryLabel>, states.size()>> entries(size_t(replay.turns.size()));
    for (const Replay::Track &track : replay.tracks) {
        for (const auto &[turn, mark] : track.marks.asKeyValueRange())
            entries[size_t(turn)][size_t(mark.state)].append(track.entry);
    }
    Json turns = Json::array();
    for (qsizetype at = 0; at < replay.turns.size(); ++at) {
        const Replay::Turn &turn = replay.turns[at];
        if (call.wantsJson())
            turns.push_back({{"turn", at + 1},
                             {"messages", turn.messages},
                             {"tokens", turn.tokens},
                             {"budget", turn.budget ? Json(*turn.budget) : Json()}});
        else
            call.print(ReplayVerb::tr("Turn %L1, after message %L2: %Ln token(s)", nullptr, int(turn.tokens))
                           .arg(at + 1)
                           .arg(turn.messages));
        for (const State state : states) {
            if (call.wantsJson())
                turns.back()[stateId(state).toStdString()] = toJson(entries[size_t(at)][size_t(state)]);
            else
                printNames(call, stateLabel(state), entries[size_t(at)][size_t(state)]);
        }
    }
    if (call.wantsJson()) {
        call.print(Json{{"turns", std::move(turns)}, {"never_fired", toJson(replay.neverFired)}});
        return;
    }
    call.print(ReplayVerb::tr("%Ln entries never fired.", nullptr, int(replay.neverFired.size())));
    printNames(call, ReplayVerb::tr("Never"), replay.neverFired);
}

void print(Invocation &call, const QList<TurnDifference> &differences)
{
    Json turns = Json::array();
    for (const TurnDifference &turn : differences) {
        turns.push_back({{"turn", turn.turn + 1},
                         {"messages", turn.messages},
                         {"tokens_before", turn.tokensBefore},
                         {"tokens", turn.tokensAfter},
                         {"gained", toJson(turn.gained)},
                         {"lost", toJson(turn.lost)}});
        if (call.wantsJson())
            continue;
        call.print(ReplayVerb::tr("Turn %L1, after message %L2: from %L3 to %L4 tokens")
                       .arg(turn.turn + 1)
                       .arg(turn.messages)
                       .arg(turn.tokensBefore)
                       .arg(turn.tokensAfter));
        printNames(call, ReplayVerb::tr("Gained"), turn.gained);
        printNames(call, ReplayVerb::tr("Lost"), turn.lost);
    }
    if (call.wantsJson())
        call.print(Json{{"differences", std::move(turns)}});
    else
        call.print(ReplayVerb::tr("%Ln turn(s) gain or lose lore.", nullptr, int(differences.size())));
}

Result<int> numberOption(const Invocation &call, const QString &name)
{
    bool valid = false;
    const int number = call.options().value(name).toInt(&valid);
    if (!valid || number < 1)
        return failure(ErrorKind::Input, ReplayVerb::tr("--%1 needs a whole number of 1 or more.").arg(name));
    return number;
}

Result<Book> earlierState(Invocation &call, const QString &name)
{
    LW_TRY(const int steps, numberOption(call, u"steps-back"_s));
    LW_TRY(const Library *library, call.library(Invocation::IfMissing::Refuse));
    LW_TRY(const BookId id, bookNamed(*library, name));
    const History history(*library);
    LW_TRY(const QList<BookMoment> moments, history.momentsOf(id, steps));
    if (moments.size() < steps)
        return failure(ErrorKind::Input, ReplayVerb::tr("The history of “%1” has only %Ln step(s).", nullptr,
                                                        int(moments.size()))
                                             .arg(name));
    return history.bookAt(id, moments.last().position);
}

} // namespace

Verb::Declaration ReplayVerb::declare() const
{
    return {
        u"replay"_s,
        tr("BOOK... CHAT | --book BOOK... --chat FILE"),
        tr("Run a whole chat through books, turn by turn."),
        0,
        anyNumber,
        QList<QCommandLineOption>{
            {u"book"_s, tr("A book file, or the name of a book in the library."), tr("BOOK")},
            {u"compare"_s, tr("List the turns in which the first book gains or loses lore against this one."),
             tr("BOOK")},
            {u"steps-back"_s, tr("The same against the first book as it was that many changes ago."),
             tr("N")},
            {u"seed"_s, tr("Another number gives other draws."), tr("N"), u"1"_s}}
            + chatOptions() + settingOptions() + storyOptions()};
}

Result<ExitCode> ReplayVerb::run(Invocation &call) const
{
    const QCommandLineParser &options = call.options();
    QStringList books = options.values(u"book"_s) + call.arguments();
    const bool hasChat = options.isSet(u"chat"_s) || options.isSet(u"text"_s);
    const QString chat = hasChat || call.arguments().isEmpty() ? options.value(u"chat"_s) : books.takeLast();
    if (books.isEmpty() || chat.isEmpty() != options.isSet(u"text"_s))
        return failure(ErrorKind::Input, tr("Give at least one book, and either a chat file or --text."));
    if (options.isSet(u"compare"_s) && options.isSet(u"steps-back"_s))
        return failure(ErrorKind::Input, tr("Give either --compare or --steps-back."));
    LW_TRY(const int seed, numberOption(call, u"seed"_s));
    LW_TRY(Scenario scenario, scenarioFromOptions(call, books, chat));
    LW_CHECK(applyStoryOptions(call, scenario.turns.first().story));
    for (const ReportItem &item : std::as_const(scenario.report))
        call.note(item.message);

    if (!options.isSet(u"compare"_s) && !options.isSet(u"steps-back"_s)) {
        LW_TRY(const Replay replay, Replay::of(scenario.setUp(), scenario.turns.first(), seed));
        print(call, replay);
        return ExitCode::Done;
    }
    LW_TRY(Book before, options.isSet(u"compare"_s)
                            ? bookFromArgument(call, options.value(u"compare"_s), scenario.settings.profile,
                                               scenario.report)
                            : earlierState(call, books.first()));
    LW_TRY(const auto differences, compareReplays(scenario.setUp(), scenario.books.first().info.id,
                                                  std::move(before), scenario.turns.first(), seed));
    print(call, differences);
    return ExitCode::Done;
}

} // namespace lorewright
