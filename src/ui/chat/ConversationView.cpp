#include "ui/chat/ConversationView.h"

#include "ui_ConversationView.h"

#include "core/Literals.h"
#include "core/Unicode.h"
#include "lore/scan/Macros.h"
#include "services/chat/ChatService.h"
#include "storage/ChatJournal.h"
#include "ui/chat/RequestDialog.h"
#include "ui/shell/TextDialog.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

#include <QKeyEvent>

namespace lorewright {

namespace {

using namespace std::chrono_literals;

constexpr qint64 messagesPerPage = 40;

} // namespace

ConversationView::ConversationView(Workspace &workspace)
    : m_ui(std::make_unique<Ui::ConversationView>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    m_ui->composer->growUpTo(10, 2);
    m_ui->composer->installEventFilter(this);
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(1s);
    connectCommands();

    connect(&m_draftTimer, &QTimer::timeout, this, &ConversationView::saveDraft);
    connect(m_ui->composer, &ProseEdit::edited, this, [this] {
        if (!m_draftTimer.isActive())
            m_draftTimer.start();
        showState();
    });
    connect(m_ui->transcript, &Transcript::commanded, this, &ConversationView::obey);
    connect(m_ui->transcript, &Transcript::editingEnded, this, [this] {
        if (m_ui->transcript->isAncestorOf(focusWidget()))
            m_ui->composer->setFocus();
    });
    connect(m_ui->transcript, &Transcript::textEdited, this, [this](MessageId id, const QString &text) {
        m_workspace.write(
            1, this, [=](Library &library) { return ConversationEditing(library).editMessage(id, text); },
            [] {});
    });
    connect(m_ui->transcript, &Transcript::earlierWanted, this, [this] {
        m_mostShown += messagesPerPage;
        reload();
    });
    const ChatService *chat = workspace.chat.get();
    connect(chat, &ChatService::writingChanged, this, &ConversationView::showMessages);
    connect(chat, &ChatService::settingsChanged, this, &ConversationView::showState);
    connect(chat, &ChatService::finished, this, &ConversationView::takeFinished);
    showState();
}

ConversationView::~ConversationView() = default;

void ConversationView::connectCommands()
{
    const ActionRegistry &actions = m_workspace.actions;
    for (const auto &[button, id] : std::initializer_list<std::pair<QAbstractButton *, const char *>>{
             {m_ui->sendButton, "chat.send"},
             {m_ui->stopButton, "chat.stop"},
             {m_ui->previewButton, "chat.preview"},
             {m_ui->modelButton, "model.settings"},
             {m_ui->setUpModelButton, "model.settings"},
             {m_ui->problemSettingsLink, "model.settings"},
             {m_ui->startButton, "chat.new"},
             {m_ui->importLogButton, "chat.import"}})
        bindButton(button, actions.action(id));
    m_ui->startButton->setIcon(themedIcon("plus"_L1, Color::OnAccent));
    actions.handle("chat.send", this, &ConversationView::send);
    actions.handle("chat.stop", m_workspace.chat.get(), &ChatService::stop);
    actions.handle("chat.regenerate", this, [this] { ask(endsWithReply()); });
    actions.handle("chat.preview", this, [this] { afterSaving([this] { preview(); }); });
    actions.handle("chat.focus", this, [this] {
        (m_scene.id.isValid() ? static_cast<QWidget *>(m_ui->composer) : m_ui->startButton)->setFocus();
    });
    actions.handle("chat.editLast", m_ui->transcript, &Transcript::editLast);
    using enum MessageView::Command;
    actions.handle("chat.inspect", this, [this] { obey(lastWithRecord(), Inspect); });
    for (const auto &[id, command] : {std::pair("chat.previous", Previous), std::pair("chat.next", Next)})
        actions.handle(id, this,
                       [this, what = command] { obey(m_stored.value(m_stored.size() - 1).line, what); });
    const auto switchLore = [this](bool on) {
        ModelSettings settings = m_workspace.chat->settings();
        settings.isLoreOn = on;
        m_workspace.chat->setSettings(settings);
    };
    actions.handle("chat.lore", this, switchLore);
    m_ui->loreSwitch->setToolTip(actions.action("chat.lore")->toolTip());
    connect(m_ui->loreSwitch, &QCheckBox::clicked, this, switchLore);
    connect(m_ui->retryLink, &QToolButton::clicked, this, [this] { ask(m_lastRegenerated); });
}

void ConversationView::open(ConversationId id)
{
    if (id != m_scene.id) {
        finishEditing();
        m_scene = {id};
        m_mostShown = messagesPerPage;
        m_ui->composer->setText(m_workspace.shown(m_workspace.library().conversations().draft(id)));
        m_ui->transcript->scrollToEnd();
    }
    reload();
}

void ConversationView::reload()
{
    m_scene = Scene::load(m_workspace.library(), m_scene.id).value_or(Scene{m_scene.id});
    QList<ChatLine> lines =
        m_workspace.shown(m_workspace.library().messages().lines(m_scene.id, m_mostShown + 1));
    m_hasEarlier = lines.size() > m_mostShown;
    if (m_hasEarlier)
        lines.removeFirst();
    const Participants participants = m_scene.participants();
    const Macros macros(participants);
    m_stored.clear();
    for (const ChatLine &line : std::as_const(lines))
        m_stored.append({line, line.message.name.value_or(participants.nameOf(line.message.speaker)),
                         line.expanded(macros).text});
    showMessages();
}

bool ConversationView::isWritingHere() const
{
    const auto &writing = m_workspace.chat->writing();
    return writing && writing->conversation == m_scene.id;
}

bool ConversationView::endsWithReply() const
{
    return !m_stored.isEmpty() && m_stored.last().line.message.speaker == Speaker::Assistant;
}

void ConversationView::showMessages()
{
    QList<MessageView::Shown> messages = m_stored;
    if (isWritingHere()) {
        const ChatService::Writing &writing = *m_workspace.chat->writing();
        if (const ChatLine last = messages.isEmpty() ? ChatLine() : messages.last().line;
            last.message.speaker == Speaker::Assistant && (writing.regenerates || last.id == writing.line.id))
            messages.removeLast();
        messages.append({.line = writing.line,
                         .speaker = m_scene.card.name,
                         .text = writing.line.message.text,
                         .isGrowing = true});
        for (MessageView::Shown &message : messages)
            message.isFrozen = true;
    }
    if (!messages.isEmpty())
        messages.last().isLast = true;
    m_ui->transcript->setMessages(messages, m_hasEarlier);
    showState();
}

void ConversationView::showState()
{
    const ModelSettings &model = m_workspace.chat->settings();
    const auto &writing = m_workspace.chat->writing();
    const bool isOpen = m_scene.id.isValid();
    const bool canAsk = isOpen && model.isSetUp() && !writing && !m_isSending;
    const bool hasText = !m_ui->composer->text().trimmed().isEmpty();
    // A button that goes would pass the focus on to the conversation's title.
    if ((!writing && m_ui->stopButton->hasFocus()) || (!canAsk && m_ui->retryLink->hasFocus()))
        m_ui->composer->setFocus();
    const ActionRegistry &actions = m_workspace.actions;
    actions.setEnabled({"chat.send"}, canAsk && (hasText || !endsWithReply()));
    actions.setEnabled({"chat.regenerate"}, canAsk && (endsWithReply() || m_problems.contains(m_scene.id)));
    actions.setEnabled({"chat.preview"}, isOpen && !writing);
    actions.setEnabled({"chat.stop"}, writing.has_value());
    const ChatLine last = m_stored.value(m_stored.size() - 1).line;
    actions.setEnabled({"chat.editLast"}, last.id.isValid() && !isWritingHere());
    actions.setEnabled({"chat.inspect"}, lastWithRecord().hasRecord);
    actions.setEnabled({"chat.previous", "chat.next"}, last.alternatives > 1 && !isWritingHere());
    actions.action("chat.lore")->setChecked(model.isLoreOn);

    m_ui->chatTitle->setText(m_scene.conversation.title);
    m_ui->loreSwitch->setChecked(model.isLoreOn);
    m_ui->modelButton->setText(model.isSetUp() ? plainMenuText(unicode::excerpt(model.name(), 32))
                                               : tr("No model"));
    m_ui->chatStates->setCurrentWidget(isOpen ? m_ui->transcript : m_ui->noConversation);
    m_ui->noModel->setVisible(!model.isSetUp());
    m_ui->composerBox->setVisible(isOpen);
    m_ui->stopButton->setVisible(writing.has_value());
    m_ui->sendButton->setVisible(!writing);
    m_ui->sendButton->setText(hasText || endsWithReply() ? tr("Send") : tr("Get a reply"));
    m_ui->chatProblemText->setText(m_problems.value(m_scene.id));
    m_ui->chatProblem->setVisible(m_problems.contains(m_scene.id));
    m_ui->retryLink->setEnabled(canAsk);
    if (!writing)
        m_ui->chatActivity->setText(model.isLoreOn ? QString()
                                                   : tr("Lore is switched off for all conversations."));
    else if (!isWritingHere())
        m_ui->chatActivity->setText(tr("The model is writing in another conversation."));
    else
        m_ui->chatActivity->setText(writing->waitingFor.isEmpty() && writing->line.isEmpty()
                                        ? tr("Waiting for the model…")
                                        : writing->waitingFor);
}

void ConversationView::send()
{
    const QString text = m_ui->composer->text();
    if (text.trimmed().isEmpty())
        return ask(false);
    // The box is emptied only once the library has the text.
    m_isSending = true;
    showState();
    m_workspace.session->write(
        LibrarySession::Size::Small, this,
        [id = m_scene.id, text](Library &library) { return ConversationEditing(library).say(id, text); },
        [this, id = m_scene.id, text](const Result<> &said) {
            m_isSending = false;
            if (!said)
                m_workspace.notices.showError(said.error());
            if (!said || id != m_scene.id)
                return showState();
            if (m_ui->composer->text().startsWith(text))
                m_ui->composer->setText(m_ui->composer->text().sliced(text.size()));
            ask(false);
        });
}

void ConversationView::afterSaving(const std::function<void()> &next)
{
    m_ui->transcript->finishEditing();
    emit aboutToAsk();
    m_workspace.write(0, this, [](Library &) { return Result<>(); }, next);
}

void ConversationView::ask(bool regenerates)
{
    m_problems.remove(m_scene.id);
    m_lastRegenerated = regenerates;
    m_ui->transcript->scrollToEnd();
    m_ui->composer->setFocus();
    afterSaving([this, regenerates, id = m_scene.id] { m_workspace.chat->reply(id, regenerates); });
}

void ConversationView::takeFinished(ConversationId conversation, const QString &problem,
                                    const QString &unsaved)
{
    if (!problem.isEmpty())
        m_problems.insert(conversation, problem);
    reload();
    if (!unsaved.isEmpty())
        showTextDialog(this, tr("This Reply Could Not Be Saved"), unsaved);
    else if (!problem.isEmpty() && (conversation != m_scene.id || !isVisible()))
        m_workspace.notices.showProblem({problem}, u"model"_s);
}

void ConversationView::preview()
{
    const QString unsent = m_ui->composer->text();
    const Notices::Task task = m_workspace.notices.startUninterruptibleTask(tr("Preparing the preview…"));
    m_workspace.chat->preview(m_scene.id, unsent, this,
                              [=, this, id = m_scene.id](const Result<TurnRecord> &record) {
                                  task.finish();
                                  if (!record && record.error().kind != ErrorKind::Cancelled)
                                      m_workspace.notices.showError(record.error());
                                  else if (record && id == m_scene.id)
                                      inspect(tr("The Next Request"), *record, {}, unsent);
                              });
}

void ConversationView::inspect(const QString &title, const TurnRecord &record, MessageId before,
                               const QString &unsent)
{
    auto *dialog = new RequestDialog(title, record, this);
    connect(dialog, &RequestDialog::entryWanted, &m_workspace.navigation, &Navigation::entryWanted);
    connect(dialog, &RequestDialog::benchWanted, this,
            [=, this, scene = m_scene, context = int(record.room), story = record.story] {
                QList<ChatLine> lines = m_workspace.shown(m_workspace.library().messages().lines(scene.id));
                lines.erase(std::ranges::find(lines, before, &ChatLine::id), lines.end());
                if (!unsent.trimmed().isEmpty())
                    lines.append({.message = {Speaker::User, unsent}});
                const Bench earlier = m_workspace.bench.bench();
                Bench bench = earlier;
                scene.applyTo(bench, lines);
                bench.settings.sillyTavern.maxContext = context;
                bench.turn.story = story;
                const BookId open = m_workspace.bench.openBook();
                emit m_workspace.navigation.entryWanted(
                    bench.books.contains(open) ? open : bench.books.value(0, open), {});
                m_workspace.bench.setBench(bench);
                m_workspace.offerBenchBack(before.isValid()
                                               ? tr("The test bench has the chat up to that reply.")
                                               : tr("The test bench has this chat."),
                                           earlier);
            });
    dialog->show();
}

ChatLine ConversationView::lastWithRecord() const
{
    const auto found = std::find_if(m_stored.rbegin(), m_stored.rend(),
                                    [](const auto &each) { return each.line.hasRecord; });
    return found == m_stored.rend() ? ChatLine() : found->line;
}

void ConversationView::obey(const ChatLine &line, MessageView::Command command)
{
    using enum MessageView::Command;
    const MessageId id = line.id;
    if (command == Inspect) {
        if (const auto record = m_workspace.library().messages().recordOf(id))
            inspect(tr("The Request for This Reply"), *record, id, {});
        else
            m_workspace.notices.showError(record.error());
    } else if (command == Regenerate) {
        m_workspace.actions
            .action(m_workspace.chat->settings().isSetUp() ? "chat.regenerate" : "model.settings")
            ->trigger();
    } else if (command == Previous || command == Next) {
        const int wanted = line.alternative + (command == Next ? 1 : -1);
        m_workspace.write(
            1, this,
            [=](Library &library) {
                return library.journal([=](ChatJournal &journal) { return journal.choose(id, wanted); });
            },
            [] {});
    } else if (command == Hide) {
        m_workspace.write(
            1, this,
            [id, hidden = !line.message.hidden](Library &library) {
                return ConversationEditing(library).hideMessage(id, hidden);
            },
            [] {});
    } else {
        QList<MessageId> ids;
        for (const MessageView::Shown &message : std::as_const(m_stored)) {
            if (message.line.id == id || (command == DeleteFromHere && !ids.isEmpty()))
                ids.append(message.line.id);
        }
        remove(ids);
    }
}

void ConversationView::remove(const QList<MessageId> &ids)
{
    m_workspace.write(
        ids.size(), this,
        [ids](Library &library) { return ConversationEditing(library).removeMessages(ids); },
        [this, count = int(ids.size())] {
            m_workspace.offerUndo(tr("Deleted %Ln message(s).", nullptr, count));
        });
}

void ConversationView::finishEditing()
{
    m_ui->transcript->finishEditing();
    if (m_draftTimer.isActive())
        saveDraft();
}

void ConversationView::saveDraft()
{
    m_draftTimer.stop();
    m_workspace.write(
        1, this,
        [id = m_scene.id, text = m_ui->composer->text()](Library &library) {
            return library.journal([&](ChatJournal &journal) { return journal.setDraft(id, text); });
        },
        [] {});
}

bool ConversationView::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (QAction *edit = m_workspace.actions.action("chat.editLast");
        key->key() == Qt::Key_Up && m_ui->composer->text().isEmpty() && edit->isEnabled())
        edit->trigger();
    if ((key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter)
        || key->modifiers().testFlag(Qt::ShiftModifier))
        return false;
    m_ui->sendButton->click();
    return true;
}

} // namespace lorewright
