#include "ui/shell/Help.h"

#include "rules/srd/SrdRelease.h"
#include "ui/shell/TextDialog.h"

#include <QAction>
#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Help)
};

} // namespace

void showShortcuts(QWidget *parent, const ActionRegistry &actions)
{
    QStringList lines;
    for (const QAction *action : actions.all()) {
        if (!action->shortcut().isEmpty())
            lines.append(action->shortcut().toString(QKeySequence::NativeText) + u'\t' + action->iconText());
    }
    showTextDialog(parent, Text::tr("Keyboard Shortcuts"), lines.join(u'\n'));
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
