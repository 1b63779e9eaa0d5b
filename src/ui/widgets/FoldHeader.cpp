#include "ui/widgets/FoldHeader.h"

#include "core/Literals.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

#include <QPainter>

namespace lorewright {

FoldHeader::FoldHeader(QWidget *parent)
    : QAbstractButton(parent)
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FoldHeader::setBody(QWidget *body)
{
    body->setVisible(isChecked());
    connect(this, &QAbstractButton::toggled, body, &QWidget::setVisible);
}

void FoldHeader::setSummary(const QString &summary)
{
    m_summary = summary;
    setAccessibleDescription(summary);
    setToolTip(plainToolTip(summary));
    update();
}

QSize FoldHeader::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()), fontMetrics().height() + 16};
}

void FoldHeader::paintEvent(QPaintEvent *)
{
    constexpr int arrowWidth = 19;
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 1, color(Color::Border));
    if (hasFocus())
        paintRounded(painter, rect().adjusted(0, 2, 0, -1), 5, Qt::transparent, color(Color::AccentText));
    paintIcon(painter, {0, 0, 14, height()}, isChecked() ? "chevron-down"_L1 : "chevron-right"_L1,
              Color::Secondary, 14);

    painter.setFont(scaled(font(), 1, QFont::Medium));
    QRect free = rect().adjusted(arrowWidth, 0, -1, 0);
    paintText(painter, free, text(), Color::Text);
    free.setLeft(free.left() + painter.fontMetrics().horizontalAdvance(text()) + arrowWidth);
    painter.setFont(font());
    if (!isChecked())
        paintText(painter, free, m_summary, Color::Secondary, Qt::AlignRight);
}

} // namespace lorewright
