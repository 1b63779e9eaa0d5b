#include "ui/assistant/AssistantActions.h"

#include "ui/shell/ActionRegistry.h"

#include <QAction>
#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::AssistantActions)
};

} // namespace

void declareAssistantCommands(ActionRegistry &actions)
{
    actions.add({"page.assistant",
                 Text::tr("&Assistant"),
                 Text::tr("Have a model draft and revise lore, and review what it proposes"),
                 {Qt::CTRL | Qt::Key_5}});
    actions.add({"find.proposals", Text::tr("Re&view Proposals"), Text::tr("See what models have proposed")});
    actions.add({"assistant.focus",
                 Text::tr("&Write a Request"),
                 Text::tr("Move the keyboard focus to your next request"),
                 {Qt::CTRL | Qt::Key_T}});
    actions.add({"assistant.send", Text::tr("&Send the Request"), Text::tr("Have the assistant work on it")});
    actions.add({"assistant.next", Text::tr("Choose a &Goal"),
                 Text::tr("Let the assistant take something from the backlog, or fill a gap in the bible")});
    actions.add({"assistant.stop",
                 Text::tr("S&top the Assistant"),
                 Text::tr("What it has proposed so far stays"),
                 {Qt::Key_Escape}});
    actions.add(
        {"assistant.clear", Text::tr("&Clear the Conversation and the Log…"), Text::tr("Proposals stay")});
    actions.add({"assist.draft", Text::tr("&Draft Entries from a Document…"),
                 Text::tr("Have a model write and update entries from a text or Markdown file")});
    actions.add({"assist.draftFromChat", Text::tr("Draft Entries from a &Conversation"),
                 Text::tr("Have a model write and update entries from a chat")});
    actions.add({"assist.keys", Text::tr("Suggest &Keys"),
                 Text::tr("Have a model suggest keys for the selected entries")});
    actions.add({"assist.plainKeys", Text::tr("Suggest Keys &Without a Model"),
                 Text::tr("Names, plurals and possessives from the selected entries’ own text")});
    actions.add(
        {"assist.folders", Text::tr("Sort into &Folders"),
         Text::tr(
             "Have a model file the selected entries, or with fewer than two, all that have no folder")});
    actions.add({"assist.shorten", Text::tr("&Shorten…"),
                 Text::tr("Have a model cut the selected entries to a number of tokens")});
    actions
        .add({"assist.open", Text::tr("Book Is &Open to Models"),
              Text::tr("Let the assistant and MCP clients read this book and propose changes")})
        ->setCheckable(true);
}

} // namespace lorewright
