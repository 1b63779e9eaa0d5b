#pragma once

#include <QStringList>

#include <optional>

namespace lorewright {

enum class KeySeparators {
    Comma, ///< In a file, where a Chinese comma is part of the key.
    Typed, ///< In the editor: also the Chinese commas, tabs and line breaks.
};

/// Splits a list into trimmed keys, without blank ones. A separator inside /pattern/flags does not split.
QStringList splitKeys(QStringView list, KeySeparators separators);

/// Whether `typed` ends inside a /pattern that is not closed yet, so that a comma belongs to it.
bool endsInOpenRegex(QStringView typed);

QString joinKeys(const QStringList &keys);

struct RegexLiteral {
    QString pattern;
    QString flags;
};

/// The parts of a key of the form /pattern/flags, whether or not the pattern is valid.
std::optional<RegexLiteral> splitRegexLiteral(const QString &key);
bool isRegexKey(const QString &key);

/// A pattern that matches just `text`, and can stand between slashes.
QString regexEscaped(QStringView text);

} // namespace lorewright
