#include "ui/books/TransferCommands.h"

#include "core/Files.h"
#include "formats/BookFiles.h"
#include "services/Transfer.h"
#include "ui/shell/TextDialog.h"

#include <QDir>

namespace lorewright {

namespace {

constexpr auto topic = "transfer"_L1;

QStringList linesOf(const Report &report)
{
    QStringList lines;
    for (const ReportItem &item : report)
        lines.append(u"     • "_s + item.message);
    return lines;
}

QStringList linesOf(const FileImport &file)
{
    if (file.error)
        return {u"✗ "_s + file.summary(), QString()};
    return QStringList{u"✓ %1: %2"_s.arg(QFileInfo(file.path).fileName(), file.summary())}
               + linesOf(file.report)
           << QString();
}

} // namespace

TransferCommands::TransferCommands(Workspace &workspace, BookNavigator &navigator)
    : m_workspace(workspace)
    , m_navigator(navigator)
{
    workspace.actions.handle("file.export", this, &TransferCommands::exportBook);
    workspace.actions.handle("file.import", this,
                             [this] { importFiles(m_workspace.prompts.filesToImport(&m_navigator)); });
}

Notice::Choice TransferCommands::showReport(const QString &title, const QStringList &lines) const
{
    return {tr("Show report"),
            [parent = &m_navigator, title, lines] { showTextDialog(parent, title, lines.join(u'\n')); }};
}

void TransferCommands::importFiles(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    using Outcome = std::pair<QList<FileImport>, bool>;
    m_workspace.runTask(
        tr("Importing…"), this,
        [paths](Library &library, const Progress &progress) -> Result<Outcome> {
            return Outcome{Transfer(library).importPaths(paths, progress), progress.isCancelled()};
        },
        [this, typedSince = m_workspace.watchTyping()](const Outcome &outcome) {
            reportImport(outcome.first, outcome.second, typedSince());
        });
}

void TransferCommands::reportImport(QList<FileImport> files, bool cancelled, bool authorIsTyping)
{
    const auto failed =
        int(std::stable_partition(files.begin(), files.end(),
                                  [](const FileImport &file) { return file.error.has_value(); })
            - files.begin());
    QStringList lines;
    int repairs = 0;
    for (const FileImport &file : std::as_const(files)) {
        lines += linesOf(file);
        repairs += int(file.report.size());
    }

    QStringList summary = {files.size() == 1
                               ? files.first().summary()
                               : tr("Imported %n book(s).", nullptr, int(files.size()) - failed)};
    if (failed > 0 && files.size() > 1)
        summary += tr("%n file(s) could not be read.", nullptr, failed);
    if (repairs > 0)
        summary += tr("%n thing(s) had to be repaired.", nullptr, repairs);
    if (cancelled && files.isEmpty())
        summary = {tr("The import was cancelled, and nothing was added.")};
    else if (cancelled)
        summary += tr("The rest was cancelled.");
    Notice notice = {summary.join(u' ')};
    if (files.size() > 1 || repairs > 0)
        notice.choices.append(showReport(tr("Import Report"), lines));

    const BookId newest = files.value(files.size() - 1).book;
    if (newest.isValid() && authorIsTyping)
        notice.choices.append({tr("Open"), [this, newest] { m_navigator.open(newest); }});
    else if (newest.isValid())
        m_navigator.open(newest);

    m_workspace.notices.dismissProblem(topic);
    if (failed > 0 || repairs > 0)
        m_workspace.notices.showProblem(notice, topic);
    else if (files.size() == 1 && !authorIsTyping)
        m_workspace.offerUndo(notice.text);
    else
        m_workspace.notices.showToast(notice);
}

void TransferCommands::exportBook()
{
    const BookSummary book = m_navigator.openSummary();
    const QString path = m_workspace.prompts.fileToExport(&m_navigator, safeFileName(book.name));
    if (path.isEmpty())
        return;
    m_workspace.runTask(
        tr("Exporting…"), this,
        [id = book.id, path](Library &library, const Progress &progress) {
            return Transfer(library).exportBook(id, path, defaultBookFormat(), progress);
        },
        [this, path](const FileExport &written) { reportExport(path, written); });
}

void TransferCommands::reportExport(const QString &path, const FileExport &written)
{
    const QString text =
        tr("Exported %Ln entries to %1.", nullptr, int(written.entries)).arg(QDir::toNativeSeparators(path));
    m_workspace.notices.dismissProblem(topic);
    if (written.report.isEmpty()) {
        m_workspace.notices.showToast({text});
        return;
    }
    m_workspace.notices.showProblem(
        {text + u' '
             + tr("Other tools will treat %n thing(s) differently.", nullptr, int(written.report.size())),
         {showReport(tr("Export Report"), linesOf(written.report))}},
        topic);
}

} // namespace lorewright
