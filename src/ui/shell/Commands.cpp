#include "ui/shell/Commands.h"

#include "ui/assistant/AssistantActions.h"
#include "ui/bible/BibleCommands.h"
#include "ui/chat/ChatActions.h"
#include "ui/rules/RuleActions.h"
#include "ui/shell/ActionRegistry.h"

#include <QActionGroup>
#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Commands)
};

constexpr auto ctrl = Qt::ControlModifier;
constexpr auto shift = Qt::ShiftModifier;
constexpr auto alt = Qt::AltModifier;

void declareWindowCommands(ActionRegistry &actions)
{
    actions.add({"library.new", Text::tr("&New Library…"),
                 Text::tr("Start an empty library in a file of your choice")});
    actions.add(
        {"library.open", Text::tr("&Open Library…"), Text::tr("Open another library"), {QKeySequence::Open}});
    actions.add({"library.default", Text::tr("Open the &Default Library"),
                 Text::tr("Go back to the library that Lorewright starts with")});
    actions.add({"library.save",
                 Text::tr("&Save Now"),
                 Text::tr("Lorewright saves as you type; this does it at once"),
                 {QKeySequence::Save}});
    actions.add({"backup.list", Text::tr("Bac&kups…"),
                 Text::tr("Back the library up, or take it back to an earlier day")});
    actions.add({"backup.check", Text::tr("&Check Library"),
                 Text::tr("Read all of the library, and say whether it is damaged")});
    actions
        .add({"window.settings", Text::tr("Settin&gs…"),
              Text::tr("Choose the language, the theme and the models")})
        ->setMenuRole(QAction::PreferencesRole);
    actions.add({"file.import",
                 Text::tr("&Import…"),
                 Text::tr("Add lorebooks and character cards of any tool"),
                 {ctrl | Qt::Key_I},
                 "import"});
    actions.add({"file.importFolder", Text::tr("Import &Folder…"),
                 Text::tr("Add all the books in a folder, or its Markdown notes as one book")});
    actions.add({"file.export",
                 Text::tr("&Export…"),
                 Text::tr("Write this book or character for another tool"),
                 {ctrl | Qt::Key_E},
                 "export"});
    actions.add({"window.quit", Text::tr("&Quit"), Text::tr("Close Lorewright"), {ctrl | Qt::Key_Q}})
        ->setMenuRole(QAction::QuitRole);
    actions.add({"edit.undo",
                 Text::tr("&Undo"),
                 Text::tr("Take back the last change"),
                 {QKeySequence::Undo},
                 "undo"});
    actions.add({"edit.redo",
                 Text::tr("&Redo"),
                 Text::tr("Repeat the change that was taken back"),
                 {ctrl | Qt::Key_Y, ctrl | shift | Qt::Key_Z},
                 "redo"});
    actions.add({"page.books", Text::tr("&Books"), Text::tr("Write and test lorebooks"), {ctrl | Qt::Key_1}});
    actions.add({"page.bible",
                 Text::tr("B&ible"),
                 Text::tr("Keep characters, places and the outline"),
                 {ctrl | Qt::Key_2}});
    actions.add({"page.rules",
                 Text::tr("&Rules"),
                 Text::tr("Look up fifth-edition rules, spells and monsters"),
                 {ctrl | Qt::Key_3}});
    actions.add({"find.meaning", Text::tr("Search &by Meaning…"),
                 Text::tr("Choose the model that lets search find what is worded differently")});
    actions.add({"find.anything",
                 Text::tr("Find &Anything…"),
                 Text::tr("Find an entry, a book, a resource, a rule or a command"),
                 {ctrl | Qt::Key_K},
                 "search"});
    actions.add({"help.sample", Text::tr("Add the &Sample World"),
                 Text::tr("Add a small book, and a bible if there is none, that show what they can do")});
    actions.add({"help.shortcuts",
                 Text::tr("&Keyboard Shortcuts"),
                 Text::tr("List the shortcuts"),
                 {QKeySequence::HelpContents}});
    actions.add({"help.about", Text::tr("&About Lorewright"), Text::tr("Show the version and the licence")})
        ->setMenuRole(QAction::AboutRole);
}

void declareBookCommands(ActionRegistry &actions)
{
    actions.add({"book.new",
                 Text::tr("&New Book"),
                 Text::tr("Start an empty book"),
                 {ctrl | shift | Qt::Key_N},
                 "plus"});
    actions.add({"book.rename",
                 Text::tr("&Rename Book"),
                 Text::tr("Give this book another name"),
                 {Qt::Key_F2},
                 nullptr,
                 true});
    actions.add(
        {"book.duplicate", Text::tr("D&uplicate Book"), Text::tr("Make a copy of this book"), {}, "copy"});
    actions.add(
        {"book.toggle", Text::tr("Switch Book O&ff"), Text::tr("A book that is off takes no part in scans")});
    actions.add({"book.settings",
                 Text::tr("Book &Settings…"),
                 Text::tr("Set the book’s description, depth, budget and recursion"),
                 {},
                 "settings"});
    actions.add({"book.delete",
                 Text::tr("&Delete Book"),
                 Text::tr("Move this book to Deleted books"),
                 {QKeySequence::Delete},
                 "trash",
                 true});
    actions.add({"book.next", Text::tr("Ne&xt Book"), Text::tr("Open the next book"), {ctrl | Qt::Key_Tab}});
    actions.add({"book.previous",
                 Text::tr("&Previous Book"),
                 Text::tr("Open the previous book"),
                 {ctrl | shift | Qt::Key_Tab}});
    actions.add(
        {"book.deleted", Text::tr("Show De&leted Books"), Text::tr("Restore or purge deleted books")});
}

void declareCharacterCommands(ActionRegistry &actions)
{
    actions.add({"character.new",
                 Text::tr("&New Character…"),
                 Text::tr("Start a character card with an empty book"),
                 {},
                 "character"});
    actions.add({"character.edit", Text::tr("&Edit Character…"),
                 Text::tr("Change the character’s picture and texts")});
    actions.add({"character.bench", Text::tr("Use Character in the &Test Bench"),
                 Text::tr("Scan with this character’s name, tags and texts")});
    actions.add({"character.embed", Text::tr("E&mbed Book in Character"),
                 Text::tr("Move this book into a character’s card")});
    actions.add({"character.standalone", Text::tr("Make Book &Standalone"),
                 Text::tr("Move this book out of the character’s card")});
    actions.add({"character.copyOut", Text::tr("Make a Standalone &Copy"),
                 Text::tr("Copy this book, and leave it in the card too")});
}

void declareLinkCommands(ActionRegistry &actions)
{
    actions.add({"link.open",
                 Text::tr("Open as &Linked Book…"),
                 Text::tr("Edit a world file where it is, beside SillyTavern or a team"),
                 {},
                 "link"});
    actions.add({"link.folders",
                 Text::tr("&Watched Folders…"),
                 Text::tr("Have the new files of a shared folder offered as books"),
                 {},
                 "folder"});
    actions.add({"link.file",
                 Text::tr("Lin&k to a File…"),
                 Text::tr("Keep this book in step with a world file"),
                 {},
                 "link"});
    actions
        .add({"link.review", Text::tr("Re&view the File’s Changes First"),
              Text::tr("Let changes from the linked file wait until you accept them")})
        ->setCheckable(true);
    actions.add({"link.settle", Text::tr("Decide on Differences…"),
                 Text::tr("See both sides of what waits between this book and its file")});
    actions.add({"link.recreate", Text::tr("&Write the File Anew"),
                 Text::tr("Replace a missing or damaged linked file; a damaged one is kept beside it")});
    actions.add(
        {"link.remove", Text::tr("Unl&ink"), Text::tr("Stop keeping this book and its file in step")});
}

void declareEntryCommands(ActionRegistry &actions)
{
    actions.add({"entry.new",
                 Text::tr("&New Entry"),
                 Text::tr("Add an entry and start typing it"),
                 {ctrl | Qt::Key_N},
                 "plus"});
    actions.add({"entry.duplicate",
                 Text::tr("D&uplicate Entries"),
                 Text::tr("Make a copy of the selected entries"),
                 {ctrl | Qt::Key_D},
                 "copy"});
    actions.add({"entry.toggle",
                 Text::tr("&Switch Entries On or Off"),
                 Text::tr("An entry that is off never activates"),
                 {Qt::Key_Space},
                 nullptr,
                 true});
    actions.add({"entry.delete",
                 Text::tr("&Delete Entries"),
                 Text::tr("Delete the selected entries"),
                 {QKeySequence::Delete},
                 "trash",
                 true});
    actions.add({"entry.up",
                 Text::tr("Move U&p"),
                 Text::tr("Put the selected entries earlier in the prompt"),
                 {alt | Qt::Key_Up}});
    actions.add({"entry.down",
                 Text::tr("Move Do&wn"),
                 Text::tr("Put the selected entries later in the prompt"),
                 {alt | Qt::Key_Down}});
    actions.add(
        {"entry.moveTo", Text::tr("Move to &Book"), Text::tr("Move the selected entries to another book")});
    actions.add({"entry.cut",
                 Text::tr("Cu&t Entries"),
                 Text::tr("Take the selected entries out, to paste them elsewhere"),
                 {QKeySequence::Cut},
                 "scissors",
                 true});
    actions.add({"entry.copy",
                 Text::tr("&Copy Entries"),
                 Text::tr("Copy the selected entries"),
                 {QKeySequence::Copy},
                 nullptr,
                 true});
    actions.add({"entry.paste",
                 Text::tr("&Paste Entries"),
                 Text::tr("Add the copied entries to this book"),
                 {QKeySequence::Paste}});
    actions.add({"entry.filter",
                 Text::tr("&Filter Entries"),
                 Text::tr("Show only the entries with certain words"),
                 {QKeySequence::Find},
                 "filter"});
    actions.add({"entry.list",
                 Text::tr("Go to the Entry &List"),
                 Text::tr("Move the keyboard focus to the entries"),
                 {ctrl | Qt::Key_L}});
    actions.add({"bench.focus",
                 Text::tr("Go to t&he Test Bench"),
                 Text::tr("Type a message and see what it activates"),
                 {ctrl | Qt::Key_T}});
    actions.add({"bench.copy",
                 Text::tr("Copy the Prompt"),
                 Text::tr("Copy the lore that the model would get"),
                 {ctrl | shift | Qt::Key_C},
                 "copy"});
    actions.add({"bench.loadChat", Text::tr("Loa&d a Chat…"),
                 Text::tr("Put one of SillyTavern’s chat logs into the test bench")});
    actions.add({"bench.saveChat", Text::tr("Sa&ve the Chat…"),
                 Text::tr("Write the test bench’s messages as a SillyTavern chat log")});
    actions.add({"bench.loadSettings", Text::tr("Load SillyTavern’s Settin&gs…"),
                 Text::tr("Scan as your own installation does, from its settings.json")});
    actions.add({"bench.settings",
                 Text::tr("Scan Se&ttings…"),
                 Text::tr("Choose how the test bench scans"),
                 {},
                 "settings"});
}

void declareEditingCommands(ActionRegistry &actions)
{
    actions.add({"edit.replace",
                 Text::tr("Find and R&eplace…"),
                 Text::tr("Replace text in this book, a selection or all books"),
                 {ctrl | Qt::Key_H}});
    actions.add({"entry.fromNames", Text::tr("New Entries from a &List…"),
                 Text::tr("Paste names, and get an entry for each")});
    actions.add({"entry.fromText",
                 Text::tr("New Entry from Selected Te&xt"),
                 Text::tr("Make an entry for the name that is selected in a text"),
                 {ctrl | shift | Qt::Key_E}});
    actions.add(
        {"entry.toFolder", Text::tr("Move to &Folder"), Text::tr("Put the selected entries into a folder")});
    actions.add({"entry.toResource", Text::tr("M&ake Resource from Entry"),
                 Text::tr("Put the selected entries into the bible, and have them follow it")});
    actions.add({"entry.renumber", Text::tr("&Renumber…"),
                 Text::tr("Give the selected entries orders from a start, by a step")});
    actions.add({"entry.fillTitles", Text::tr("Fill Empty &Titles"),
                 Text::tr("Give each selected entry without a title its first key")});
    actions.add({"entry.split", Text::tr("Split &Off as a New Book"),
                 Text::tr("Move the selected entries into a book of their own")});
    actions
        .add({"entry.lock", Text::tr("Loc&k Against Models"),
              Text::tr("No model can change or delete a locked entry. You still can")})
        ->setCheckable(true);
    actions.add({"entry.similar", Text::tr("S&imilar Entries…"),
                 Text::tr("Find the entries that are most like this one, in all books")});
    actions.add({"book.nearDuplicates", Text::tr("Find N&ear-Duplicates…"),
                 Text::tr("List the pairs of entries in this book that say much the same")});
    actions.add({"entry.history",
                 Text::tr("Entry &History…"),
                 Text::tr("See and restore this entry’s earlier versions"),
                 {ctrl | shift | Qt::Key_H},
                 "clock"});
    actions.add({"folder.new",
                 Text::tr("&New Folder"),
                 Text::tr("Add a folder to this book, or to the open folder"),
                 {},
                 "folder"});
    actions.add({"folder.rename",
                 Text::tr("&Rename Folder"),
                 Text::tr("Give the open folder another name"),
                 {Qt::Key_F2},
                 nullptr,
                 true});
    actions.add({"folder.toggle", Text::tr("&Switch Folder Off"),
                 Text::tr("A folder that is off silences its entries, which keep their own switches")});
    actions.add(
        {"folder.moveTo", Text::tr("&Move Folder To"), Text::tr("Put the open folder inside another")});
    actions.add({"folder.delete",
                 Text::tr("&Delete Folder"),
                 Text::tr("Delete the open folder, and keep its entries"),
                 {QKeySequence::Delete},
                 nullptr,
                 true});
    actions.add({"book.merge", Text::tr("&Merge In Another Book…"),
                 Text::tr("Copy another book’s entries into this one, and settle the duplicates")});
    actions.add({"book.makeTemplate", Text::tr("Make a &Template"),
                 Text::tr("Keep a copy of this book to start others from")});
    actions.add({"book.templates", Text::tr("S&how Templates"), Text::tr("Start a book from a template")});
}

void declareWorkbenchCommands(ActionRegistry &actions)
{
    actions.add({"bench.problems",
                 Text::tr("Show &Problems"),
                 Text::tr("List what is wrong with this book, and fix it"),
                 {ctrl | shift | Qt::Key_P}});
    actions.add({"bench.replay",
                 Text::tr("Sho&w the Replay"),
                 Text::tr("Run the whole chat through the books, turn by turn"),
                 {ctrl | shift | Qt::Key_R}});
    actions.add({"bench.links",
                 Text::tr("Show Lin&ks"),
                 Text::tr("See what pulls in this entry, and what it pulls in"),
                 {ctrl | shift | Qt::Key_L}});
    actions.add({"bench.tests",
                 Text::tr("Show Lore T&ests"),
                 Text::tr("See whether this book’s tests pass"),
                 {ctrl | shift | Qt::Key_T}});
    actions.add({"bench.story", Text::tr("Set the Stor&y…"),
                 Text::tr("Set the variables, the stage and the time that the test bench scans with")});
    actions.add({"bench.saveTest", Text::tr("Save the Bench as a Test…"),
                 Text::tr("Keep this chat, with what it must and must not activate")});
    actions
        .add({"bench.expand",
              Text::tr("E&nlarge the Test Bench"),
              Text::tr("Give the test bench the entry list’s room too"),
              {ctrl | shift | Qt::Key_B},
              "expand"})
        ->setCheckable(true);
    actions.add({"book.compare", Text::tr("&Compare Book With…"),
                 Text::tr("See what differs from an earlier state, another book or a file")});
    actions.add({"book.statistics", Text::tr("Book St&atistics…"),
                 Text::tr("Count this book’s entries and tokens, and their use")});
    actions
        .add({"spelling.check", Text::tr("Check &Spelling"),
              Text::tr("Underline words that neither the dictionary nor the book knows")})
        ->setCheckable(true);
    actions.add({"spelling.language", Text::tr("Spelling &Language"), Text::tr("Choose the dictionary")});
    actions.add({"zoom.in",
                 Text::tr("&Larger Text"),
                 Text::tr("Enlarge content, messages and the prompt"),
                 {QKeySequence::ZoomIn, ctrl | Qt::Key_Equal}});
    actions.add({"zoom.out",
                 Text::tr("&Smaller Text"),
                 Text::tr("Shrink content, messages and the prompt"),
                 {QKeySequence::ZoomOut}});
    actions.add({"zoom.reset",
                 Text::tr("&Usual Text Size"),
                 Text::tr("Go back to the usual size of text"),
                 {ctrl | Qt::Key_0}});
}

void declareChoices(ActionRegistry &actions, std::initializer_list<ActionSpec> specs)
{
    auto *group = new QActionGroup(&actions);
    for (const ActionSpec &spec : specs)
        group->addAction(actions.add(spec))->setCheckable(true);
}

} // namespace

void declareCommands(ActionRegistry &actions)
{
    declareWindowCommands(actions);
    declareBookCommands(actions);
    declareCharacterCommands(actions);
    declareLinkCommands(actions);
    declareEntryCommands(actions);
    declareEditingCommands(actions);
    declareWorkbenchCommands(actions);
    declareBibleCommands(actions);
    declareRuleCommands(actions);
    declareChatCommands(actions);
    declareAssistantCommands(actions);
    declareChoices(actions, {{"profile.sillytavern", Text::tr("&SillyTavern Rules"),
                              Text::tr("Scan exactly as SillyTavern 1.19 does")},
                             {"profile.classic", Text::tr("Classic R&ules"),
                              Text::tr("Scan by keys alone, with each book’s own settings")}});
    declareChoices(
        actions,
        {{"sort.order", Text::tr("Sort by &Order"), Text::tr("List the entries as they stand in the prompt")},
         {"sort.title", Text::tr("Sort by &Title"), Text::tr("List the entries by title")},
         {"sort.keys", Text::tr("Sort by &Keys"), Text::tr("List the entries by their first key")},
         {"sort.tokens", Text::tr("Sort by Toke&ns"), Text::tr("List the entries by size")},
         {"sort.enabled", Text::tr("Sort by On and O&ff"), Text::tr("List the entries that are on first")},
         {"sort.uid", Text::tr("Sort by &Uid"), Text::tr("List the entries by their number in the file")}});
    declareChoices(
        actions, {{"theme.system", Text::tr("&System Theme"), Text::tr("Be light or dark as the desktop is")},
                  {"theme.light", Text::tr("&Light Theme"), Text::tr("Use dark text on light")},
                  {"theme.dark", Text::tr("&Dark Theme"), Text::tr("Use light text on dark")}});
}

} // namespace lorewright
