#include "ui/books/BookCommands.h"

#include "core/Files.h"
#include "formats/BookFiles.h"
#include "services/BookEditing.h"
#include "services/SampleWorld.h"
#include "services/Transfer.h"
#include "ui/books/BookSettingsDialog.h"
#include "ui/shell/TextDialog.h"

#include <QDir>

namespace lorewright {

namespace {

constexpr auto transferTopic = "transfer"_L1;

QStringList linesOf(const Report &report)
{
    QStringList lines;
    for (const ReportItem &item : report)
        lines.append(u"  • "_s + item.message);
    return lines;
}

} // namespace

BookCommands::BookCommands(Workspace &workspace, BookNavigator &navigator, const BookListModel &books)
    : m_workspace(workspace)
    , m_navigator(navigator)
    , m_books(books)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("book.new", this, &BookCommands::create);
    actions.handle("book.duplicate", this, &BookCommands::duplicate);
    actions.handle("book.toggle", this, &BookCommands::toggle);
    actions.handle("book.delete", this, &BookCommands::remove);
    actions.handle("book.settings", this, &BookCommands::editSettings);
    actions.handle("help.sample", this, &BookCommands::addSample);
    actions.handle("file.export", this, &BookCommands::exportBook);
    actions.handle("file.import", this,
                   [this] { importFiles(m_workspace.prompts.filesToImport(&m_navigator)); });
    connect(&navigator, &BookNavigator::choiceChanged, this, &BookCommands::updateActions);
    connect(&books, &BookListModel::dataChanged, this, &BookCommands::updateActions);
    connect(&books, &BookListModel::modelReset, this, &BookCommands::updateActions);
    updateActions();
}

BookSummary BookCommands::openBook() const
{
    return m_books.bookAt(m_books.indexOf(m_navigator.openBook()));
}

void BookCommands::updateActions()
{
    const BookSummary book = openBook();
    const ActionRegistry &actions = m_workspace.actions;
    actions.setEnabled(
        {"book.rename", "book.duplicate", "book.toggle", "book.settings", "book.delete", "file.export"},
        book.id.isValid());
    actions.setEnabled({"book.next", "book.previous"}, m_books.rowCount() > 0);
    actions.action("book.toggle")->setText(book.enabled ? tr("Switch Book O&ff") : tr("Switch Book &On"));
}

void BookCommands::create()
{
    m_workspace.write(
        1, this, [](Library &library) { return BookEditing(library).create(); },
        [this](BookId book) {
            m_navigator.open(book);
            m_navigator.startRenaming();
        });
}

void BookCommands::duplicate()
{
    m_workspace.runTask(
        tr("Copying the book…"), this,
        [id = openBook().id](Library &library, const Progress &progress) {
            return BookEditing(library).duplicate(id, progress);
        },
        [this](BookId copy) { m_navigator.open(copy); });
}

void BookCommands::toggle()
{
    m_workspace.write(
        1, this,
        [book = openBook()](Library &library) {
            return BookEditing(library).update(book.id, {.enabled = !book.enabled});
        },
        [] {});
}

void BookCommands::remove()
{
    const BookSummary book = openBook();
    m_workspace.write(
        1, this, [id = book.id](Library &library) { return BookEditing(library).remove(id); },
        [this, name = book.name] { m_workspace.offerUndo(tr("Moved “%1” to Deleted books.").arg(name)); });
}

void BookCommands::editSettings()
{
    if (const StoredBook book = m_workspace.shown(m_workspace.library().books().get(openBook().id));
        book.info.id.isValid())
        (new BookSettingsDialog(m_workspace, book.info, &m_navigator))->open();
}

void BookCommands::addSample()
{
    m_workspace.bench.flush();
    m_workspace.write(1, this, addSampleWorld, [this](BookId book) {
        m_workspace.bench.reload();
        m_navigator.open(book);
        m_workspace.actions.action("entry.list")->trigger();
    });
}

Notice::Choice BookCommands::showReport(const QString &title, const QStringList &lines) const
{
    return {tr("Show report"),
            [parent = &m_navigator, title, lines] { showTextDialog(parent, title, lines.join(u'\n')); }};
}

void BookCommands::importFiles(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    m_workspace.runTask(
        tr("Importing…"), this,
        [paths](Library &library, const Progress &progress) -> Result<QList<FileImport>> {
            return Transfer(library).importPaths(paths, progress);
        },
        [this](const QList<FileImport> &files) { reportImport(files); });
}

void BookCommands::reportImport(const QList<FileImport> &files)
{
    m_workspace.notices.dismissProblem(transferTopic);
    if (files.isEmpty()) {
        m_workspace.notices.showToast({tr("The import was cancelled.")});
        return;
    }
    QStringList lines;
    int failed = 0;
    int repairs = 0;
    BookId newest;
    for (const FileImport &file : files) {
        lines += file.error ? file.summary()
                            : u"%1: %2"_s.arg(QDir::toNativeSeparators(file.path), file.summary());
        lines += linesOf(file.report) << QString();
        failed += int(file.error.has_value());
        repairs += int(file.report.size());
        newest = file.error ? newest : file.book;
    }
    if (newest.isValid())
        m_navigator.open(newest);

    QStringList summary = {files.size() == 1
                               ? files.first().summary()
                               : tr("Imported %n book(s).", nullptr, int(files.size()) - failed)};
    if (failed > 0 && files.size() > 1)
        summary += tr("%n file(s) could not be read.", nullptr, failed);
    if (repairs > 0)
        summary += tr("%n thing(s) had to be repaired.", nullptr, repairs);

    Notice notice = {summary.join(u' ')};
    if (files.size() > 1 || repairs > 0)
        notice.choices = {showReport(tr("Import Report"), lines)};
    if (failed > 0 || repairs > 0)
        m_workspace.notices.showProblem(notice, transferTopic);
    else if (files.size() == 1)
        m_workspace.offerUndo(notice.text);
    else
        m_workspace.notices.showToast(notice);
}

void BookCommands::exportBook()
{
    const BookSummary book = openBook();
    const QString path = m_workspace.prompts.fileToExport(&m_navigator, safeFileName(book.name));
    if (path.isEmpty())
        return;
    // It queues up with the writes, so that the file has every edit made so far.
    m_workspace.write(
        book.entryCount, this,
        [id = book.id, path](Library &library) {
            return Transfer(library).exportBook(id, path, defaultBookFormat());
        },
        [this, path](const FileExport &written) {
            const QString text = tr("Exported %n entries to %1.", nullptr, int(written.entries))
                                     .arg(QDir::toNativeSeparators(path));
            m_workspace.notices.dismissProblem(transferTopic);
            if (written.report.isEmpty()) {
                m_workspace.notices.showToast({text});
                return;
            }
            m_workspace.notices.showProblem(
                {tr("%1 Other tools will treat %n thing(s) differently.", nullptr, int(written.report.size()))
                     .arg(text),
                 {showReport(tr("Export Report"), linesOf(written.report))}},
                transferTopic);
        });
}

} // namespace lorewright
