#include "formats/cards/PngChunks.h"

#include "formats/cards/Unpacking.h"

#include <QCoreApplication>
#include <QtEndian>

#include <zlib.h>

namespace lorewright::png {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::PngChunks)
};

constexpr qsizetype framing = 12;
constexpr qsizetype longestKeyword = 79;

QByteArrayView dataOf(const Chunk &chunk)
{
    return chunk.whole.sliced(8).chopped(4);
}

/// Takes a field and the zero byte that ends it off `data`.
QByteArrayView takeField(QByteArrayView &data)
{
    const qsizetype end = data.indexOf('\0');
    const QByteArrayView field = end < 0 ? data : data.first(end);
    data = data.sliced(std::min(field.size() + 1, data.size()));
    return field;
}

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(4, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray chunkOf(const char *type, const QByteArray &data)
{
    const QByteArray checked = type + data;
    return bigEndian(quint32(data.size())) + checked
           + bigEndian(quint32(
               crc32_z(0, reinterpret_cast<const Bytef *>(checked.constData()), size_t(checked.size()))));
}

} // namespace

QByteArray Chunk::keyword() const
{
    if (type() != "tEXt" && type() != "zTXt" && type() != "iTXt")
        return {};
    QByteArrayView data = dataOf(*this);
    const QByteArrayView keyword = takeField(data);
    return keyword.size() > longestKeyword ? QByteArray() : keyword.toByteArray().toLower();
}

Result<QByteArray> Chunk::text() const
{
    QByteArrayView data = dataOf(*this);
    takeField(data);
    bool compressed = type() == "zTXt";
    if (type() == "iTXt") {
        compressed = data.startsWith('\1');
        data = data.sliced(std::min<qsizetype>(2, data.size()));
        takeField(data); // The language.
        takeField(data); // The translated keyword.
    } else if (compressed) {
        data = data.sliced(std::min<qsizetype>(1, data.size()));
    }
    return compressed ? inflated(data) : data.toByteArray();
}

Result<QByteArrayView> forEachChunk(QByteArrayView file, const std::function<void(const Chunk &)> &visit)
{
    for (QByteArrayView rest = file.sliced(std::min(signature.size(), file.size()));
         rest.size() >= framing;) {
        const qint64 length = framing + qFromBigEndian<quint32>(rest.data());
        if (length > rest.size())
            break;
        const Chunk chunk = {rest.first(length)};
        if (chunk.type() == "IEND")
            return rest;
        visit(chunk);
        rest = rest.sliced(length);
    }
    return failure(ErrorKind::Input, Text::tr("The PNG image ends early or is damaged. Download it again."));
}

QByteArray textChunk(const QByteArray &keyword, const QByteArray &text)
{
    return chunkOf("tEXt", keyword + '\0' + text);
}

QByteArray plainImage(int width, int height, quint32 rgb)
{
    // One bit for each pixel, all naming the first colour of the palette. Each row starts with a filter byte.
    const QByteArray header =
        bigEndian(quint32(width)) + bigEndian(quint32(height)) + QByteArray("\1\3\0\0\0", 5);
    const QByteArray rows(qsizetype(height) * (1 + (width + 7) / 8), '\0');
    constexpr qsizetype sizeThatQtPrepends = 4;
    return signature.toByteArray() + chunkOf("IHDR", header) + chunkOf("PLTE", bigEndian(rgb).sliced(1))
           + chunkOf("IDAT", qCompress(rows).sliced(sizeThatQtPrepends)) + chunkOf("IEND", {});
}

} // namespace lorewright::png
