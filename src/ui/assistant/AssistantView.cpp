#include "ui/assistant/AssistantView.h"

#include "ui_AssistantView.h"

#include "agent/AssistantService.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "services/chat/ChatService.h"
#include "services/review/Trial.h"
#include "storage/AssistantStore.h"
#include "ui/assistant/PhaseLabel.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Colors.h"
#include "ui/widgets/EmphasisMarker.h"
#include "ui/widgets/LinkButtons.h"
#include "ui/widgets/TabOrder.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace lorewright {

namespace {

constexpr QLatin1StringView failureTopic("assistant");
constexpr QLatin1StringView draftSetting("assistantDraft");

} // namespace

AssistantView::AssistantView(Workspace &workspace, AssistantService &assistant)
    : m_ui(std::make_unique<Ui::AssistantView>())
    , m_workspace(workspace)
    , m_assistant(assistant)
    , m_savedDraft(unicode::fromUtf8(workspace.shown(workspace.library().setting(draftSetting))))
{
    m_ui->setupUi(this);
    m_ui->assistantTalk->document()->setDocumentMargin(18);
    new EmphasisMarker(m_ui->assistantTalk->document());
    // A banner takes room just when the last line says what went wrong.
    QScrollBar *bar = m_ui->assistantTalk->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [bar, oldEnd = 0](int, int end) mutable {
        if (bar->value() >= std::exchange(oldEnd, end))
            bar->setValue(end);
    });
    m_ui->assistantAnswers->setAlignment(Qt::AlignLeft);
    m_ui->assistantAnswers->setSpacing(14);
    m_ui->assistantRequest->growUpTo(10, 2);
    m_ui->assistantRequest->installEventFilter(this);
    m_ui->assistantRequest->setText(m_savedDraft);
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(std::chrono::seconds(1));
    connect(&m_draftTimer, &QTimer::timeout, this, &AssistantView::saveDraft);
    connect(m_ui->assistantRequest, &ProseEdit::edited, this, [this] {
        if (!m_draftTimer.isActive())
            m_draftTimer.start();
    });
    const ActionRegistry &actions = workspace.actions;
    bindButton(m_ui->assistantSend, actions.action("assistant.send"));
    bindButton(m_ui->assistantStop, actions.action("assistant.stop"));
    bindButton(m_ui->assistantNext, actions.action("assistant.next"));
    bindButton(m_ui->assistantSetUp, actions.action("model.settings"));
    actions.handle("assistant.send", this, &AssistantView::send);
    actions.handle("assistant.stop", &assistant, &AssistantService::stop);
    actions.handle("assistant.next", this, &AssistantView::chooseGoal);
    actions.handle("assistant.focus", this, [this] { m_ui->assistantRequest->setFocus(); });
    connect(m_ui->assistantRequest, &ProseEdit::edited, this, &AssistantView::showState);
    connect(&assistant, &AssistantService::changed, this, &AssistantView::showState);
    connect(workspace.chat.get(), &ChatService::settingsChanged, this, &AssistantView::showState);
    showState();
}

AssistantView::~AssistantView() = default;

void AssistantView::send()
{
    m_workspace.notices.dismissProblem(failureTopic);
    m_workspace.commitDrafts();
    m_sent = m_ui->assistantRequest->text().trimmed();
    m_assistant.request(m_sent);
    setRequest({});
}

void AssistantView::chooseGoal()
{
    const Library &library = m_workspace.library();
    const ProjectNotes notes = m_workspace.shown(projectNotesOf(library));
    const bool hasNothingToGoOn = notes.beliefs.isEmpty() && notes.backlog.isEmpty()
                                  && m_workspace.shown(library.resources().aspects()).isEmpty();
    if (hasNothingToGoOn
        && !m_workspace.prompts.confirm(this,
                                        tr("The bible is empty, and there are no beliefs and no backlog. "
                                           "The model would have to invent a story of its own."),
                                        tr("Let It Invent One")))
        return;
    m_sent.emplace();
    m_assistant.request({});
}

void AssistantView::setRequest(const QString &text)
{
    m_ui->assistantRequest->setText(text);
    m_draftTimer.start();
}

void AssistantView::saveDraft()
{
    m_draftTimer.stop();
    const QString text = m_ui->assistantRequest->text();
    if (std::exchange(m_savedDraft, text) == text)
        return;
    m_workspace.write(
        1, this, [text](Library &library) { return library.setSetting(draftSetting, unicode::toUtf8(text)); },
        [] {});
}

void AssistantView::showTalk()
{
    QTextCharFormat speaker;
    speaker.setFontWeight(QFont::DemiBold);
    QTextCharFormat aside;
    aside.setForeground(color(Color::Secondary));
    const QHash<QString, QString> endings = {{u"failed"_s, tr("failed")},
                                             {u"incomplete"_s, tr("incomplete")},
                                             {u"abandoned"_s, tr("abandoned")},
                                             {u"cancelled"_s, tr("stopped")},
                                             {u"unfinished"_s, tr("unfinished")}};

    m_ui->assistantTalk->clear();
    QTextCursor cursor(m_ui->assistantTalk->document());
    cursor.beginEditBlock();
    const QList<Exchange> exchanges = m_workspace.shown(m_workspace.library().assistant().exchanges(50));
    if (exchanges.isEmpty() && !m_assistant.isBusy()) {
        m_ui->assistantProgress->hide();
        m_workspace.notices.dismissProblem(failureTopic);
    }
    for (const Exchange &exchange : exchanges) {
        const bool isLast = &exchange == &exchanges.last();
        cursor.insertText(tr("You") + u'\n', speaker);
        cursor.insertText(exchange.request + u"\n\n"_s, {});
        cursor.insertText(tr("Assistant"), speaker);
        cursor.insertText(
            u"  %1\n"_s.arg(isLast && m_assistant.isBusy() && exchange.response.isEmpty()
                                ? (m_assistant.question() ? tr("waiting for you") : tr("working…"))
                                : endings.value(exchange.status)),
            aside);
        for (const QString &remark : isLast ? m_assistant.remarks() : QStringList())
            cursor.insertText(remark + u'\n', aside);
        cursor.insertText(exchange.response + (isLast ? QString() : u"\n\n"_s), {});
    }
    // Drafts can be long, and only this scrolls.
    const QStringList drafts = m_assistant.question().value_or(AssistantService::Question()).choices;
    const int beforeDrafts = cursor.position();
    for (int number = 1; number <= drafts.size(); ++number) {
        cursor.insertText(u'\n' + tr("Draft %1").arg(number) + u'\n', speaker);
        cursor.insertText(drafts[number - 1] + u'\n', {});
    }
    cursor.endEditBlock();
    m_ui->assistantTalk->moveCursor(QTextCursor::End);
    cursor.setPosition(beforeDrafts);
    m_ui->assistantTalk->setTextCursor(cursor);
}

void AssistantView::showState()
{
    const bool isBusy = m_assistant.isBusy();
    const bool hasModel = m_workspace.chat->settings().isSetUp();
    // The button that has the focus is about to go.
    if (m_wasBusy != isBusy && isAncestorOf(QApplication::focusWidget()))
        m_ui->assistantRequest->setFocus();
    m_workspace.actions.setEnabled(
        {"assistant.send"}, hasModel && !isBusy && !m_ui->assistantRequest->text().trimmed().isEmpty());
    m_workspace.actions.setEnabled({"assistant.next"}, hasModel && !isBusy);
    m_workspace.actions.setEnabled({"assistant.stop"}, isBusy);
    m_ui->assistantNoModel->setVisible(!hasModel);
    m_ui->assistantStop->setVisible(isBusy);
    m_ui->assistantSend->setVisible(!isBusy);

    const AgentChannel::Status &status = m_assistant.status();
    QStringList parts = {tr("%Ln call(s)", nullptr, status.calls),
                         tr("%Ln token(s)", nullptr, int(status.tokens))};
    if (isBusy && status.step > 0)
        parts.prepend(tr("Step %1").arg(status.step));
    if (isBusy && !status.phase.isEmpty())
        parts.prepend(tr("Phase: %1").arg(phaseLabel(status.phase)));
    m_ui->assistantProgress->setText(
        (status.goal.isEmpty() ? QString() : tr("Goal: %1").arg(status.goal.left(300)) + u'\n')
        + parts.join(u" · "));
    m_ui->assistantProgress->setVisible(isBusy
                                        || (status.calls > 0 && !m_ui->assistantTalk->document()->isEmpty()));
    showQuestion();
    const bool hasEnded = std::exchange(m_wasBusy, isBusy) != isBusy;
    if (std::exchange(m_shownRemarks, m_assistant.remarks().size()) != m_assistant.remarks().size()
        || hasEnded)
        showTalk();
    if (hasEnded && !isBusy)
        offerAgainIfFailed();
}

void AssistantView::offerAgainIfFailed()
{
    const std::optional<QString> sent = std::exchange(m_sent, std::nullopt);
    if (sent && m_ui->assistantRequest->text().isEmpty()
        && m_workspace.shown(m_workspace.library().assistant().exchanges(1)).value(0).status == u"failed") {
        setRequest(*sent);
        showState();
        QAction *settings = m_workspace.actions.action("model.settings");
        QAction *again = m_workspace.actions.action("assistant.send");
        m_workspace.notices.showProblem({tr("The request failed. The conversation says why."),
                                         {{tr("Try again"), [again] { again->trigger(); }},
                                          {tr("Model settings"), [settings] { settings->trigger(); }}}},
                                        failureTopic);
    }
}

void AssistantView::showQuestion()
{
    const AssistantService::Question question = m_assistant.question().value_or(AssistantService::Question());
    m_ui->assistantQuestion->setVisible(m_assistant.question().has_value());
    QList<Notice::Choice> answers;
    const auto offer = [&](const QString &text, int number) {
        answers.append({text, [this, number] {
                            m_ui->assistantRequest->setFocus();
                            m_assistant.answer(number);
                        }});
    };
    for (int number = 1; number <= question.choices.size(); ++number)
        offer(tr("Use draft %1").arg(number), number);
    if (answers.isEmpty()) {
        offer(tr("Run it"), 1);
        offer(tr("Do not run it"), 0);
    }
    if (const QString text = question.text + question.choices.join(u' ');
        std::exchange(m_shownQuestion, text) != text) {
        m_ui->assistantQuestionText->setText(question.text.left(600));
        setLinkButtons(m_ui->assistantAnswers, answers);
        chainTabsAfter(m_ui->assistantRequest, m_ui->assistantQuestion);
        showTalk();
    }
}

bool AssistantView::eventFilter(QObject *, QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (!key || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter)
        || key->modifiers().testFlag(Qt::ShiftModifier))
        return false;
    m_ui->assistantSend->click();
    return true;
}

void AssistantView::changeEvent(QEvent *event)
{
    // The asides have their colour worked in.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &AssistantView::showTalk, Qt::QueuedConnection);
    QFrame::changeEvent(event);
}

} // namespace lorewright
