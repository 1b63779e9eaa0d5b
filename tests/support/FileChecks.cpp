#include "support/FileChecks.h"

#include "core/JsonReader.h"
#include "formats/cards/PngChunks.h"
#include "formats/cards/ZipArchive.h"
#include "support/Testing.h"

namespace lorewright::test {

const BookFormat &formatOf(const char *id)
{
    return *must(findBookFormat(QLatin1StringView(id)));
}

Json exportedJson(const Book &book, const char *format)
{
    return must(json::parse(formatOf(format).write(book).bytes));
}

QStringList codesOf(const Report &report)
{
    QStringList codes;
    std::ranges::transform(report, std::back_inserter(codes), &ReportItem::codeId);
    return codes;
}

QString messagesOf(const Report &report)
{
    QStringList messages;
    std::ranges::transform(report, std::back_inserter(messages), &ReportItem::message);
    return messages.join(u'\n');
}

QByteArray zipOf(const QMap<QString, QByteArray> &members)
{
    return must(ZipArchive().rewritten(members));
}

QByteArray pngWithCard(const QByteArray &card, const QByteArray &otherChunks)
{
    constexpr qsizetype endChunk = 12;
    QByteArray image = png::plainImage(4, 6, 0x336699);
    return image.insert(image.size() - endChunk, otherChunks + png::textChunk("chara", card.toBase64()));
}

} // namespace lorewright::test
