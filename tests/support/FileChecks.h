#pragma once

#include "core/Json.h"
#include "formats/BookFiles.h"

namespace lorewright::test {

const BookFormat &formatOf(const char *id);
/// The export of a book, parsed.
Json exportedJson(const Book &book, const char *format);
QStringList codesOf(const Report &report);
/// All messages, one on each line.
QString messagesOf(const Report &report);

/// A ZIP archive with these members.
QByteArray zipOf(const QMap<QString, QByteArray> &members);
/// A small PNG with a card in a "chara" chunk, after `otherChunks`.
QByteArray pngWithCard(const QByteArray &card, const QByteArray &otherChunks = {});

} // namespace lorewright::test
