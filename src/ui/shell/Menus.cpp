#include "core/Literals.h"
#include "ui/shell/ActionRegistry.h"
#include "ui/shell/Commands.h"

#include <QCoreApplication>
#include <QMenuBar>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Commands)
};

/// None for a command that every page has.
std::optional<Page> pageOf(const QAction &action)
{
    static const QStringList everywhere = {u"library"_s, u"window"_s,   u"page"_s,  u"edit"_s,
                                           u"find"_s,    u"spelling"_s, u"zoom"_s,  u"theme"_s,
                                           u"help"_s,    u"model"_s,    u"backup"_s};
    const QString group = action.objectName().section(u'.', 0, 0);
    if (group == u"bible" || group == u"resource" || group == u"aspect")
        return Page::Bible;
    if (group == u"assistant")
        return Page::Assistant;
    if (group == u"chat")
        return Page::Chat;
    if (group == u"rules")
        return Page::Rules;
    return everywhere.contains(group) && action.objectName() != u"edit.replace" ? std::nullopt
                                                                                : std::optional(Page::Books);
}

void hideEmptyMenusIn(const QWidget *parent)
{
    for (QAction *action : parent->actions()) {
        // A command's own menu comes and goes with it.
        const QMenu *menu = action->objectName().isEmpty() ? action->menu() : nullptr;
        if (!menu || menu->actions().isEmpty())
            continue;
        hideEmptyMenusIn(menu);
        action->setVisible(std::ranges::any_of(
            menu->actions(), [](const QAction *each) { return each->isVisible() && !each->isSeparator(); }));
    }
}

} // namespace

QMenu *buildMenus(QMenuBar *bar, const ActionRegistry &actions)
{
    QMenu *file = bar->addMenu(Text::tr("&File"));
    actions.fill(file, {"library.new", "library.open"});
    QMenu *recent = file->addMenu(Text::tr("&Recent Libraries"));
    actions.fill(file, {"library.default",
                        "library.save",
                        "backup.list",
                        "backup.check",
                        nullptr,
                        "file.import",
                        "file.importFolder",
                        "file.export",
                        "bible.import",
                        "bible.importManuscript",
                        "bible.export",
                        "bible.exportPage",
                        "rules.import",
                        "rules.export",
                        "chat.import",
                        "chat.export",
                        nullptr,
                        "link.open",
                        "link.folders",
                        nullptr,
                        "window.quit"});
    actions.fill(bar->addMenu(Text::tr("&Edit")),
                 {"edit.undo",      "edit.redo",         nullptr,         "entry.cut",      "entry.copy",
                  "entry.paste",    "bench.copy",        nullptr,         "entry.filter",   "bible.filter",
                  "rules.search",   "edit.replace",      "find.anything", "find.proposals", nullptr,
                  "spelling.check", "spelling.language", nullptr,         "find.meaning",   "model.settings",
                  "window.settings"});
    actions.fill(bar->addMenu(Text::tr("&Book")), {"book.new",       "book.rename",     "book.duplicate",
                                                   "book.toggle",    "book.settings",   nullptr,
                                                   "book.chat",      "book.statistics", "book.nearDuplicates",
                                                   "book.compare",   "book.merge",      "book.makeTemplate",
                                                   "book.templates", nullptr,           "link.file",
                                                   "link.review",    "link.settle",     "link.recreate",
                                                   "link.remove",    nullptr,           "book.delete",
                                                   "book.deleted",   nullptr,           "book.next",
                                                   "book.previous"});
    actions.fill(bar->addMenu(Text::tr("F&older")),
                 {"folder.new", "folder.rename", "folder.toggle", "folder.moveTo", nullptr, "folder.delete"});
    actions.fill(bar->addMenu(Text::tr("&Character")),
                 {"character.new", "character.edit", "character.bench", nullptr, "character.embed",
                  "character.standalone", "character.copyOut"});
    actions.fill(bar->addMenu(Text::tr("E&ntry")),
                 {"entry.new",    "entry.fromNames", "entry.fromText",   "entry.duplicate", nullptr,
                  "entry.toggle", "entry.lock",      "entry.fillTitles", "entry.history",   "entry.similar",
                  nullptr,        "entry.up",        "entry.down",       "entry.renumber",  "entry.toFolder",
                  "entry.moveTo", "entry.split",     "entry.toResource", nullptr,           "entry.delete"});

    actions.fill(bar->addMenu(Text::tr("&Aspect")), {"aspect.new", "aspect.edit", "aspect.starters"});
    actions.fill(bar->addMenu(Text::tr("&Resource")),
                 {"resource.new", "resource.newInside", "resource.duplicate", nullptr, "resource.rename",
                  "resource.changeId", "resource.copyUri", "resource.relate", nullptr, "resource.up",
                  "resource.down", "resource.moveTo", nullptr, "resource.publish", "resource.exportPage",
                  nullptr, "resource.delete"});
    actions.fill(bar->addMenu(Text::tr("R&ules")),
                 {"rules.pin", "rules.unpinAll", nullptr, "rules.addToBook", "rules.copy", "rules.copyPrompt",
                  nullptr, "rules.new", "rules.edit", "rules.delete", nullptr, "rules.install",
                  "rules.uninstall"});
    actions.fill(bar->addMenu(Text::tr("Cha&t")),
                 {"chat.new", "chat.rename", nullptr, "chat.focus", "chat.send", "chat.stop",
                  "chat.regenerate", "chat.previous", "chat.next", "chat.editLast", nullptr, "chat.inspect",
                  "chat.preview", "chat.lore", nullptr, "chat.delete", "chat.erase"});
    actions.fill(bar->addMenu(Text::tr("A&ssist")),
                 {"assist.draft", "assist.draftFromChat", "assist.keys", "assist.plainKeys", "assist.folders",
                  "assist.shorten", "assistant.focus", "assistant.send", "assistant.next", "assistant.stop",
                  nullptr, "assist.open", "assistant.clear"});
    QMenu *view = bar->addMenu(Text::tr("&View"));
    actions.fill(view, {"page.books",         "page.bible",     "page.rules",
                        "page.chat",          "page.assistant", nullptr,
                        "bible.tree",         "bible.back",     "bible.forward",
                        "entry.list",         "bench.focus",    "bench.problems",
                        "bench.replay",       "bench.links",    "bench.tests",
                        "bench.expand",       nullptr,          "profile.sillytavern",
                        "profile.classic",    "bench.settings", "bench.story",
                        "bench.loadSettings", "bench.loadChat", "bench.saveChat",
                        "bench.saveTest",     nullptr});
    actions.fill(view->addMenu(Text::tr("Text Si&ze")), {"zoom.in", "zoom.out", "zoom.reset"});
    actions.fill(view->addMenu(Text::tr("S&ort Entries")),
                 {"sort.order", "sort.title", "sort.keys", "sort.tokens", "sort.enabled", "sort.uid"});
    actions.fill(view->addMenu(Text::tr("The&me")), {"theme.system", "theme.light", "theme.dark"});
    actions.fill(bar->addMenu(Text::tr("&Help")), {"help.sample", "help.shortcuts", nullptr, "help.about"});
    return recent;
}

void showCommandsOf(Page page, QMenuBar *bar, const ActionRegistry &actions)
{
    for (QAction *action : actions.all())
        action->setVisible(pageOf(*action).value_or(page) == page);
    hideEmptyMenusIn(bar);
}

} // namespace lorewright
