#include "ui/shell/Help.h"

#include "rules/srd/SrdRelease.h"
#include "ui/shell/TextDialog.h"

#include <QAction>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Help)
};

QStringList shortcutsIn(const QMenu &menu, const ActionRegistry &actions)
{
    QStringList lines;
    for (const QAction *action : menu.actions()) {
        // These two are named after the step that is next.
        const QString name = action == actions.action("edit.undo")   ? Text::tr("Undo")
                             : action == actions.action("edit.redo") ? Text::tr("Redo")
                                                                     : nameOf(*action);
        if (!action->shortcut().isEmpty())
            lines.append(action->shortcut().toString(QKeySequence::NativeText) + u'\t' + name);
        if (action->menu())
            lines += shortcutsIn(*action->menu(), actions);
    }
    return lines;
}

} // namespace

void showShortcuts(QMainWindow *window, const ActionRegistry &actions)
{
    QStringList groups = {Text::tr("Where keys are listed twice, the open page decides.")};
    for (const QAction *title : window->menuBar()->actions()) {
        if (const QStringList lines = shortcutsIn(*title->menu(), actions); !lines.isEmpty())
            groups.append(nameOf(*title).toUpper() + u'\n' + lines.join(u'\n'));
    }
    showTextDialog(window, Text::tr("Keyboard Shortcuts"), groups.join(u"\n\n"));
}

void showAbout(QWidget *parent, const RuleCatalogue &rules)
{
    QList<RuleSource> sources = {{RuleSource::Kind::QuickReference}};
    std::ranges::transform(rules.sources(), std::back_inserter(sources), &RuleCatalogue::Source::source);
    showTextDialog(
        parent, Text::tr("About Lorewright"),
        Text::tr("Lorewright %1\n\nA studio for lore that a language model reads. Your work stays on "
                 "this computer, unless you set up a model server.\n\nIt is free software under the MIT "
                 "licence, built with Qt %2, SQLite, RE2, PCRE2, zlib, libzip, yaml-cpp, Hunspell, "
                 "Snowball, Eigen, valijson, QtKeychain, nlohmann/json and tl::expected.")
                .arg(QCoreApplication::applicationVersion(), QLatin1StringView(qVersion()))
            + u"\n\n"_s + attributionFor(sources));
}

} // namespace lorewright
