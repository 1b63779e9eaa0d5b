#pragma once

#include <QByteArrayView>
#include <QCollator>
#include <QString>

#include <string>

namespace lorewright::unicode {

/// ECMAScript's white space, which unlike Qt's includes U+FEFF and leaves out U+0085.
bool isSpace(char32_t c);
bool containsSpace(QStringView text);
QStringView trimmed(QStringView text);

/// ECMAScript's toLowerCase. QString::toLower lacks the rule for a final sigma.
QString lowered(const QString &text);
/// The offset in `text` of the character that is at `offset` in lowered(text); U+0130 grows when lowered.
qsizetype offsetBeforeLowering(QStringView text, qsizetype offset);

/// Simple case folding, which keeps all offsets.
QString caseFolded(QStringView text);

/// The code point that starts at `offset`, or ends just before it. Zero outside the text.
char32_t codePointAt(QStringView text, qsizetype offset);
char32_t codePointBefore(QStringView text, qsizetype offset);
qsizetype codePointCount(QStringView text);

/// Whether `c` belongs to a script that does not set words off with spaces, such as Han or Thai.
bool isUnspacedScript(char32_t c);

qsizetype utf8Size(QStringView text);
/// Keeps a leading U+FEFF, which QString::fromUtf8 drops.
QString fromUtf8(QByteArrayView bytes);
/// Writes a lone surrogate as U+FFFD, where QString::toUtf8 writes a question mark.
QByteArray toUtf8(QStringView text);

/// Sorts names as the user's language does, with "Book 2" before "Book 10".
QCollator naturalCollator();

/// The first line of `text`, cut to `length` with an ellipsis, for quoting in a message.
QString excerpt(QStringView text, qsizetype length = 60);

} // namespace lorewright::unicode
