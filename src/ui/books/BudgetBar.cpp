#include "ui/books/BudgetBar.h"

#include "ui/widgets/Painting.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace lorewright {

void BudgetBar::setResult(const ScanResult &result)
{
    m_segments.clear();
    for (const TraceItem &item : result.trace) {
        if (item.verdict == Verdict::Activated || item.verdict == Verdict::OverBudget)
            m_segments.append({item.entry, item.tokens, item.verdict == Verdict::OverBudget});
    }
    m_scale = std::max({qint64(1), result.budget.value_or(0), result.tokensUsed});
    update();
}

void BudgetBar::setHighlighted(EntryId entry)
{
    m_highlighted = entry;
    update();
}

const BudgetBar::Segment *BudgetBar::segmentAt(double x) const
{
    for (const Segment &segment : m_segments) {
        x -= widthOf(segment);
        if (x < 0)
            return &segment;
    }
    return nullptr;
}

void BudgetBar::paintEvent(QPaintEvent *)
{
    constexpr double thickness = 10;
    const QRectF bar(0, (height() - thickness) / 2, width(), thickness);
    QPainter painter(this);
    paintRounded(painter, bar, thickness / 2, color(Color::Chip));

    double x = 0;
    for (const Segment &segment : std::as_const(m_segments)) {
        const double length = widthOf(segment);
        const Color fill = segment.cut
                               ? Color::WarningSoft
                               : (segment.entry.id == m_highlighted ? Color::Accent : Color::AccentMuted);
        // Each paints its share of one rounded shape, less a gap if it can spare one.
        painter.setClipRect(QRectF(x, 0, length > 4 ? length - 2 : length, height()));
        paintRounded(painter, bar, thickness / 2, color(fill),
                     segment.cut ? color(Color::Warning) : Qt::transparent);
        x += length;
    }
}

bool BudgetBar::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text;
    if (const Segment *segment = segmentAt(help->x())) {
        const auto tokens = int(segment->tokens);
        text = (segment->cut ? tr("%1: its %Ln token(s) did not fit", nullptr, tokens)
                             : tr("%1: %Ln token(s)", nullptr, tokens))
                   .arg(segment->entry.name);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void BudgetBar::mousePressEvent(QMouseEvent *event)
{
    if (const Segment *segment = segmentAt(event->position().x()))
        emit entryClicked(EntryLabel(segment->entry));
}

} // namespace lorewright
