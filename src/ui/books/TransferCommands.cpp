#include "ui/books/TransferCommands.h"

#include "ui/transfer/ExportDialog.h"
#include "ui/transfer/ImportDialog.h"
#include "ui/transfer/ReportView.h"

#include <QDir>

namespace lorewright {

namespace {

using Outcome = FileImport::Outcome;

constexpr auto topic = "transfer"_L1;

ReportSection sectionOf(const FileImport &file)
{
    const QString name = QDir(file.path).dirName();
    if (file.error)
        return {TransferCommands::tr("%1 could not be imported").arg(name), {file.summary()}, true};
    if (file.outcome == Outcome::PassedOver)
        return {TransferCommands::tr("Passed over: %1").arg(name), {file.summary()}};
    return ReportSection::of(u"%1: %2"_s.arg(name, file.summary()), file.report);
}

struct ImportTally {
    explicit ImportTally(const QList<FileImport> &files)
    {
        for (const FileImport &file : files) {
            imported += int(file.changedLibrary());
            entries += int(file.entries);
            failed += int(file.error.has_value());
            passedOver += int(file.outcome == Outcome::PassedOver);
            notes += file.changedLibrary() ? int(file.report.size()) : 0;
            if (file.outcome == Outcome::Repeat)
                repeats.append(file.path);
            if (file.book.isValid() && (file.changedLibrary() || imported == 0))
                toOpen = file.book;
        }
    }

    QStringList sentences() const
    {
        QStringList all = {TransferCommands::tr("Imported %Ln file(s) with %1.", nullptr, imported)
                               .arg(TransferCommands::tr("%Ln entries", nullptr, entries))};
        if (!repeats.isEmpty())
            all += TransferCommands::tr("%Ln file(s) held nothing new.", nullptr, int(repeats.size()));
        if (failed > 0)
            all += TransferCommands::tr("%Ln file(s) could not be read.", nullptr, failed);
        if (passedOver > 0)
            all += TransferCommands::tr("Passed over %Ln other thing(s).", nullptr, passedOver);
        return all;
    }

    int imported = 0;
    int entries = 0;
    int failed = 0;
    int passedOver = 0;
    int notes = 0;
    QStringList repeats;
    BookId toOpen;
};

} // namespace

TransferCommands::TransferCommands(Workspace &workspace, BookNavigator &navigator)
    : m_workspace(workspace)
    , m_navigator(navigator)
{
    workspace.actions.handle("file.export", this, &TransferCommands::exportBook);
    workspace.actions.handle("file.import", this,
                             [this] { askHowToImport(m_workspace.prompts.filesToImport(&m_navigator)); });
    workspace.actions.handle("file.importFolder", this, [this] {
        askHowToImport(
            {m_workspace.prompts.choosePath(&m_navigator, PathRequest::folder(tr("Import Folder")))});
    });
}

void TransferCommands::importFiles(const QStringList &paths)
{
    if (!paths.isEmpty())
        runImport(paths, {.skipsRepeats = true});
}

void TransferCommands::askHowToImport(const QStringList &paths)
{
    if (paths.value(0).isEmpty())
        return;
    auto *dialog = new ImportDialog(paths, m_navigator.openSummary(), m_workspace.prompts, &m_navigator);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { runImport(dialog->paths(), dialog->options()); });
    dialog->open();
}

void TransferCommands::runImport(const QStringList &paths, const ImportOptions &options)
{
    using Done = std::pair<QList<FileImport>, bool>;
    m_workspace.runTask(
        tr("Importing…"), this,
        [paths, options](Library &library, const Progress &progress) -> Result<Done> {
            return Done{Transfer(library).importFiles(paths, options, progress), progress.isCancelled()};
        },
        [this, options, typedSince = m_workspace.watchTyping()](const Done &done) {
            reportImport(done.first, options, done.second, typedSince());
        });
}

void TransferCommands::reportImport(QList<FileImport> files, const ImportOptions &options, bool cancelled,
                                    bool authorIsTyping)
{
    const ImportTally tally(files);
    QStringList summary = files.size() == 1 ? QStringList{files.first().summary()} : tally.sentences();
    if (tally.notes == 1 && files.size() == 1)
        summary += files.first().report.first().message;
    else if (tally.notes > 0)
        summary += tr("The report has %Ln repair(s) or note(s).", nullptr, tally.notes);
    if (cancelled && files.isEmpty())
        summary = {tr("The import was cancelled, and nothing was added.")};
    else if (cancelled)
        summary += tr("The rest was cancelled.");

    Notice notice = {summary.join(u' ')};
    if (files.size() > 1 || tally.notes > 0) {
        std::stable_partition(files.begin(), files.end(),
                              [](const FileImport &file) { return file.error.has_value(); });
        QList<ReportSection> sections;
        std::ranges::transform(files, std::back_inserter(sections), sectionOf);
        notice.choices.append({tr("Show report"), [parent = &m_navigator, text = notice.text, sections] {
                                   showReportDialog(parent, tr("Import Report"), text, sections);
                               }});
    }
    if (!tally.repeats.isEmpty()) {
        notice.choices.append({tr("Import anyway"), [this, paths = tally.repeats, options] {
                                   runImport(paths, {options.name, options.into, options.stripHtml, false});
                               }});
    }
    if (tally.toOpen.isValid() && authorIsTyping)
        notice.choices.append({tr("Open"), [this, book = tally.toOpen] { m_navigator.open(book); }});
    else if (tally.toOpen.isValid())
        m_navigator.open(tally.toOpen);

    m_workspace.notices.dismissProblem(topic);
    if (tally.failed > 0 || tally.notes > 0 || tally.passedOver > 0 || !tally.repeats.isEmpty())
        m_workspace.notices.showProblem(notice, topic);
    else if (files.size() == 1 && !authorIsTyping)
        m_workspace.offerUndo(notice.text);
    else
        m_workspace.notices.showToast(notice);
}

void TransferCommands::exportBook()
{
    m_workspace.draft.commit();
    const BookSummary book = m_navigator.openSummary();
    auto *dialog = new ExportDialog(m_workspace, book, &m_navigator);
    connect(
        dialog, &ExportDialog::chosen, this,
        [this, id = book.id](const QString &path, const BookFormat *format, const ExportOptions &options) {
            m_workspace.runTask(
                tr("Exporting…"), this,
                [id, path, format, options](Library &library, const Progress &progress) {
                    return Transfer(library).exportBook(id, path, *format, progress, options);
                },
                [this, path](const FileExport &written) {
                    m_workspace.notices.dismissProblem({});
                    m_workspace.notices.showToast(
                        {tr("Exported %Ln entries to %1.", nullptr, int(written.entries))
                             .arg(QDir::toNativeSeparators(path))});
                });
        });
    dialog->open();
}

} // namespace lorewright
