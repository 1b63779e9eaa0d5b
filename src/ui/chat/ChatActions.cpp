#include "ui/chat/ChatActions.h"

#include "ui/shell/ActionRegistry.h"

#include <QAction>
#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ChatActions)
};

constexpr auto ctrl = Qt::ControlModifier;

} // namespace

void declareChatCommands(ActionRegistry &actions)
{
    actions.add(
        {"page.chat", Text::tr("&Chat"), Text::tr("Play against the lore with a model"), {ctrl | Qt::Key_4}});
    actions.add({"model.settings",
                 Text::tr("&Model Settings…"),
                 Text::tr("Choose the server, the model and the tokenizer"),
                 {ctrl | Qt::Key_Comma}});
    actions.add({"book.chat",
                 Text::tr("Tr&y in a Chat"),
                 Text::tr("Start a conversation with this book or character"),
                 {},
                 "chat"});
    actions.add({"chat.new",
                 Text::tr("&New Conversation"),
                 Text::tr("Start a conversation that is set up like this one, or else with the open book"),
                 {ctrl | Qt::Key_N},
                 "plus"});
    actions.add({"chat.rename",
                 Text::tr("Ren&ame Conversation"),
                 Text::tr("Give this conversation another title"),
                 {Qt::Key_F2},
                 nullptr,
                 true});
    actions.add({"chat.delete",
                 Text::tr("&Delete Conversation"),
                 Text::tr("Delete this conversation. Undo brings it back"),
                 {QKeySequence::Delete},
                 "trash",
                 true});
    actions.add({"chat.erase", Text::tr("&Erase for Good…"),
                 Text::tr("Take this conversation and its history out of the library’s file")});
    actions.add({"chat.import",
                 Text::tr("&Import a Chat Log…"),
                 Text::tr("Add one of SillyTavern’s chat logs"),
                 {ctrl | Qt::Key_I},
                 "import"});
    actions.add({"chat.export",
                 Text::tr("&Export the Chat Log…"),
                 Text::tr("Write this conversation as a SillyTavern chat log"),
                 {ctrl | Qt::Key_E},
                 "export"});
    actions.add({"chat.focus",
                 Text::tr("&Write a Message"),
                 Text::tr("Move the keyboard focus to your next message"),
                 {ctrl | Qt::Key_T}});
    actions.add({"chat.send", Text::tr("&Send"), Text::tr("Send your message, and get a reply")});
    actions.add({"chat.stop",
                 Text::tr("S&top"),
                 Text::tr("Stop the reply, and keep what has arrived"),
                 {Qt::Key_Escape}});
    actions.add({"chat.regenerate",
                 Text::tr("&Regenerate"),
                 Text::tr("Ask for another last reply. The present one stays as an alternative"),
                 {ctrl | Qt::Key_R}});
    actions.add({"chat.previous",
                 Text::tr("Pre&vious Alternative"),
                 Text::tr("Show the last message’s alternative before this one"),
                 {Qt::ALT | Qt::Key_Left}});
    actions.add({"chat.next",
                 Text::tr("Ne&xt Alternative"),
                 Text::tr("Show the last message’s alternative after this one"),
                 {Qt::ALT | Qt::Key_Right}});
    actions.add({"chat.editLast", Text::tr("Ed&it the Last Message"),
                 Text::tr("Change its text. Up in the empty message box does it too")});
    actions.add({"chat.inspect",
                 Text::tr("Last Reply’s Lore and Re&quest"),
                 Text::tr("See what the model was given, and why"),
                 {ctrl | Qt::Key_L}});
    actions.add({"chat.preview",
                 Text::tr("&Preview the Next Request"),
                 Text::tr("See what the model would be given, without sending it"),
                 {ctrl | Qt::Key_P}});
    actions
        .add({"chat.lore", Text::tr("Send &Lore"),
              Text::tr("While this is off, no conversation gets any lore")})
        ->setCheckable(true);
}

} // namespace lorewright
