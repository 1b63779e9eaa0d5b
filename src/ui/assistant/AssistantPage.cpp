#include "ui/assistant/AssistantPage.h"

#include "core/Literals.h"
#include "services/chat/ChatService.h"
#include "storage/AssistantJournal.h"
#include "ui/assistant/AccessPane.h"
#include "ui/assistant/CallLogPane.h"
#include "ui/assistant/ReviewPane.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>

namespace lorewright {

AssistantPage::AssistantPage(Workspace &workspace, BooksPage &books, QWidget *parent)
    : QSplitter(parent)
    , m_workspace(workspace)
    , m_assistant(*workspace.session, *workspace.chat, *workspace.search, workspace.preferences)
    , m_view(workspace, m_assistant)
    , m_notes(new NotesPane(workspace))
    , m_commands(workspace, m_assistant, books)
{
    auto *side = new QFrame(this);
    side->setProperty("look", u"panel"_s);
    auto *layout = new QVBoxLayout(side);
    layout->setContentsMargins(14, 4, 14, 12);
    layout->addWidget(&m_tabs);
    m_tabs.setObjectName("assistantTabs");
    for (const auto &[pane, title] : std::initializer_list<std::pair<QWidget *, QString>>{
             {new ReviewPane(workspace), {}},
             {new AccessPane(workspace, m_assistant), tr("Books and context")},
             {m_notes, tr("Beliefs and backlog")},
             {new CallLogPane(workspace), tr("Log")}}) {
        pane->layout()->setContentsMargins(0, 10, 0, 0);
        m_tabs.addTab(pane, title);
    }
    insertWidget(0, &m_view);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setSizes({600, 700});

    m_waiting.setObjectName("proposalsWaiting");
    m_waiting.setProperty("look", u"link"_s);
    bindButton(&m_waiting, workspace.actions.action("find.proposals"));
    workspace.actions.handle("assistant.clear", this, &AssistantPage::clearHistory);
    connect(&m_assistant, &AssistantService::changed, this, &AssistantPage::countProposals);
    connect(&m_assistant, &AssistantService::failed, &workspace.notices, &Notices::showError);
    connect(workspace.session.get(), &LibrarySession::changed, this, [this](const ChangeSet &changes) {
        countProposals();
        if (isVisible() && (changes.assistant || changes.everything))
            m_view.showTalk();
    });
    m_pending = workspace.library().proposals().pendingCount().value_or(0);
    QMetaObject::invokeMethod(this, &AssistantPage::countProposals, Qt::QueuedConnection);
}

void AssistantPage::showEvent(QShowEvent *event)
{
    m_view.showTalk();
    QSplitter::showEvent(event);
}

void AssistantPage::finishEditing()
{
    m_view.saveDraft();
    m_notes->flush();
}

void AssistantPage::showReview()
{
    m_tabs.setCurrentIndex(0);
    if (m_pending > 0 && !m_assistant.question())
        m_tabs.currentWidget()->setFocus();
}

void AssistantPage::countProposals()
{
    const qint64 before =
        std::exchange(m_pending, m_workspace.library().proposals().pendingCount().value_or(0));
    m_tabs.setTabText(0, m_pending > 0 ? tr("Review (%L1)").arg(m_pending) : tr("Review"));
    m_waiting.setText(m_assistant.question() ? tr("The assistant has a question")
                      : m_pending > 0        ? tr("%Ln to review", nullptr, int(m_pending))
                                             : tr("The assistant is working"));
    setLook(m_waiting, m_assistant.question() ? u"urgent"_s : u"link"_s);
    m_waiting.setVisible(m_pending > 0 || m_assistant.isBusy());
    if (m_pending > before && !isVisible() && !m_assistant.isBusy())
        m_workspace.notices.showToast({tr("%Ln proposal(s) to review.", nullptr, int(m_pending)),
                                       {{tr("Review"), [this] { m_waiting.click(); }}}});
}

void AssistantPage::clearHistory()
{
    if (m_workspace.prompts.confirm(
            this,
            tr("Clear the conversation with the assistant, and the log of its calls? This cannot be undone."),
            tr("Clear")))
        m_workspace.write(
            1, this, [](Library &library) { return library.assistantJournal(&AssistantJournal::clear); },
            [] {});
}

} // namespace lorewright
