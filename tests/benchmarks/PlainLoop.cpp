#include "benchmarks/PlainLoop.h"

#include "core/Literals.h"
#include "lore/Profile.h"

#include <QSet>

namespace lorewright::test {

PlainLoop::PlainLoop(const Book &book, const SillyTavernSettings &settings)
    : m_settings(settings)
{
    for (const Entry &entry : book.entries) {
        if (entry.disabled.value())
            continue;
        Ranked &ranked = m_entries.emplace_back(Ranked{entry});
        for (const QString &key : entry.keys.value())
            ranked.keys.emplace_back(KeySpec{key}, Profile::SillyTavern);
        for (const QString &key : entry.secondaryKeys.value())
            ranked.secondaryKeys.emplace_back(KeySpec{key}, Profile::SillyTavern);
    }
    std::ranges::stable_sort(m_entries, std::greater(),
                             [](const Ranked &each) { return each.entry.effectiveOrder(); });
}

bool PlainLoop::Ranked::matches(const SearchText &text) const
{
    const auto occurs = [&](const Key &key) { return key.find(text, {false, true}).found.has_value(); };
    if (entry.constant.value())
        return true;
    if (std::ranges::none_of(keys, occurs))
        return false;
    const auto found = size_t(std::ranges::count_if(secondaryKeys, occurs));
    const std::array<bool, 4> byLogic = {found > 0, found < secondaryKeys.size(), found == 0,
                                         found == secondaryKeys.size()};
    return secondaryKeys.empty() || byLogic[size_t(entry.secondaryLogic.value())];
}

QList<qint64> PlainLoop::scan(const Turn &turn) const
{
    QString text;
    for (const Message &message : turn.chat.last(m_settings.scanDepth))
        text += Participants().nameOf(message.speaker) + u": "_s + message.text + u'\n';
    const auto tokensIn = [](const QString &content) {
        return estimateTokens(Profile::SillyTavern, TextSize::of(content));
    };

    QSet<qint64> activated;
    QString earlier;
    for (int pass = 0; pass < m_settings.maxRecursionSteps; ++pass) {
        const SearchText searched(text + earlier);
        QString added;
        for (const Ranked &each : m_entries) {
            if (activated.contains(each.entry.uid) || !each.matches(searched))
                continue;
            added += each.entry.content.value() + u'\n';
            if (tokensIn(earlier) + tokensIn(added) >= m_settings.budget())
                return activated.values();
            activated.insert(each.entry.uid);
        }
        earlier += added;
    }
    return activated.values();
}

} // namespace lorewright::test
