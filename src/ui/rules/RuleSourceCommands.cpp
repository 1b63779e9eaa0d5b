#include "ui/rules/RuleSourceCommands.h"

#include "ui_SrdDialog.h"

#include "core/Files.h"
#include "core/Unicode.h"
#include "services/rules/RuleEditing.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Painting.h"

#include <QDir>

namespace lorewright {

namespace {

using Kind = RuleSource::Kind;

constexpr auto installTopic = "rules"_L1;

} // namespace

RuleSourceCommands::RuleSourceCommands(Workspace &workspace, const RuleShelves &shelves, QWidget &page)
    : m_workspace(workspace)
    , m_shelves(shelves)
    , m_page(page)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("rules.install", this, &RuleSourceCommands::offerSrd);
    actions.handle("rules.uninstall", this, &RuleSourceCommands::uninstallSrd);
    actions.handle("rules.import", this, [this] {
        const PathRequest request = {.title = tr("Import a Pack of Rules"),
                                     .filter =
                                         tr("Packs of rules (*.json *.md *.markdown *.txt);;All files (*)"),
                                     .place = u"rules"_s};
        for (const QString &path : m_workspace.prompts.chooseFiles(&m_page, request))
            importPack(path);
    });
    actions.action("rules.export")->setMenu(&m_packs);
    connect(&m_packs, &QMenu::aboutToShow, this, &RuleSourceCommands::listPacks);
}

void RuleSourceCommands::updateActions()
{
    const RuleCatalogue &catalogue = m_shelves.catalogue();
    m_workspace.actions.setEnabled({"rules.uninstall"},
                                   catalogue.has(Kind::Srd2014) || catalogue.has(Kind::Srd2024));
    m_workspace.actions.setEnabled({"rules.export"}, catalogue.has(Kind::Pack));
}

void RuleSourceCommands::showMenu(const RuleSource &source, const QPoint &globalPlace)
{
    auto *menu = new QMenu(&m_page);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (source.isOwn()) {
        menu->addAction(tr("&Export the Pack…"), this, [this, source] { exportPack(source); });
        menu->addAction(tr("&Delete the Pack"), this, [this, source] { deletePack(source); });
    } else {
        m_workspace.actions.fill(menu, {"rules.install", "rules.uninstall"});
    }
    menu->popup(globalPlace);
}

void RuleSourceCommands::deletePack(const RuleSource &pack)
{
    QList<RuleId> rows;
    std::ranges::transform(m_workspace.shown(m_workspace.library().rules().of(pack)),
                           std::back_inserter(rows), &StoredRule::row);
    m_workspace.write(
        rows.size(), this, [rows](Library &library) { return RuleEditing(library).remove(rows); },
        [this, pack] {
            m_workspace.offerUndo(tr("Deleted the rules of “%1”.").arg(unicode::excerpt(pack.label())));
        });
}

void RuleSourceCommands::offerSrd()
{
    auto *dialog = new QDialog(&m_page);
    dialog->setObjectName("srdDialog");
    Ui::SrdDialog ui;
    ui.setupUi(dialog);
    setUpDialog(dialog, ui.buttons, tr("Download and Install"));
    const SrdRelease release = SrdDownload().release();
    qint64 size = 0;
    for (const SrdRelease::File &file : release.files)
        size += file.size;
    ui.srdIntroduction->setText(
        tr("This downloads %1 from %2: the SRD’s spells, monsters, items, class features and rules of 2014, "
           "but no class or race tables. They take the quick reference’s place in this library, and your own "
           "rules stay. The conditions, items and features of 2024 come too, switched off.")
            .arg(QLocale().formattedDataSize(size, 1, QLocale::DataSizeSIFormat), release.address.host()));
    ui.srdAttribution->setPlainText(attributionFor({{Kind::Srd2014}, {Kind::Srd2024}}));
    connect(ui.buttons, &QDialogButtonBox::accepted, this, [this, dialog] {
        dialog->accept();
        installSrd(std::make_shared<SrdDownload>());
    });
    connect(ui.srdFolderButton, &QPushButton::clicked, this, [this, dialog] {
        dialog->accept();
        installFromFolder();
    });
    dialog->open();
}

void RuleSourceCommands::installFromFolder()
{
    if (const QString path =
            m_workspace.prompts.choosePath(&m_page, PathRequest::folder(tr("A Copy of the 5e-database")));
        !path.isEmpty())
        installSrd(std::make_shared<SrdFolder>(path));
}

void RuleSourceCommands::installSrd(const std::shared_ptr<RuleImporter> &importer)
{
    Notices &notices = m_workspace.notices;
    notices.dismissProblem(installTopic);
    const JobHandle job;
    const Notices::Task task = notices.startTask(tr("Installing the SRD"), job);
    m_workspace.session->runJob(
        this,
        [importer](Library &library, const Progress &progress) {
            return RuleEditing(library).install(*importer, progress);
        },
        [this, &notices, task, importer](const Result<RuleEditing::Installed> &installed) {
            task.finish();
            if (installed) {
                notices.showToast({tr("Installed. %1").arg(installed->message)});
                if (!installed->notes.isEmpty())
                    notices.showProblem({installed->notes.join(u' ')}, installTopic);
            } else if (installed.error().kind != ErrorKind::Cancelled) {
                notices.showProblem({tr("Nothing was installed. %1").arg(installed.error().message),
                                     {{tr("Try again"), [this, importer] { installSrd(importer); }},
                                      {tr("Install from a folder…"), [this] { installFromFolder(); }}}},
                                    installTopic);
            }
        },
        job, task.report);
}

void RuleSourceCommands::uninstallSrd()
{
    if (!m_workspace.prompts.confirm(
            &m_page, tr("Remove the full SRD from this library? To get it back, you install it again."),
            tr("Remove It")))
        return;
    m_workspace.runTask(
        tr("Removing the SRD"), this,
        [](Library &library, const Progress &) { return RuleEditing(library).uninstallSrd(); },
        [this] { m_workspace.notices.showToast({tr("The quick reference is back.")}); });
}

void RuleSourceCommands::importPack(const QString &path)
{
    m_workspace.runTask(
        tr("Importing rules"), this,
        [path](Library &library, const Progress &progress) {
            return RuleEditing(library).install(PackFile(path), progress);
        },
        [this, before = m_workspace.library().rules().revision().value_or(0)](
            const RuleEditing::Installed &installed) {
            emit packImported();
            if (m_workspace.library().rules().revision() == before)
                m_workspace.notices.showToast({tr("The library has all of these rules already.")});
            else
                m_workspace.offerUndo(tr("Imported. %1").arg(installed.message));
        });
}

void RuleSourceCommands::listPacks()
{
    m_packs.clear();
    for (const RuleCatalogue::Source &each : m_shelves.catalogue().sources()) {
        if (each.source.isOwn())
            m_packs.addAction(plainMenuText(unicode::excerpt(each.source.label())) + u'…', this,
                              [this, pack = each.source] { exportPack(pack); });
    }
}

void RuleSourceCommands::exportPack(const RuleSource &pack)
{
    const QString path = m_workspace.prompts.choosePath(
        &m_page, {PathRequest::Kind::SaveFile, tr("Export a Pack of Rules"), tr("Packs of rules (*.json)"),
                  u"json"_s, safeFileName(pack.label()), u"rules"_s});
    if (path.isEmpty())
        return;
    m_workspace.runTask(
        tr("Exporting rules"), this,
        [pack, path](const Library &library, const Progress &) {
            return RuleEditing::exportPack(library, pack, path);
        },
        [this, path](qsizetype count) {
            m_workspace.notices.showToast(
                {tr("Exported %Ln rule(s) to %1.", nullptr, int(count)).arg(QDir::toNativeSeparators(path))});
        });
}

} // namespace lorewright
