#pragma once

#include "ui/shell/ActionRegistry.h"

class QSettings;

namespace lorewright {

/// Scales the texts that authors read and write: content, messages, the prompt and differences.
class TextZoom : public QObject
{
    Q_OBJECT

public:
    TextZoom(QWidget &window, const ActionRegistry &actions, QSettings &preferences);

private:
    void zoomTo(int percent);

    QWidget &m_window;
    QSettings &m_preferences;
    int m_percent = 100;
};

} // namespace lorewright
