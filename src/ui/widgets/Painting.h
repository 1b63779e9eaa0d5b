#pragma once

#include "ui/widgets/Colors.h"

#include <QFont>

class QPainter;

namespace lorewright {

/// A tooltip that shows `text` as it is. Qt would take anything that looks like a tag for HTML.
QString plainToolTip(const QString &text);
/// For buttons and menus, where an ampersand would otherwise mark a shortcut.
QString plainMenuText(const QString &text);

QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// One line, elided to fit.
void paintText(QPainter &painter, const QRect &area, const QString &text, Color tint,
               Qt::Alignment alignment = Qt::AlignLeft);
void paintRounded(QPainter &painter, const QRectF &area, double radius, const QColor &fill,
                  const QColor &outline = Qt::transparent);

inline constexpr QSize switchSize(26, 15);
/// In the middle of `area`.
void paintSwitch(QPainter &painter, const QRect &area, bool on);

/// A short text on a rounded ground, such as a key.
struct Chip {
    enum class Kind { Plain, Regex, Faulty };
    static constexpr int spacing = 4;

    QString text;
    Kind kind = Kind::Plain;

    QSize size(const QFont &font) const;
    /// `reserved` pixels at the right end stay empty.
    void paint(QPainter &painter, const QRect &area, const QFont &font, Color ground = Color::Chip,
               int reserved = 0) const;
};

} // namespace lorewright
