#pragma once

#include "ui/shell/Workspace.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace lorewright {

/// Says why the model does not get the open entry, and offers the fixes. It hides while there is nothing to
/// say.
class WhyNotStrip : public QFrame
{
    Q_OBJECT

public:
    WhyNotStrip(Workspace &workspace, QWidget *parent);

private:
    void refresh();

    Workspace &m_workspace;
    QLabel *m_sentence;
    QBoxLayout *m_choices;
};

} // namespace lorewright
