#include "ui/widgets/Painting.h"

#include "core/Literals.h"
#include "core/Unicode.h"

#include <QFontDatabase>
#include <QPainter>

namespace lorewright {

namespace {

constexpr int chipPadding = 7;

QFont chipFont(const QFont &base, Chip::Kind kind)
{
    QFont font = scaled(base, kind == Chip::Kind::Plain ? 0.93 : 0.86);
    if (kind != Chip::Kind::Plain) {
        static const QStringList fixedWidth = QFontDatabase::systemFont(QFontDatabase::FixedFont).families();
        font.setFamilies(fixedWidth);
        font.setStyleHint(QFont::Monospace);
    }
    return font;
}

QString chipText(const Chip &chip)
{
    // A blank key matches everything, so it must not be invisible.
    const QString shown = unicode::excerpt(chip.text, 200);
    return shown.isEmpty() ? u"␣"_s : shown;
}

} // namespace

QString plainToolTip(const QString &text)
{
    constexpr qsizetype longest = 1000;
    if (text.isEmpty())
        return {};
    return u"<p style='white-space: pre-wrap'>%1</p>"_s.arg(text.left(longest).toHtmlEscaped());
}

QString plainMenuText(const QString &text)
{
    return unicode::excerpt(text, 80).replace(u'&', u"&&"_s).replace(u'\t', u' ');
}

QFont scaled(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

void paintText(QPainter &painter, const QRect &area, const QString &text, Color tint, Qt::Alignment alignment)
{
    painter.setPen(color(tint));
    painter.drawText(area, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
}

void paintRounded(QPainter &painter, const QRectF &area, double radius, const QColor &fill,
                  const QColor &outline)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    const double inset = outline.alpha() > 0 ? 0.5 : 0;
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintSwitch(QPainter &painter, const QRect &area, bool on)
{
    QRect track(QPoint(), switchSize);
    track.moveCenter(area.center());
    const double knob = track.height() - 4;
    paintRounded(painter, track, track.height() / 2.0, color(on ? Color::Accent : Color::Outline));
    const double left = on ? track.x() + track.width() - knob - 2 : track.x() + 2;
    paintRounded(painter, QRectF(left, track.y() + 2, knob, knob), knob / 2, color(Color::OnAccent));
}

QSize Chip::size(const QFont &font) const
{
    const int width = QFontMetrics(chipFont(font, kind)).horizontalAdvance(chipText(*this));
    return {width + 2 * chipPadding + 1, QFontMetrics(font).height() + 3};
}

void Chip::paint(QPainter &painter, const QRect &area, const QFont &font, Color ground, int reserved) const
{
    Color ink = Color::Text;
    if (kind != Kind::Plain) {
        ground = kind == Kind::Regex ? Color::RegexSoft : Color::DangerSoft;
        ink = kind == Kind::Regex ? Color::Regex : Color::Danger;
    }
    painter.save();
    paintRounded(painter, area, 4, color(ground));
    painter.setFont(chipFont(font, kind));
    paintText(painter, area.adjusted(chipPadding, 0, -chipPadding - reserved, 0), chipText(*this), ink);
    painter.restore();
}

} // namespace lorewright
