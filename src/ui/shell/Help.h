#pragma once

#include "rules/RuleCatalogue.h"
#include "ui/shell/ActionRegistry.h"

namespace lorewright {

void showShortcuts(QWidget *parent, const ActionRegistry &actions);
/// With the attribution that the installed rules ask for.
void showAbout(QWidget *parent, const RuleCatalogue &rules);

} // namespace lorewright
