#pragma once

#include "ui/widgets/Colors.h"

namespace lorewright {

enum class ThemeChoice { System, Light, Dark };

/// Gives the application its style, font and colours.
class Theme
{
public:
    /// Make it before anything changes the palette, which is one sign of what the system prefers.
    Theme();

    void apply(ThemeChoice choice) const;

private:
    Shade systemShade() const;

    Shade m_startingShade;
};

} // namespace lorewright
