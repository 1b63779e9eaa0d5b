#include "lore/EntryFilter.h"

#include <QStringMatcher>

namespace lorewright {

QSet<EntryId> entriesMatching(const Book &book, const QString &filter)
{
    QList<QStringMatcher> words;
    for (const QString &word : filter.simplified().split(u' ', Qt::SkipEmptyParts))
        words.emplace_back(word, Qt::CaseInsensitive);

    QSet<EntryId> found;
    for (const Entry &entry : book.entries) {
        const auto isInEntry = [&entry](const QStringMatcher &word) {
            const auto isIn = [&word](const QString &text) { return word.indexIn(text) >= 0; };
            return isIn(entry.title.value()) || std::ranges::any_of(entry.keys.value(), isIn)
                   || std::ranges::any_of(entry.secondaryKeys.value(), isIn) || isIn(entry.content.value());
        };
        if (std::ranges::all_of(words, isInEntry))
            found.insert(entry.id);
    }
    return found;
}

} // namespace lorewright
