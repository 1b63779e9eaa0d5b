#pragma once

#include "lore/keys/SearchText.h"

#include <QStringList>

namespace lorewright {

/// What may be the English plural of the text's last word. Not all are real words, so look for them in a
/// text.
QStringList pluralsOf(const QString &text);
QStringList singularsOf(const QString &text);

/// Texts that look the same and do not match it: with the other apostrophe, without invisible characters, or
/// with accents encoded the other way.
QStringList lookalikesOf(const QString &text);
bool hasApostrophe(const QString &text);
bool hasInvisibleCharacter(const QString &text);

/// Whether it is among the English words that nearly every chat has, in any case.
bool isEverydayWord(const QString &word);

/// The other text that `text` is most likely a slip for; empty if none is near enough.
QString nearestText(const QString &text, const QStringList &others);

bool isWordCharacter(QChar c);
/// Widens a stretch of a text to the words that it starts and ends in.
Span wholeWordsAround(QStringView text, Span span);

/// Calls `visit` with the span of each run of word characters.
template<class Visit>
void forEachWord(QStringView text, Visit visit)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        const qsizetype start = at;
        while (at < text.size() && isWordCharacter(text[at]))
            ++at;
        if (at > start)
            visit(Span{start, at - start});
    }
}

} // namespace lorewright
