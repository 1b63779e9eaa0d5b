#pragma once

namespace lorewright {

class ActionRegistry;

void declareRuleCommands(ActionRegistry &actions);

} // namespace lorewright
