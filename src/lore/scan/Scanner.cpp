#include "lore/scan/Scanner.h"

#include "lore/scan/ClassicScanner.h"
#include "lore/scan/SillyTavernScanner.h"

#include <QRandomGenerator>

namespace lorewright {

Dice seededDice(quint32 seed)
{
    return [generator = std::make_shared<QRandomGenerator>(seed)] { return generator->generateDouble(); };
}

std::unique_ptr<Scanner> Scanner::create(QList<AttachedBook> books, const ScanSettings &settings,
                                         const Participants &participants)
{
    books.removeIf([](const AttachedBook &attached) { return !attached.book->book().info.enabled; });
    if (settings.profile == Profile::Classic)
        return makeClassicScanner(books, settings.classic);
    return makeSillyTavernScanner(books, settings.sillyTavern, participants);
}

ScanResult Scanner::scanWithHistory(const Turn &turn, const Dice &dice) const
{
    TimerState timers;
    bool usedChance = false;
    for (qsizetype length = 1; usesTimers() && length < turn.chat.size(); ++length) {
        if (turn.chat[length].speaker == Speaker::Assistant)
            usedChance |=
                scan({turn.chat.first(length), Trigger::Normal, turn.extraText}, timers, dice).usedChance;
    }
    ScanResult result = scan(turn, timers, dice);
    result.usedChance |= usedChance;
    return result;
}

} // namespace lorewright
