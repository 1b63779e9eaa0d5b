#include "ui/assistant/AuthoringCommands.h"

#include "core/Files.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "formats/Recognition.h"
#include "services/BookNames.h"
#include "services/chat/ChatService.h"
#include "services/chat/Scene.h"
#include "storage/ConversationStore.h"
#include "storage/MessageStore.h"
#include "storage/ProposalStore.h"
#include "ui/assistant/AccessPane.h"
#include "ui/assistant/ReviewPane.h"
#include "ui/books/BooksPage.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/TextQuestion.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QFileInfo>

namespace lorewright {

namespace {

constexpr auto topic = "authoring"_L1;

bool isTyping()
{
    const QWidget *focus = QApplication::focusWidget();
    return focus
           && (focus->inherits("QPlainTextEdit") || focus->inherits("QTextEdit")
               || focus->inherits("QLineEdit"));
}

Result<QString> readDocument(const QString &path)
{
    LW_TRY(const QByteArray bytes, readFile(path));
    if (const auto kind = recogniseBytes(bytes))
        return failure(
            ErrorKind::Input,
            AuthoringCommands::tr("This is %1, not plain text or Markdown.").arg(kind->description));
    QString text = unicode::fromUtf8(decodeText(bytes).utf8).replace(u"\r\n"_s, u"\n"_s);
    if (text.trimmed().isEmpty())
        return failure(ErrorKind::Input, AuthoringCommands::tr("There is no text in it."));
    return text;
}

Result<QString> transcriptOf(const Library &library, ConversationId id)
{
    LW_TRY(const Scene scene, Scene::load(library, id));
    LW_TRY(const QList<ChatLine> lines, library.messages().lines(id));
    QStringList paragraphs;
    for (const Message &message : scene.chatOf(lines)) {
        if (!message.hidden)
            paragraphs.append(message.name.value_or(scene.participants().nameOf(message.speaker)) + u": "_s
                              + message.text);
    }
    return paragraphs.join(u"\n\n");
}

} // namespace

AuthoringCommands::AuthoringCommands(Workspace &workspace, AssistantService &assistant, BooksPage &page)
    : m_workspace(workspace)
    , m_assistant(assistant)
    , m_page(page)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("assist.draft", this, &AuthoringCommands::draftFromFile);
    actions.handle("assist.keys", this, [this] { suggestKeys(true); });
    actions.handle("assist.plainKeys", this, [this] { suggestKeys(false); });
    actions.handle("assist.folders", this, &AuthoringCommands::sortIntoFolders);
    actions.handle("assist.shorten", this, &AuthoringCommands::shorten);
    actions.handle("assist.open", this, [this](bool on) {
        openBookToModels(m_workspace, m_workspace.bench.openBook(), on, this);
    });
    actions.action("assist.draftFromChat")->setMenu(&m_conversations);
    connect(&m_conversations, &QMenu::aboutToShow, this, &AuthoringCommands::listConversations);
    connect(&workspace.bench, &BenchRunner::resultChanged, this, &AuthoringCommands::updateActions);
    connect(&page, &BooksPage::statusChanged, this, [this] {
        m_workspace.actions.action("assist.folders")
            ->setText(m_page.selectedEntries().size() < 2 ? tr("Sort Unfiled Entries into &Folders")
                                                          : tr("Sort the Selection into &Folders"));
    });
    connect(workspace.session.get(), &LibrarySession::changed, this, &AuthoringCommands::updateActions);
    connect(workspace.chat.get(), &ChatService::settingsChanged, this, &AuthoringCommands::updateActions);
}

bool AuthoringCommands::isOpenToModels(BookId book) const
{
    return m_workspace.library().proposals().openBooks().value_or(QList<BookId>()).contains(book);
}

void AuthoringCommands::updateActions()
{
    const BookId book = m_workspace.bench.openBook();
    if (m_bannerStillHolds && !m_bannerStillHolds()) {
        m_bannerStillHolds = {};
        m_workspace.notices.dismissProblem(topic);
    }
    m_workspace.actions.setEnabled({"assist.draft", "assist.draftFromChat", "assist.keys", "assist.plainKeys",
                                    "assist.folders", "assist.shorten", "assist.open"},
                                   book.isValid());
    m_workspace.actions.action("assist.open")->setChecked(isOpenToModels(book));
}

QList<EntryId> AuthoringCommands::selected() const
{
    QList<EntryId> entries = m_page.selectedEntries();
    if (entries.isEmpty())
        m_workspace.notices.showProblem({tr("Select some entries first.")}, topic);
    return entries;
}

void AuthoringCommands::draftFromFile()
{
    const QString path = m_workspace.prompts.choosePath(
        &m_page, {.title = tr("Draft Entries from a Document"),
                  .filter = tr("Text and Markdown (*.txt *.md *.markdown);;All files (*)"),
                  .suffix = u"md"_s});
    if (path.isEmpty())
        return;
    run(tr("Drafting entries…"), m_workspace.bench.openBook(), true, [path](Authoring &authoring) {
        const Result<QString> text = readDocument(path);
        return text ? authoring.draftEntries(*text, QFileInfo(path).fileName())
                    : Authoring::Outcome{{}, {aboutFile(path, text.error()).message}};
    });
}

void AuthoringCommands::listConversations()
{
    m_conversations.clear();
    for (const ConversationSummary &conversation :
         m_workspace.shown(m_workspace.library().conversations().list()).mid(0, 30)) {
        m_conversations.addAction(
            plainMenuText(unicode::excerpt(conversation.title)), this, [this, conversation] {
                run(tr("Drafting entries…"), m_workspace.bench.openBook(), true,
                    [text = m_workspace.shown(transcriptOf(m_workspace.library(), conversation.id)),
                     title = conversation.title](Authoring &authoring) {
                        return authoring.draftEntries(text, title);
                    });
            });
    }
    if (m_conversations.isEmpty())
        m_conversations.addAction(tr("There are no conversations"))->setEnabled(false);
}

void AuthoringCommands::suggestKeys(bool usesModel)
{
    if (const QList<EntryId> entries = selected(); !entries.isEmpty())
        run(tr("Suggesting keys…"), m_workspace.bench.openBook(), usesModel,
            [entries](Authoring &authoring) { return authoring.suggestKeys(entries); });
}

void AuthoringCommands::sortIntoFolders()
{
    const BookId book = m_workspace.bench.openBook();
    QList<EntryId> entries = m_page.selectedEntries();
    if (entries.size() < 2) {
        entries.clear();
        for (const EntrySummary &entry : m_workspace.shown(m_workspace.library().entries().summaries(book))) {
            if (entry.folder.isEmpty())
                entries.append(entry.id);
        }
    }
    run(tr("Sorting into folders…"), book, true,
        [entries](Authoring &authoring) { return authoring.sortIntoFolders(entries); });
}

void AuthoringCommands::shorten()
{
    const QList<EntryId> entries = selected();
    if (entries.isEmpty())
        return;
    const TokenCounter counter = {m_workspace.bench.profile(), m_workspace.chat->tokenizer()};
    const EntryStore &store = m_workspace.library().entries();
    const QList<EntrySummary> summaries =
        m_workspace.shown(store.summaries(m_workspace.bench.openBook(), entries));
    const auto biggest = std::ranges::max_element(summaries, {}, [&](const EntrySummary &entry) {
        return estimateTokens(counter.profile, entry.size);
    });
    if (biggest == summaries.end())
        return;
    const qint64 longest = counter.count(m_workspace.shown(store.get(biggest->id)).entry.content.value());
    askForNumber(&m_page, tr("Shorten"), tr("To at most how many tokens each (%1)?").arg(counter.label()),
                 int(longest * 2 / 3), [=, this, book = m_workspace.bench.openBook()](int tokens) {
                     run(tr("Shortening…"), book, true,
                         [=](Authoring &authoring) { return authoring.shorten(entries, tokens, counter); });
                 });
}

void AuthoringCommands::run(const QString &label, BookId book, bool usesModel,
                            const AssistantService::Help &work)
{
    Notices &notices = m_workspace.notices;
    notices.dismissProblem(topic);
    m_bannerStillHolds = {};
    if (usesModel && !m_workspace.chat->settings().isSetUp()) {
        m_bannerStillHolds = [this] { return !m_workspace.chat->settings().isSetUp(); };
        return notices.showProblem(
            {tr("This needs a model, and none is set up."),
             {{tr("Set up a model"), [this] { m_workspace.actions.action("model.settings")->trigger(); }}}},
            topic);
    }
    if (usesModel && !isOpenToModels(book)) {
        // Its button must not send a book that is no longer in view.
        m_bannerStillHolds = [this, book] {
            return m_workspace.bench.openBook() == book && !isOpenToModels(book);
        };
        const auto openAndRun = [=, this] {
            openBookToModels(m_workspace, book, true, this, [=, this] { run(label, book, usesModel, work); });
        };
        return notices.showProblem(
            {tr("“%1” is not open to models. Opening it lets them read it and propose changes.")
                 .arg(unicode::excerpt(shownNameOf(m_workspace.library(), book))),
             {{tr("Open it and go on"), openAndRun}}},
            topic);
    }
    m_workspace.commitDrafts();
    const JobHandle job;
    const Notices::Task task = notices.startTask(label, job);
    m_assistant.help(book, usesModel, work, job, task.report,
                     [this, task, job, soon = QDeadlineTimer(std::chrono::seconds(2))](
                         const Result<Authoring::Outcome> &outcome) {
                         task.finish();
                         if (job.stop_requested() && outcome && outcome->proposals.isEmpty())
                             return m_workspace.notices.showToast({tr("Cancelled. Nothing was proposed.")});
                         showOutcome(outcome, !job.stop_requested() && !(soon.hasExpired() && isTyping()));
                     });
}

void AuthoringCommands::showOutcome(const Result<Authoring::Outcome> &outcome, bool opensReview)
{
    if (!outcome)
        return m_workspace.notices.showError(outcome.error());
    const QString notes = outcome->notes.mid(0, 5).join(u'\n');
    if (!notes.isEmpty())
        m_workspace.notices.showProblem({notes}, topic);
    const auto review = [this, notes, proposals = outcome->proposals] {
        m_workspace.notices.dismissToast(); // It counts these same proposals.
        ReviewPane::showInDialog(m_workspace, proposals, &m_page, notes);
    };
    if (!outcome->proposals.isEmpty() && opensReview)
        review();
    else if (!outcome->proposals.isEmpty())
        m_workspace.notices.showToast(
            {tr("%Ln proposal(s) to review.", nullptr, int(outcome->proposals.size())),
             {{tr("Review"), review}}});
    else if (outcome->notes.isEmpty())
        m_workspace.notices.showToast({tr("There is nothing to propose.")});
}

} // namespace lorewright
