#pragma once

#include <QPalette>

namespace lorewright {

/// Colours by meaning. Each has a light and a dark value.
enum class Color {
    Window,
    Rail,
    Panel,
    Base,
    Hover,
    Border,
    Outline,
    Text,
    Secondary,
    Faint,
    Accent,
    AccentHover,
    AccentText,
    AccentSoft,
    AccentMuted,
    OnAccent,
    Selection,
    Chip,
    Regex,
    RegexSoft,
    Success,
    SuccessSoft,
    Warning,
    WarningSoft,
    Danger,
    DangerSoft,
    Pinned,
};

enum class Shade { Light, Dark };

QColor color(Color meaning, Shade shade);
/// In the shade that the application has now.
QColor color(Color meaning);

QPalette paletteFor(Shade shade);
/// Replaces each "@name" in a style sheet with that colour.
QString withColors(const QString &styleSheet, Shade shade);

} // namespace lorewright
