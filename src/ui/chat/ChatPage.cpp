#include "ui/chat/ChatPage.h"

#include "core/Files.h"
#include "core/Literals.h"
#include "lore/tokens/Tokenizer.h"
#include "services/chat/ChatService.h"
#include "ui/chat/ModelDialog.h"
#include "ui/shell/Workspace.h"
#include "ui/transfer/ReportView.h"

#include <QDir>
#include <QSettings>
#include <QShowEvent>

namespace lorewright {

namespace {

constexpr auto columnsKey = "chat/columns";

PathRequest logRequest(PathRequest::Kind kind, const QString &title, const QString &name = {})
{
    return {kind, title, ChatPage::tr("SillyTavern chats (*.jsonl);;All files (*)"), u"jsonl"_s, name};
}

} // namespace

ChatPage::ChatPage(Workspace &workspace, QWidget *parent)
    : QSplitter(parent)
    , m_workspace(workspace)
    , m_list(workspace)
    , m_view(workspace)
    , m_pane(workspace)
{
    addWidget(&m_list);
    addWidget(&m_view);
    addWidget(&m_pane);
    setStretchFactor(1, 1);
    if (!restoreState(workspace.preferences.value(columnsKey).toByteArray()))
        setSizes({216, 700, 320});
    setHandleWidth(1);
    setChildrenCollapsible(false);
    connectCommands();

    connect(&m_list, &ConversationList::currentChanged, this, &ChatPage::showCurrent);
    connect(&m_list, &ConversationList::startWanted, this, [this](CharacterId character) {
        Conversation conversation = usualStart();
        conversation.character = character;
        start(conversation);
    });
    connect(&m_view, &ConversationView::aboutToAsk, &m_pane, &ConversationPane::flush);
    connect(workspace.session.get(), &LibrarySession::changed, this, [this](const ChangeSet &changes) {
        // A hidden page catches up when it is shown, so that typing in a book costs nothing here.
        if (isVisible() && (changes.conversations || changes.touchesBooks()))
            m_list.refresh();
    });
    connect(workspace.chat.get(), &ChatService::tokenizerChanged, this, &ChatPage::showCurrent);
    connect(workspace.chat.get(), &ChatService::writingChanged, this, &ChatPage::updateActions);
}

void ChatPage::connectCommands()
{
    const ActionRegistry &actions = m_workspace.actions;
    actions.handle("model.settings", this, [this] { (new ModelDialog(m_workspace, this))->open(); });
    actions.handle("chat.new", this, &ChatPage::startLikeCurrent);
    actions.handle("chat.rename", &m_pane, &ConversationPane::focusTitle);
    actions.handle("chat.delete", this, &ChatPage::remove);
    actions.handle("chat.erase", this, &ChatPage::erase);
    actions.handle("chat.export", this, &ChatPage::exportLog);
    actions.handle("chat.import", this, [this] {
        for (const QString &path : m_workspace.prompts.chooseFiles(
                 this, logRequest(PathRequest::Kind::OpenFile, tr("Import Chat Logs"))))
            importLog(path);
    });
}

void ChatPage::showEvent(QShowEvent *event)
{
    m_isStarted = true;
    m_list.refresh();
    if (!event->spontaneous())
        m_workspace.actions.action("chat.focus")->trigger();
    QSplitter::showEvent(event);
}

void ChatPage::showConversation(ConversationId id)
{
    m_list.refresh(id);
}

void ChatPage::updateActions()
{
    const ConversationId id = m_list.current().id;
    const auto &writing = m_workspace.chat->writing();
    m_workspace.actions.setEnabled({"chat.rename", "chat.export"}, id.isValid());
    m_workspace.actions.setEnabled({"chat.delete", "chat.erase"},
                                   id.isValid() && (!writing || writing->conversation != id));
}

void ChatPage::showCurrent()
{
    const ConversationId id = m_list.current().id;
    m_pane.open(id);
    m_view.open(id);
    m_pane.setVisible(id.isValid());
    updateActions();
    const auto &tokenizer = m_workspace.chat->tokenizer();
    emit statusChanged(tokenizer ? tr("Tokens are counted exactly, with %1").arg(tokenizer->name())
                                 : tr("Tokens are estimated"));
}

Conversation ChatPage::usualStart() const
{
    const Conversation last = m_workspace.library()
                                  .conversations()
                                  .get(m_list.current().id)
                                  .value_or(StoredConversation())
                                  .conversation;
    return {.userName = last.userName, .persona = last.persona, .scan = m_workspace.bench.bench().settings};
}

void ChatPage::startWith(BookId book)
{
    finishEditing();
    Conversation conversation = usualStart();
    const Bench &bench = m_workspace.bench.bench();
    conversation.story = bench.turn.story;
    QList<BookId> books = bench.scannedWith(book);
    books.move(books.indexOf(book), 0);
    for (const BookId id : std::as_const(books)) {
        const std::optional<StoredBook> stored = m_workspace.shown(m_workspace.library().books().find(id));
        if (stored && stored->info.character.isValid() && !conversation.character.isValid())
            conversation.character = stored->info.character;
        else if (stored)
            conversation.books.append({id, bench.attachments.value(id)});
        if (stored && id == book && !conversation.character.isValid())
            conversation.title = stored->info.name;
    }
    start(conversation);
}

void ChatPage::startLikeCurrent()
{
    finishEditing();
    auto open = m_workspace.library().conversations().get(m_list.current().id);
    if (!open)
        return startWith(m_workspace.bench.openBook());
    open->conversation.title.clear();
    open->conversation.keptHeader.clear();
    start(open->conversation);
}

void ChatPage::start(const Conversation &conversation)
{
    m_workspace.write(
        1, this,
        [conversation](Library &library) { return ConversationEditing(library).start(conversation); },
        [this](ConversationId id) {
            showConversation(id);
            m_workspace.actions.action("chat.focus")->trigger();
        });
}

bool ChatPage::takeFile(const QString &path)
{
    if (!isVisible() || !path.endsWith(u".jsonl", Qt::CaseInsensitive))
        return false;
    importLog(path);
    return true;
}

void ChatPage::importLog(const QString &path)
{
    if (path.isEmpty())
        return;
    m_workspace.runTask(
        tr("Importing the chat…"), this,
        [path](Library &library, const Progress &) { return ConversationEditing(library).importLog(path); },
        [this](const ConversationEditing::Imported &imported) {
            showConversation(imported.id);
            tell(tr("Imported a chat of %Ln message(s).", nullptr, int(m_list.current().messages)),
                 imported.report);
        });
}

void ChatPage::exportLog()
{
    finishEditing();
    const ConversationSummary open = m_list.current();
    const QString path = m_workspace.prompts.choosePath(
        this, logRequest(PathRequest::Kind::SaveFile, tr("Export Chat Log"), safeFileName(open.title)));
    if (path.isEmpty())
        return;
    m_workspace.runTask(
        tr("Exporting the chat…"), this,
        [path, id = open.id](Library &library, const Progress &) {
            return ConversationEditing(library).exportLog(id, path);
        },
        [this, path](const Report &report) {
            tell(tr("Exported the chat to %1.").arg(QDir::toNativeSeparators(path)), report);
        });
}

void ChatPage::tell(const QString &text, const Report &report)
{
    if (report.isEmpty())
        return m_workspace.notices.showToast({text});
    Notice notice = {text + u' ' + report.first().message};
    if (report.size() > 1)
        notice.choices.append({tr("Show report"), [this, text, report] {
                                   showReportDialog(this, tr("Report"), text,
                                                    {ReportSection::of(tr("Notes"), report)});
                               }});
    m_workspace.notices.showProblem(notice, u"chat log"_s);
}

void ChatPage::remove()
{
    finishEditing();
    const ConversationSummary open = m_list.current();
    m_workspace.write(
        1, this, [id = open.id](Library &library) { return ConversationEditing(library).remove(id); },
        [this, open] { m_workspace.offerUndo(tr("Deleted “%1”.").arg(open.title)); });
}

void ChatPage::erase()
{
    finishEditing();
    const ConversationSummary open = m_list.current();
    if (!m_workspace.prompts.confirm(
            this,
            tr("Erase the conversation “%1”, with its messages and their requests? This cannot be "
               "undone. The library’s backups keep it until they are deleted.")
                .arg(open.title),
            tr("Erase")))
        return;
    m_workspace.runTask(
        tr("Erasing…"), this,
        [id = open.id](Library &library, const Progress &) { return library.purgeConversation(id); },
        [this, open] { m_workspace.notices.showToast({tr("Erased “%1”.").arg(open.title)}); });
}

void ChatPage::finishEditing()
{
    m_pane.flush();
    m_view.finishEditing();
}

void ChatPage::rememberLayout() const
{
    if (m_isStarted && !m_pane.isHidden())
        m_workspace.preferences.setValue(columnsKey, saveState());
}

} // namespace lorewright
