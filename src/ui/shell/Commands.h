#pragma once

class QMenu;
class QMenuBar;

namespace lorewright {

class ActionRegistry;

enum class Page { Books, Bible, Rules, Chat, Assistant };

void declareCommands(ActionRegistry &actions);

/// Returns the menu of recent libraries, which is the window's to fill.
QMenu *buildMenus(QMenuBar *bar, const ActionRegistry &actions);

/// Hides the commands of the other pages, and the menus that this leaves empty. So two pages can share a
/// shortcut.
void showCommandsOf(Page page, QMenuBar *bar, const ActionRegistry &actions);

} // namespace lorewright
