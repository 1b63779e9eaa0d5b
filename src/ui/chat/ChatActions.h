#pragma once

namespace lorewright {

class ActionRegistry;

void declareChatCommands(ActionRegistry &actions);

} // namespace lorewright
