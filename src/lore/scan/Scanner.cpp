#include "lore/scan/Scanner.h"

#include "lore/scan/ClassicScanner.h"
#include "lore/scan/SillyTavernScanner.h"

#include <QRandomGenerator>

namespace lorewright {

Dice seededDice(quint32 seed)
{
    return [generator = std::make_shared<QRandomGenerator>(seed)] { return generator->generateDouble(); };
}

QList<qsizetype> turnsOf(const QList<Message> &chat)
{
    QList<qsizetype> lengths;
    for (qsizetype length = 1; length < chat.size(); ++length) {
        if (chat[length].speaker == Speaker::Assistant)
            lengths.append(length);
    }
    return lengths << chat.size();
}

std::unique_ptr<Scanner> Scanner::create(QList<AttachedBook> books, const ScanSettings &settings,
                                         const Participants &participants,
                                         std::shared_ptr<const Tokenizer> tokenizer)
{
    books.removeIf([](const AttachedBook &attached) { return !attached.book->book().info.enabled; });
    if (settings.profile == Profile::Classic)
        return makeClassicScanner(books, settings.classic, std::move(tokenizer));
    return makeSillyTavernScanner(books, settings.sillyTavern, participants, std::move(tokenizer));
}

bool Scanner::runEarlierTurns(const Turn &turn, TimerState &timers, const Dice &dice) const
{
    bool usedChance = false;
    for (const qsizetype length : usesTimers() ? turnsOf(turn.chat) : QList<qsizetype>()) {
        if (length < turn.chat.size())
            usedChance |= scan(turn.upTo(length), timers, dice).usedChance;
    }
    return usedChance;
}

ScanResult Scanner::scanWithHistory(const Turn &turn, const Dice &dice) const
{
    TimerState timers;
    const bool usedChance = runEarlierTurns(turn, timers, dice);
    ScanResult result = scan(turn, timers, dice);
    result.usedChance |= usedChance;
    return result;
}

} // namespace lorewright
