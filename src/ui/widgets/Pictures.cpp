#include "ui/widgets/Pictures.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QPainter>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Pictures)
};

struct Decoded {
    QImage image;
    QByteArray format;
};

Result<Decoded> decode(QByteArray file)
{
    QBuffer buffer(&file);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    // A drawing can name other files, and a card from anywhere must not make Lorewright open them.
    QImage image = format.startsWith("svg") ? QImage() : reader.read();
    if (image.isNull())
        return failure(ErrorKind::Input,
                       Text::tr("This is not a picture that Lorewright can read. Try a PNG or a JPEG."));
    return Decoded{std::move(image), format};
}

} // namespace

QPixmap thumbnail(const QByteArray &file, QSize size, qreal pixelRatio)
{
    const auto decoded = decode(file);
    if (!decoded)
        return {};
    const QSize pixels = size * pixelRatio;
    // Cut before scaling, from near the top, where a portrait has its face.
    const QSize cut = pixels.scaled(decoded->image.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QSize spare = decoded->image.size() - cut;
    const QImage image = decoded->image.copy(QRect(QPoint(spare.width() / 2, spare.height() / 5), cut))
                             .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPixmap rounded(pixels);
    rounded.fill(Qt::transparent);
    QPainter painter(&rounded);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(image);
    painter.drawRoundedRect(rounded.rect(), 6 * pixelRatio, 6 * pixelRatio);
    painter.end();
    rounded.setDevicePixelRatio(pixelRatio);
    return rounded;
}

Result<QByteArray> asPng(const QByteArray &file)
{
    LW_TRY(const Decoded decoded, decode(file));
    if (decoded.format == "png")
        return file;
    QBuffer png;
    if (!decoded.image.save(&png, "png"))
        return failure(ErrorKind::System, Text::tr("The picture cannot be turned into a PNG."));
    return png.data();
}

} // namespace lorewright
