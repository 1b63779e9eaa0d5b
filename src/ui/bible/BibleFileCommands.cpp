#include "ui/bible/BibleFileCommands.h"

#include "core/Files.h"
#include "ui/bible/WebPageDialog.h"
#include "ui/transfer/ReportView.h"

#include <QDir>

namespace lorewright {

namespace {

constexpr auto topic = "bible files"_L1;

StepId lastStepOf(const Library &library)
{
    return library.log().steps(1).value_or(QList<Step>()).value(0).id;
}

} // namespace

BibleFileCommands::BibleFileCommands(Workspace &workspace, QWidget &page)
    : m_workspace(workspace)
    , m_page(page)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("bible.import", this, [this] {
        if (const QString path = m_workspace.prompts.choosePath(
                &m_page, PathRequest::folder(tr("The Folder of a NovelRAG Project")));
            !path.isEmpty())
            importProject(path);
    });
    actions.handle("bible.importManuscript", this, [this] {
        const PathRequest request = {.title = tr("Import a Manuscript"),
                                     .filter = tr("Markdown and text (*.md *.markdown *.txt);;All files (*)"),
                                     .place = u"manuscript"_s};
        if (const QString path = m_workspace.prompts.choosePath(&m_page, request); !path.isEmpty())
            importManuscript(path);
    });
    actions.handle("bible.export", this, &BibleFileCommands::exportProject);
    actions.handle("bible.exportPage", this,
                   [this] { exportPage({}, QFileInfo(m_workspace.library().path()).completeBaseName()); });
    actions.handle("resource.exportPage", this, [this] {
        const ResourceUri uri = m_workspace.resourceDraft.element().value_or(DirectiveElement()).uri;
        exportPage(uri, m_workspace.shown(m_workspace.library().resources().publicName(uri)));
    });
}

void BibleFileCommands::importProject(const QString &path, const BibleImportOptions &options)
{
    runImport(
        [path, options](Library &library, const Progress &progress) {
            return BibleTransfer(library).importProject(path, options, progress);
        },
        [this, path, options](const BibleImport &stopped) {
            const bool isClash = stopped.obstacle == BibleImport::Obstacle::Replaces;
            const BibleImportOptions allowed = {options.readsOutside || !isClash,
                                                options.replaces || isClash};
            m_workspace.notices.showProblem(
                {tr("%1 Nothing was imported.").arg(stopped.message),
                 {{isClash ? tr("Replace mine with the project’s") : tr("Read outside the folder"),
                   [this, path, allowed] { importProject(path, allowed); }}}},
                topic);
        });
}

void BibleFileCommands::importManuscript(const QString &path)
{
    runImport([path](Library &library, const Progress &progress) {
        return BibleTransfer(library).importManuscript(path, BibleTransfer::outline, progress);
    });
}

void BibleFileCommands::runImport(const Import &import,
                                  const std::function<void(const BibleImport &)> &onObstacle)
{
    struct Outcome {
        BibleImport done;
        std::optional<StepId> step; ///< None if it changed nothing.
    };
    m_workspace.runTask(
        tr("Importing…"), this,
        [import](Library &library, const Progress &progress) -> Result<Outcome> {
            const StepId before = lastStepOf(library);
            LW_TRY(const BibleImport done, import(library, progress));
            const StepId after = lastStepOf(library);
            return Outcome{done, after == before ? std::nullopt : std::optional(after)};
        },
        [this, onObstacle, typedSince = m_workspace.watchTyping()](const Outcome &outcome) {
            const auto &[done, step] = outcome;
            if (done.obstacle != BibleImport::Obstacle::None && onObstacle)
                return onObstacle(done);
            if (!typedSince())
                emit m_workspace.navigation.resourceWanted(done.first);
            // Otherwise Undo would take back something else.
            report(step ? done.message : tr("The bible has all of this already, so nothing changed."),
                   done.notes, !typedSince() && step == lastStepOf(m_workspace.library()));
        });
}

void BibleFileCommands::exportProject()
{
    const QString folder = m_workspace.prompts.choosePath(
        &m_page, PathRequest::folder(tr("The Folder for the NovelRAG Project")));
    if (folder.isEmpty()
        || (novelrag::isProject(folder)
            && !m_workspace.prompts.confirm(
                &m_page,
                tr("%1 holds a project. Its aspects and resources will be written over.")
                    .arg(QDir::toNativeSeparators(folder)),
                tr("Write Over Them"))))
        return;
    m_workspace.runTask(
        tr("Exporting…"), this,
        [folder](Library &library, const Progress &progress) {
            return BibleTransfer(library).exportProject(folder, {.replacesOther = true}, progress);
        },
        [this, folder](const BibleTransfer::Exported &done) {
            report(tr("Exported %Ln resource(s), secrets included, to %1.", nullptr, int(done.resources))
                       .arg(QDir::toNativeSeparators(folder)),
                   done.notes);
        });
}

void BibleFileCommands::exportPage(const ResourceUri &scope, const QString &name)
{
    auto *dialog = new WebPageDialog({scope, name},
                                     m_workspace.shown(m_workspace.library().resources().aspects()), &m_page);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { writePage(dialog->options()); });
    dialog->open();
}

void BibleFileCommands::writePage(const PageOptions &options)
{
    const QString path = m_workspace.prompts.choosePath(
        &m_page, {PathRequest::Kind::SaveFile, tr("Export as a Web Page"), tr("Web pages (*.html)"),
                  u"html"_s, safeFileName(options.title)});
    if (path.isEmpty())
        return;
    m_workspace.runTask(
        tr("Exporting…"), this,
        [path, options](Library &library, const Progress &) {
            return BibleTransfer(library).exportPage(path, options);
        },
        [this, path](const BibleTransfer::Exported &done) {
            report(tr("Exported %Ln resource(s), without secrets, to %1.", nullptr, int(done.resources))
                       .arg(QDir::toNativeSeparators(path)),
                   {});
        });
}

void BibleFileCommands::report(const QString &sentence, const QStringList &notes, bool offersUndo)
{
    m_workspace.notices.dismissProblem({});
    m_workspace.notices.dismissProblem(topic);
    if (notes.isEmpty() && offersUndo) {
        m_workspace.offerUndo(sentence);
    } else if (notes.isEmpty()) {
        m_workspace.notices.showToast({sentence});
    } else if (notes.size() <= 2) {
        m_workspace.notices.showProblem({(QStringList{sentence} + notes).join(u' ')}, topic);
    } else {
        const auto show = [this, sentence, notes] {
            showReportDialog(&m_page, tr("Report"), sentence, {{tr("Notes"), notes}});
        };
        m_workspace.notices.showProblem(
            {tr("%1 The report has %Ln note(s).", nullptr, int(notes.size())).arg(sentence),
             {{tr("Show report"), show}}},
            topic);
    }
}

} // namespace lorewright
