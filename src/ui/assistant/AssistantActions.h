#pragma once

namespace lorewright {

class ActionRegistry;

void declareAssistantCommands(ActionRegistry &actions);

} // namespace lorewright
