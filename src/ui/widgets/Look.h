#pragma once

#include <QStyle>
#include <QWidget>

namespace lorewright {

/// Chooses another of the style sheet's looks for a widget that is already shown.
inline void setLook(QWidget &widget, const QString &look)
{
    if (widget.property("look").toString() == look)
        return;
    widget.setProperty("look", look);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

} // namespace lorewright
