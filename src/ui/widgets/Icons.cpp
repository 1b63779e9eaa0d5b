#include "ui/widgets/Icons.h"

#include "core/Literals.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace lorewright {

namespace {

QPixmap render(const QString &name, const QColor &tint, QSize pixels)
{
    const QString key = u"icon:%1:%2:%3x%4"_s.arg(name, tint.name()).arg(pixels.width()).arg(pixels.height());
    QPixmap pixmap;
    if (pixels.isEmpty() || QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    // A button asks for a wide icon, to get a gap before its text.
    const int side = std::min(pixels.width(), pixels.height());
    QSvgRenderer(u":/icons/%1.svg"_s.arg(name)).render(&painter, QRectF(0, 0, side, side));
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), tint);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TintedIconEngine final : public QIconEngine
{
public:
    TintedIconEngine(QString name, Color tint)
        : m_name(std::move(name))
        , m_tint(tint)
    {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name, m_tint); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        return render(m_name, color(mode == QIcon::Disabled ? Color::Faint : m_tint), size);
    }

    void paint(QPainter *painter, const QRect &area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_name;
    Color m_tint;
};

} // namespace

QIcon themedIcon(QLatin1StringView name, Color tint)
{
    return QIcon(new TintedIconEngine(name, tint));
}

void paintIcon(QPainter &painter, const QRect &area, QLatin1StringView name, Color tint, int size)
{
    const QRect square(area.x() + (area.width() - size) / 2, area.y() + (area.height() - size) / 2, size,
                       size);
    TintedIconEngine(name, tint).paint(&painter, square, QIcon::Normal, QIcon::Off);
}

} // namespace lorewright
