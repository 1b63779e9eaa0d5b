#include "cli/StatsVerb.h"

#include "analysis/Statistics.h"
#include "cli/ScanOptions.h"
#include "core/Json.h"
#include "formats/ChatFile.h"
#include "lore/Profile.h"
#include "storage/ConversationStore.h"

#include <QFileInfo>

namespace lorewright {

namespace {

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
