#include "ui/widgets/ActionButtons.h"

#include <QAbstractButton>
#include <QAction>

namespace lorewright {

void bindButton(QAbstractButton *button, QAction *action)
{
    if (button->icon().isNull())
        button->setIcon(action->icon());
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
}

} // namespace lorewright
