#include "ui/books/BenchFileCommands.h"

#include "core/Files.h"
#include "formats/ChatFile.h"
#include "formats/mapping/LossTally.h"
#include "ui/transfer/ReportView.h"

#include <QDir>

namespace lorewright {

namespace {

constexpr auto topic = "bench file"_L1;

Result<BenchFile> readSettings(const QString &path)
{
    LW_TRY(InstalledSettings settings, InstalledSettings::read(path));
    return BenchFile{.settings = std::move(settings)};
}

PathRequest chatRequest(PathRequest::Kind kind, const QString &title, const QString &name = {})
{
    return {kind, title, BenchFileCommands::tr("SillyTavern chats (*.jsonl);;All files (*)"), u"jsonl"_s,
            name};
}

/// Those of the named books that the installation has a file for.
QStringList filesOf(const QStringList &names, const InstalledSettings &settings)
{
    QStringList paths;
    for (const QFileInfo &file :
         settings.worldsFolder.isEmpty()
             ? QFileInfoList()
             : QDir(settings.worldsFolder).entryInfoList({u"*.json"_s}, QDir::Files)) {
        if (names.contains(file.completeBaseName()))
            paths.append(file.filePath());
    }
    return paths;
}

} // namespace

BenchFileCommands::BenchFileCommands(Workspace &workspace, BookNavigator &navigator)
    : m_workspace(workspace)
    , m_navigator(navigator)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("bench.loadChat", this, [this] {
        ask(chatRequest(PathRequest::Kind::OpenFile, tr("Load Chat")), BenchFile::read);
    });
    actions.handle("bench.loadSettings", this, [this] {
        ask({PathRequest::Kind::OpenFile,
             tr("Load settings.json, From SillyTavern’s data/default-user"),
             tr("SillyTavern’s settings (settings*.json);;All files (*)"),
             u"json"_s,
             {},
             u"installation"_s},
            readSettings);
    });
    actions.handle("bench.saveChat", this, &BenchFileCommands::saveChat);
}

void BenchFileCommands::ask(const PathRequest &request, Result<BenchFile> (*read)(const QString &))
{
    if (const QString path = m_workspace.prompts.choosePath(&m_navigator, request); !path.isEmpty())
        load(path, read);
}

void BenchFileCommands::load(const QString &path)
{
    load(path, BenchFile::read);
}

void BenchFileCommands::load(const QString &path, Result<BenchFile> (*read)(const QString &))
{
    m_workspace.runTask(
        tr("Loading…"), this,
        [path, read](Library &, const Progress &progress) -> Result<BenchFile> {
            LW_TRY(BenchFile file, read(path));
            LW_CHECK(progress.advance(1, 1));
            return file;
        },
        [this](const BenchFile &file) { apply(file); });
}

void BenchFileCommands::apply(const BenchFile &file)
{
    const Bench before = m_workspace.bench.bench();
    Bench bench = before;
    const QStringList missing = file.applyTo(bench, m_workspace.library());
    // The books are scanned together only while one of them is open.
    if (const BookId open = m_navigator.openBook();
        open.isValid() && bench.books != before.books && !bench.books.contains(open))
        bench.books.append(open);
    m_workspace.bench.setBench(bench);

    const SillyTavernSettings &scan = bench.settings.sillyTavern;
    m_workspace.offerBenchBack(
        file.chat ? tr("Loaded a chat of %Ln message(s).", nullptr, int(file.chat->lines.size()))
                  : tr("The test bench scans as your SillyTavern does: %Ln message(s) deep, with a budget of "
                       "%L1 tokens.",
                       nullptr, scan.scanDepth)
                        .arg(scan.budget()),
        before);

    const Report &report = file.chat ? file.chat->report : file.settings->report;
    QStringList problems;
    Notice notice;
    if (!missing.isEmpty())
        problems += tr("SillyTavern also uses books that this library lacks: %1.").arg(shortList(missing));
    if (const QStringList paths = file.settings ? filesOf(missing, *file.settings) : QStringList();
        !paths.isEmpty())
        notice.choices.append(
            {tr("Add them as linked books"), [this, file, paths] { linkMissingBooks(file, paths); }});
    if (!report.isEmpty()) {
        problems += tr("%Ln thing(s) in the file could not be read as written.", nullptr, int(report.size()));
        notice.choices.append({tr("Show report"), [parent = &m_navigator, report, text = problems.last()] {
                                   showReportDialog(parent, tr("Report"), text,
                                                    {ReportSection::of(tr("Repairs"), report)});
                               }});
    }
    notice.text = problems.join(u' ');
    m_workspace.notices.dismissProblem({});
    m_workspace.notices.dismissProblem(topic);
    if (!problems.isEmpty())
        m_workspace.notices.showProblem(notice, topic);
}

void BenchFileCommands::linkMissingBooks(const BenchFile &file, const QStringList &paths)
{
    const Notices::Task task = m_workspace.notices.startUninterruptibleTask(tr("Adding linked books…"));
    m_workspace.links.run(
        this,
        [paths](Library &library) -> Result<> {
            for (const QString &path : paths)
                LW_CHECK(Linking(library).addLinkedBook(path, {}, false));
            return {};
        },
        [this, task, file](const Result<> &added) {
            task.finish();
            apply(file);
            if (!added)
                m_workspace.notices.showError(added.error());
        });
}

void BenchFileCommands::saveChat()
{
    const Bench &bench = m_workspace.bench.bench();
    const ChatLog log = ChatLog::of(bench.turn.chat, bench.participants);
    const QString path =
        m_workspace.prompts.choosePath(&m_navigator, chatRequest(PathRequest::Kind::SaveFile, tr("Save Chat"),
                                                                 safeFileName(log.characterName)));
    if (path.isEmpty())
        return;
    m_workspace.runTask(
        tr("Saving the chat…"), this,
        [log, path](Library &, const Progress &) { return writeChatFile(log, path); },
        [this, path] {
            m_workspace.notices.showToast({tr("Saved the chat to %1.").arg(QDir::toNativeSeparators(path))});
        });
}

} // namespace lorewright
