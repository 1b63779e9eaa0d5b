#pragma once

#include <QStringList>

namespace lorewright {

/// The words of a text as the full-text index has them: in lower case and without the accents of Latin
/// letters. A run of a script without spaces is one word, and a possessive's "s" is none.
QStringList wordsOf(const QString &text);
/// The same with every word that the index counts, so that their places are its offsets.
QStringList indexedWordsOf(const QString &text);
QStringList stemsOf(const QString &text);
QStringList charactersOf(const QString &word);
/// Whether it is in a script whose characters are indexed one by one.
bool isUnspaced(const QString &word);
/// Each two neighbouring characters, since most words of such scripts have two.
QStringList pairsIn(const QString &word);
/// Whether it only holds an English sentence together, as "how" and "the" do.
bool isFunctionWord(const QString &word);
/// What the English forms of a word share.
QString stemOf(const QString &word);

/// How many slips a word this long may have and still be told from others.
int slipsAllowedIn(const QString &word);
/// Those of `known` that the word is the fewest slips away from.
QStringList nearestWords(const QString &word, const QStringList &known);

/// All that one slip among its first `letters` may have been meant as. Only a to z are tried as missing
/// letters.
QStringList mendedStarts(const QString &word, qsizetype letters);

} // namespace lorewright
