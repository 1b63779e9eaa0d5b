#pragma once

#include "core/Result.h"

#include <QByteArray>

namespace lorewright {

/// Reads a whole file of at most limits::fileBytes. The error gives the cause; see aboutFile().
Result<QByteArray> readFile(const QString &path);

/// Replaces a file atomically: a failure leaves the old one as it was. The error gives only the cause.
Result<> replaceFile(const QString &path, const QByteArray &bytes);
/// The same, but the error names the file.
Result<> writeFile(const QString &path, const QByteArray &bytes);

/// Puts the file's name in front of a cause, as in "coast.json: The file is empty."
Error aboutFile(const QString &path, const Error &cause);

/// Turns any text into a file name that is valid on every system and cannot leave its folder.
QString safeFileName(const QString &text);

struct DecodedText {
    QByteArray utf8;
    bool encodingGuessed = false;
    bool bytesReplaced = false; ///< Some were not valid in its encoding, and became U+FFFD.
};

/// Goes by a byte order mark, then tries UTF-8, and otherwise guesses UTF-16 or Windows-1252.
DecodedText decodeText(const QByteArray &bytes);

} // namespace lorewright
