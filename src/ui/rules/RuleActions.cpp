#include "ui/rules/RuleActions.h"

#include "ui/shell/ActionRegistry.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleActions)
};

} // namespace

void declareRuleCommands(ActionRegistry &actions)
{
    constexpr auto ctrl = Qt::ControlModifier;
    constexpr auto shift = Qt::ShiftModifier;
    actions.add({"rules.search",
                 Text::tr("Searc&h the Rules"),
                 Text::tr("Find a rule by its name, or ask a question"),
                 {QKeySequence::Find},
                 "search"});
    actions.add({"rules.pin",
                 Text::tr("&Pin"),
                 Text::tr("Keep the selected rules at hand for the evening"),
                 {ctrl | Qt::Key_P},
                 "pin"});
    actions.add({"rules.unpinAll", Text::tr("&Unpin All"), Text::tr("Clear the pins for the next evening")});
    actions.add({"rules.addToBook",
                 Text::tr("Add to &Book"),
                 Text::tr("Make entries of the selected rules"),
                 {},
                 "book"});
    actions.add({"rules.copy",
                 Text::tr("&Copy Rules"),
                 Text::tr("Copy the selected rules as Markdown"),
                 {ctrl | shift | Qt::Key_C},
                 "copy"});
    actions.add({"rules.copyPrompt", Text::tr("Copy as a &Game Master’s Prompt"),
                 Text::tr("Copy a system prompt that has the selected rules")});
    actions.add({"rules.new",
                 Text::tr("&New Rule…"),
                 Text::tr("Write a house rule, or a spell or a monster of your own"),
                 {ctrl | Qt::Key_N},
                 "plus"});
    actions.add({"rules.edit",
                 Text::tr("&Edit Rule…"),
                 Text::tr("Change your own rule, or write your version of a built-in one"),
                 {Qt::Key_F2}});
    actions.add({"rules.delete",
                 Text::tr("&Delete Rules"),
                 Text::tr("Delete the selected rules of your own"),
                 {QKeySequence::Delete},
                 "trash",
                 true});
    actions.add({"rules.import",
                 Text::tr("&Import a Pack of Rules…"),
                 Text::tr("Add rules from a JSON or Markdown file"),
                 {ctrl | Qt::Key_I},
                 "import"});
    actions.add({"rules.export",
                 Text::tr("&Export a Pack of Rules"),
                 Text::tr("Write your own rules to a file"),
                 {},
                 "export"});
    actions.add({"rules.install", Text::tr("Install the &Full SRD…"),
                 Text::tr("Get all spells, monsters, items and rules of the System Reference Document")});
    actions.add({"rules.uninstall", Text::tr("&Remove the Full SRD"),
                 Text::tr("Go back to the quick reference. Your own rules stay")});
}

} // namespace lorewright
