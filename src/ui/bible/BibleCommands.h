#pragma once

namespace lorewright {

class ActionRegistry;

/// Part of declareCommands().
void declareBibleCommands(ActionRegistry &actions);

} // namespace lorewright
