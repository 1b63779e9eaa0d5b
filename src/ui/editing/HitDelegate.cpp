#include "ui/editing/HitDelegate.h"

#include "ui/widgets/DifferenceView.h"
#include "ui/widgets/Painting.h"

#include <QPainter>

namespace lorewright {

namespace {

QString oneLine(QString text)
{
    return text.remove(u'\r').replace(u'\n', u'↵').replace(u'\t', u' ');
}

} // namespace

QList<TextRun> contextOf(const TextHit &hit)
{
    constexpr qsizetype around = 80;
    using enum TextRun::Kind;
    return {{Same, oneLine(QStringView(hit.text).first(hit.span.start).right(around).toString())},
            {Removed, oneLine(hit.text.mid(hit.span.start, std::min(hit.span.length, around)))},
            {Added, oneLine(hit.replacement.left(around))},
            {Same, oneLine(hit.text.mid(hit.span.end(), around))}};
}

void HitDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    FlatDelegate::paint(painter, option, index);
    painter->save();
    QRect free = option.rect.adjusted(8, 2, -8, -2);
    QList<TextRun> runs = contextOf(m_hitAt(index.row()));
    runs.first().text = option.fontMetrics.elidedText(runs.first().text, Qt::ElideLeft, free.width() / 3);
    for (const TextRun &run : std::as_const(runs)) {
        QFont font = option.font;
        font.setStrikeOut(run.kind == TextRun::Kind::Removed);
        painter->setFont(font);
        const QRect area(
            free.topLeft(),
            QSize(std::min(free.width(), option.fontMetrics.horizontalAdvance(run.text) + 1), free.height()));
        if (run.text.isEmpty() || area.width() <= 0)
            continue;
        painter->fillRect(area, formatOf(run.kind).background());
        paintText(*painter, area, run.text, run.kind == TextRun::Kind::Same ? Color::Secondary : Color::Text);
        free.setLeft(area.right() + 1);
    }
    painter->restore();
}

} // namespace lorewright
