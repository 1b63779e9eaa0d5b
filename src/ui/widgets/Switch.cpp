#include "ui/widgets/Switch.h"

#include "ui/widgets/Painting.h"

#include <QPainter>

namespace lorewright {

QSize Switch::sizeHint() const
{
    return switchSize.grownBy({3, 3, 3, 3});
}

void Switch::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (hasFocus())
        paintRounded(painter, rect(), height() / 2.0, Qt::transparent, color(Color::AccentText));
    paintSwitch(painter, rect(), isChecked());
}

} // namespace lorewright
