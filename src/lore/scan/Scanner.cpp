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
    for (const qsizetype length : usesTimers() ? turnsOf(turn.chat) : QList<qsizetype>()) {
        if (length < turn.chat.size())
            usedChance |=
                scan({turn.chat.first(length), Trigger::Normal, turn.extraText}, timers, dice).usedChance;
    }
    ScanResult result = scan(turn, timers, dice);
    result.usedChance |= usedChance;
    return result;
}

} // namespace lorewright
