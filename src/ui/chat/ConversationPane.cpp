#include "ui/chat/ConversationPane.h"

#include "ui_ConversationPane.h"

#include "core/Literals.h"
#include "core/Unicode.h"
#include "ui/books/ScanSettingsDialog.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/OptionalValues.h"
#include "ui/widgets/Painting.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>

namespace lorewright {

namespace {

using namespace std::chrono_literals;

class BookRow : public QWidget
{
public:
    using Value = Conversation::Book;

    BookRow(const QList<BookSummary> &books, Navigation &navigation)
        : m_books(books)
    {
        constexpr int highestPriority = 9999;
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_name, 1);
        layout->addWidget(m_priority);
        m_name->setProperty("look", u"row"_s);
        m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_priority->setRange(-highestPriority, highestPriority);
        m_priority->setPrefix(ConversationPane::tr("Priority "));
        m_priority->setToolTip(ConversationPane::tr("The entries of a higher priority rank first"));
        connect(m_name, &QPushButton::clicked, this,
                [this, &navigation] { emit navigation.entryWanted(m_book.id, {}); });
    }

    Value value() const { return {m_book.id, {m_book.attachment.scope, m_priority->value()}}; }

    void setValue(const Value &book)
    {
        m_book = book;
        const auto known = std::ranges::find(m_books, book.id, &BookSummary::id);
        const QString name = known == m_books.end() ? ConversationPane::tr("A deleted book")
                             : known->enabled       ? known->shownName()
                                              : ConversationPane::tr("%1 (off)").arg(known->shownName());
        m_name->setText(plainMenuText(name));
        m_name->setToolTip(plainToolTip(name));
        m_name->setEnabled(known != m_books.end());
        m_priority->setAccessibleName(ConversationPane::tr("Priority of %1").arg(name));
        setOptional(m_priority, book.attachment.priority);
    }

private:
    const QList<BookSummary> &m_books;
    Value m_book;
    QPushButton *m_name = new QPushButton(this);
    QSpinBox *m_priority = new QSpinBox(this);
};

} // namespace

ConversationPane::ConversationPane(Workspace &workspace)
    : m_ui(std::make_unique<Ui::ConversationPane>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    m_ui->chatStoryHeader->setBody(m_ui->chatStorySection);
    m_ui->authorsNoteHeader->setBody(m_ui->authorsNoteSection);
    m_ui->systemPromptHeader->setBody(m_ui->systemPromptSection);
    m_ui->conversationScanButton->setIcon(themedIcon("settings"_L1, Color::Secondary));
    m_ui->noteDepth->countMessages();
    m_ui->attachedBooks->setUp(tr("Attach a book"),
                               [this] { return new BookRow(m_books, m_workspace.navigation); });
    auto *attach = new QMenu(this);
    m_ui->attachedBooks->addButton()->setMenu(attach);
    connect(attach, &QMenu::aboutToShow, this, &ConversationPane::listBooksToAttach);
    connect(m_ui->conversationScanButton, &QToolButton::clicked, this, &ConversationPane::openScanSettings);
    connect(m_ui->chatStoryHeader, &FoldHeader::toggled, this, &ConversationPane::suggestStory);
    connectFields();

    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(400ms);
    connect(&m_saveTimer, &QTimer::timeout, this, &ConversationPane::flush);
    connect(workspace.session.get(), &LibrarySession::aboutToWrite, this, &ConversationPane::flush);
}

ConversationPane::~ConversationPane() = default;

void ConversationPane::connectFields()
{
    const auto bind = [this](auto *control, auto signal, auto member, auto read) {
        connect(control, signal, this, [=, this] {
            edit([&](Conversation &conversation) { conversation.*member = std::invoke(read, control); });
        });
    };
    bind(m_ui->conversationTitle, &QLineEdit::textEdited, &Conversation::title, &QLineEdit::text);
    bind(m_ui->partnerName, &QLineEdit::textEdited, &Conversation::characterName, &QLineEdit::text);
    bind(m_ui->yourName, &QLineEdit::textEdited, &Conversation::userName, &QLineEdit::text);
    bind(m_ui->noteDepth, &QSpinBox::valueChanged, &Conversation::noteDepth, &QSpinBox::value);
    bind(m_ui->gameMaster, &QCheckBox::toggled, &Conversation::isGameMaster, &QCheckBox::isChecked);
    bind(m_ui->chatStory, &StoryEditor::edited, &Conversation::story, &StoryEditor::story);
    bind(m_ui->attachedBooks, &EditableList::edited, &Conversation::books, &EditableList::values<BookRow>);
    for (const auto &[control, member] : {std::pair(m_ui->yourPersona, &Conversation::persona),
                                          std::pair(m_ui->authorsNote, &Conversation::authorsNote),
                                          std::pair(m_ui->chatSystemPrompt, &Conversation::systemPrompt)}) {
        control->growUpTo(10, 2);
        bind(control, &ProseEdit::edited, member, &ProseEdit::text);
    }
    connect(m_ui->conversationProfile, &QComboBox::currentIndexChanged, this, [this](int index) {
        edit([index](Conversation &conversation) { conversation.scan.profile = Profile(index); });
    });
    connect(m_ui->conversationCharacter, &QComboBox::currentIndexChanged, this, [this] {
        edit([this](Conversation &conversation) {
            conversation.character = CharacterId(m_ui->conversationCharacter->currentData().toLongLong());
            if (conversation.character.isValid())
                conversation.characterName = m_ui->conversationCharacter->currentText();
        });
    });
}

void ConversationPane::edit(const std::function<void(Conversation &)> &change)
{
    if (m_isShowing || !m_scene.id.isValid())
        return;
    if (QWidget *field = focusWidget(); field != m_editedIn) {
        flush();
        m_editedIn = field;
        ++m_steps;
    }
    change(m_scene.conversation);
    if (!m_saveTimer.isActive())
        m_saveTimer.start();
}

void ConversationPane::flush()
{
    m_saveTimer.stop();
    if (m_saved == m_scene.conversation)
        return;
    const Conversation before = std::exchange(m_saved, m_scene.conversation);
    const QString step = u"conversation %1 %2 %3"_s.arg(QCoreApplication::applicationPid())
                             .arg(m_scene.id.value())
                             .arg(m_steps);
    ++m_writes;
    m_workspace.session->write(
        LibrarySession::Size::Small, this,
        [id = m_scene.id, before, after = m_saved, step](Library &library) {
            return ConversationEditing(library).update(id, before, after, step);
        },
        [this](const Result<> &saved) {
            --m_writes;
            if (!saved)
                m_workspace.notices.showError(saved.error());
            QMetaObject::invokeMethod(this, [this] { open(m_scene.id); }, Qt::QueuedConnection);
        });
}

void ConversationPane::open(ConversationId id)
{
    const bool isAnother = id != m_scene.id;
    if (isAnother)
        flush();
    else if (m_writes > 0 || m_saved != m_scene.conversation)
        return;
    const QList<Conversation::Book> booksBefore = m_scene.books();
    m_scene = Scene::load(m_workspace.library(), id).value_or(Scene());
    m_saved = m_scene.conversation;
    m_books = m_workspace.shown(m_workspace.library().books().list(BookStore::Disabled::Include));
    showConversation();
    if (isAnother || booksBefore != m_scene.books())
        suggestStory();
}

void ConversationPane::showConversation()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const Conversation &conversation = m_scene.conversation;
    showText(m_ui->conversationTitle, conversation.title);
    showText(m_ui->partnerName, conversation.characterName);
    showText(m_ui->yourName, conversation.userName);
    m_ui->yourPersona->setText(conversation.persona);
    m_ui->authorsNote->setText(conversation.authorsNote);
    m_ui->chatSystemPrompt->setText(conversation.systemPrompt);
    setOptional(m_ui->noteDepth, conversation.noteDepth);
    m_ui->gameMaster->setChecked(conversation.isGameMaster);
    m_ui->conversationProfile->setCurrentIndex(int(conversation.scan.profile));
    m_ui->attachedBooks->setValues<BookRow>(conversation.books);
    m_ui->chatStory->setStory(conversation.story);
    m_ui->priorityNote->setVisible(conversation.scan.profile == Profile::SillyTavern
                                   && m_scene.books().size() > 1);
    m_ui->chatStoryHeader->setSummary(conversation.story.summary());
    m_ui->authorsNoteHeader->setSummary(unicode::excerpt(conversation.authorsNote));
    m_ui->systemPromptHeader->setSummary(unicode::excerpt(conversation.systemPrompt));
    showCharacters();
}

void ConversationPane::showCharacters()
{
    QComboBox *box = m_ui->conversationCharacter;
    const CharacterId chosen = m_scene.conversation.character;
    const bool hasCard = m_scene.characterBook.isValid();
    if (!box->view()->isVisible()) {
        box->clear();
        box->addItem(tr("None"), 0);
        for (const BookSummary &book : std::as_const(m_books)) {
            if (book.character.isValid())
                box->addItem(book.characterName, book.character.value());
        }
        if (chosen.isValid() && !hasCard)
            box->addItem(tr("%1 (deleted)").arg(m_scene.conversation.characterName), chosen.value());
        box->setCurrentIndex(box->findData(chosen.value()));
    }
    m_ui->partnerName->setVisible(!hasCard);
    m_ui->partnerNameLabel->setVisible(!hasCard);

    const auto own = std::ranges::find(m_books, m_scene.characterBook, &BookSummary::id);
    const bool hasOwnLore = own != m_books.end() && own->entryCount > 0;
    m_ui->embeddedNote->setVisible(hasOwnLore || m_scene.conversation.books.isEmpty());
    m_ui->embeddedNote->setText(!hasOwnLore ? tr("None is attached, so the model gets no lore.")
                                            : tr("The character’s own book takes part, with %Ln entries.",
                                                 nullptr, int(own->entryCount)));
}

void ConversationPane::listBooksToAttach()
{
    QMenu *menu = m_ui->attachedBooks->addButton()->menu();
    menu->clear();
    for (const BookSummary &book : std::as_const(m_books)) {
        if (book.id == m_scene.characterBook || m_scene.conversation.hasBook(book.id))
            continue;
        menu->addAction(plainMenuText(unicode::excerpt(book.shownName())), this, [this, id = book.id] {
            m_editedIn.clear();
            edit([id](Conversation &conversation) { conversation.books.append({id}); });
            flush();
            showConversation();
            suggestStory();
        });
    }
    if (menu->isEmpty())
        menu->addAction(tr("There is no other book"))->setEnabled(false);
}

void ConversationPane::openScanSettings()
{
    Bench bench;
    m_scene.applyTo(bench, {});
    QList<BookSummary> attached = m_books;
    attached.removeIf([this](const BookSummary &book) { return !m_scene.conversation.hasBook(book.id); });
    auto *dialog = new ScanSettingsDialog(bench, attached, this);
    dialog->keepToScanning();
    dialog->askBeforeDiscarding(m_workspace.prompts);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        edit([chosen = dialog->bench()](Conversation &conversation) {
            conversation.scan = chosen.settings;
            for (Conversation::Book &book : conversation.books)
                book.attachment = chosen.attachments.value(book.id);
        });
        flush();
    });
    dialog->open();
}

void ConversationPane::suggestStory()
{
    if (!m_ui->chatStoryHeader->isChecked())
        return;
    m_workspace.lookUp(
        m_suggesting, this,
        [books = m_scene.books()](const Library &library, const Progress &) -> Result<StoryEditor::Names> {
            StoryEditor::Names names;
            for (const Conversation::Book &book : books)
                names.add(library.loadBook(book.id).value_or(Book()).entries);
            return names;
        },
        [this](const Result<StoryEditor::Names> &names) {
            m_ui->chatStory->suggest(names.value_or(StoryEditor::Names()));
        });
}

void ConversationPane::focusTitle()
{
    m_ui->conversationTitle->selectAll();
    m_ui->conversationTitle->setFocus();
}

} // namespace lorewright
