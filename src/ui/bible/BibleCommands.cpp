#include "ui/bible/BibleCommands.h"

#include "ui/shell/ActionRegistry.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::BibleCommands)
};

constexpr auto ctrl = Qt::ControlModifier;
constexpr auto shift = Qt::ShiftModifier;
constexpr auto alt = Qt::AltModifier;

} // namespace

void declareBibleCommands(ActionRegistry &actions)
{
    for (const ActionSpec &spec : std::initializer_list<ActionSpec>{
             {"bible.import",
              Text::tr("&Import a NovelRAG Project…"),
              Text::tr("Add a project’s aspects and resources to the bible"),
              {ctrl | Qt::Key_I},
              "import"},
             {"bible.importManuscript", Text::tr("Import a &Manuscript…"),
              Text::tr("Add each chapter of a Markdown or text file to the outline")},
             {"bible.export",
              Text::tr("&Export as a NovelRAG Project…"),
              Text::tr("Write the whole bible, with its secrets, into a folder"),
              {ctrl | Qt::Key_E},
              "export"},
             {"bible.exportPage", Text::tr("Export the Bible as a &Web Page…"),
              Text::tr("Write one page without the secrets, for players or readers")},
             {"bible.filter",
              Text::tr("&Filter the Bible"),
              Text::tr("Show only the resources with a certain name"),
              {QKeySequence::Find},
              "filter"},
             {"bible.tree",
              Text::tr("Go to the &Tree"),
              Text::tr("Move the keyboard focus to the resources"),
              {ctrl | Qt::Key_L}},
             {"bible.back",
              Text::tr("Bac&k"),
              Text::tr("Go to the resource that was open before"),
              {alt | Qt::Key_Left},
              "back"},
             {"bible.forward",
              Text::tr("&Forward"),
              Text::tr("Go to the resource that you came back from"),
              {alt | Qt::Key_Right},
              "forward"},
             {"aspect.new", Text::tr("&New Aspect…"), Text::tr("Define a kind of resource"), {}, "plus"},
             {"aspect.edit",
              Text::tr("&Edit Aspect…"),
              Text::tr("Change this aspect’s fields, lists and metadata"),
              {},
              "settings"},
             {"aspect.starters", Text::tr("Add the &Starter Aspects"),
              Text::tr("Add character, location, faction and outline, if they are missing")},
             {"resource.new",
              Text::tr("&New Resource"),
              Text::tr("Add a resource after this one, or to this aspect"),
              {ctrl | Qt::Key_N},
              "plus"},
             {"resource.newInside",
              Text::tr("New Resource &Inside"),
              Text::tr("Add a resource inside this one"),
              {ctrl | shift | Qt::Key_N}},
             {"resource.duplicate",
              Text::tr("D&uplicate Resources"),
              Text::tr("Make a copy of the selected resources, with all inside them"),
              {ctrl | Qt::Key_D},
              "copy"},
             {"resource.rename",
              Text::tr("&Rename"),
              Text::tr("Give it another name, and update its mentions"),
              {Qt::Key_F2}},
             {"resource.changeId", Text::tr("C&hange the Id…"), Text::tr("Change the last part of its URI")},
             {"resource.copyUri",
              Text::tr("&Copy URI"),
              Text::tr("Copy the path by which scripts know it"),
              {ctrl | shift | Qt::Key_C}},
             {"resource.relate",
              Text::tr("Add Re&lation…"),
              Text::tr("Say what it has to do with another resource"),
              {ctrl | Qt::Key_R},
              "link"},
             {"resource.up",
              Text::tr("Move U&p"),
              Text::tr("Put it earlier in its list"),
              {alt | Qt::Key_Up}},
             {"resource.down",
              Text::tr("Move Do&wn"),
              Text::tr("Put it later in its list"),
              {alt | Qt::Key_Down}},
             {"resource.moveTo",
              Text::tr("&Move To…"),
              Text::tr("Put the selected resources into another resource, aspect or list"),
              {ctrl | Qt::Key_M}},
             {"resource.publish",
              Text::tr("Publish to &Book…"),
              Text::tr("Turn it into entries that follow it"),
              {ctrl | Qt::Key_P},
              "book"},
             {"resource.exportPage", Text::tr("E&xport This as a Web Page…"),
              Text::tr("Write it and all inside it as one page without the secrets")},
             {"resource.delete",
              Text::tr("&Delete"),
              Text::tr("Delete what is selected, with all inside it"),
              {QKeySequence::Delete},
              "trash",
              true},
         })
        actions.add(spec);
}

} // namespace lorewright
