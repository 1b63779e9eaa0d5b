#include "ui/widgets/ChipDrag.h"

#include "ui/widgets/Painting.h"

#include <QDrag>
#include <QPainter>
#include <QWidget>

namespace lorewright {

namespace {

QPixmap pictureOf(const Chip &chip, const QWidget &source)
{
    const QRect area(QPoint(), chip.size(source.font()).grownBy({0, 3, 0, 3}).boundedTo({280, 100}));
    QPixmap picture(area.size() * source.devicePixelRatio());
    picture.setDevicePixelRatio(source.devicePixelRatio());
    picture.fill(color(Color::AccentSoft));
    QPainter painter(&picture);
    chip.paint(painter, area, source.font(), Color::AccentSoft);
    return picture;
}

} // namespace

void dragAsChip(QWidget *source, QMimeData *data, const QString &caption, Qt::DropActions supported)
{
    auto *drag = new QDrag(source);
    drag->setMimeData(data);
    drag->setPixmap(pictureOf({caption}, *source));
    drag->setHotSpot({-14, -6});
    drag->exec(supported, Qt::MoveAction);
}

} // namespace lorewright
