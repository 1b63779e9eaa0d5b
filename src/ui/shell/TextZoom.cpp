#include "ui/shell/TextZoom.h"

#include "core/Literals.h"

#include <QApplication>
#include <QSettings>
#include <QWidget>

namespace lorewright {

namespace {

constexpr auto zoomKey = "textZoom";
constexpr int usual = 100;
constexpr int step = 10;

} // namespace

TextZoom::TextZoom(QWidget &window, const ActionRegistry &actions, QSettings &preferences)
    : QObject(&window)
    , m_window(window)
    , m_preferences(preferences)
{
    actions.handle("zoom.in", this, [this] { zoomTo(m_percent + step); });
    actions.handle("zoom.out", this, [this] { zoomTo(m_percent - step); });
    actions.handle("zoom.reset", this, [this] { zoomTo(usual); });
    zoomTo(preferences.value(zoomKey, usual).toInt());
}

void TextZoom::zoomTo(int percent)
{
    percent = std::clamp(percent, 70, 250);
    if (std::exchange(m_percent, percent) == percent)
        return;
    m_preferences.setValue(zoomKey, percent);
    const double points = QApplication::font().pointSizeF() * percent / usual;
    m_window.setStyleSheet(
        percent == usual ? QString() : u"QTextEdit, QPlainTextEdit { font-size: %1pt; }"_s.arg(points));
}

} // namespace lorewright
