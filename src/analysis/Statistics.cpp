#include "analysis/Statistics.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Statistics)
};

} // namespace

BookStatistics BookStatistics::of(const CompiledBook &book)
{
    BookStatistics all;
    std::vector<qint64> sizes;
    for (int row = 0; row < book.book().entries.size(); ++row) {
        const Entry &entry = book.entry(row);
        const qint64 tokens = estimateTokens(book.profile(), TextSize::of(entry.content.value()));
        const bool always =
            !book.isOff(row) && entry.constant.value() && book.profile() == Profile::SillyTavern;
        all.entries.append({book.label(row), tokens});
        all.entriesOn += int(!book.isOff(row));
        all.alwaysOn += int(always);
        all.keys += entry.keys.value().size();
        all.tokens += tokens;
        all.alwaysOnTokens += always ? tokens : 0;
        sizes.push_back(tokens);
    }
    std::ranges::sort(sizes);
    if (!sizes.empty())
        std::tie(all.medianTokens, all.largestTokens) = std::pair(sizes[sizes.size() / 2], sizes.back());
    return all;
}

void BookStatistics::count(const Replay &chat)
{
    BookUsage usage = {int(chat.turns.size())};
    for (const Replay::Track &track : chat.tracks)
        usage.activations.insert(track.entry.id, track.timesGiven);
    count(usage);
}

void BookStatistics::count(const BookUsage &usage)
{
    for (Row &row : entries)
        row.activations += usage.activations.value(row.entry.id);
    turns += usage.turns;
}

qsizetype BookStatistics::unused() const
{
    return std::ranges::count(entries, 0, &Row::activations);
}

QString BookStatistics::summary() const
{
    return QStringList{
        Text::tr("Entries: %L1, of which %L2 are on. Keys: %L3.")
            .arg(entries.size())
            .arg(entriesOn)
            .arg(keys),
        Text::tr("Tokens: %L1. The median entry has %L2, and the largest %L3.")
            .arg(tokens)
            .arg(medianTokens)
            .arg(largestTokens),
        Text::tr("Always on: %Ln entries with %L1 tokens.", nullptr, int(alwaysOn)).arg(alwaysOnTokens),
        turns == 0 ? Text::tr("No real chat is counted, so it is not known which entries are used.")
                   : Text::tr("Turns of real chat: %L1. Entries that none of them used: %L2.")
                         .arg(turns)
                         .arg(unused())}
        .join(u'\n');
}

} // namespace lorewright
