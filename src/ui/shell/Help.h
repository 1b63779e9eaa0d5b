#pragma once

#include "rules/RuleCatalogue.h"
#include "ui/shell/ActionRegistry.h"

class QMainWindow;

namespace lorewright {

/// Under the menus that they are in.
void showShortcuts(QMainWindow *window, const ActionRegistry &actions);
/// With the attribution that the installed rules ask for.
void showAbout(QWidget *parent, const RuleCatalogue &rules);

} // namespace lorewright
