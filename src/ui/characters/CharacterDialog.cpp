#include "ui/characters/CharacterDialog.h"

#include "ui_CharacterDialog.h"

#include "core/Files.h"
#include "formats/cards/PngCardFile.h"
#include "lore/keys/KeyList.h"
#include "services/CharacterEditing.h"
#include "ui/shell/Discard.h"
#include "ui/widgets/Pictures.h"

namespace lorewright {

CharacterDialog::CharacterDialog(Workspace &workspace, const BookSummary &book, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::CharacterDialog>())
    , m_workspace(workspace)
    , m_book(book)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->problem->hide();
    QByteArray picture;
    if (book.character.isValid()) {
        const CharacterStore &characters = workspace.library().characters();
        const StoredCharacter stored = workspace.shown(characters.get(book.character));
        m_before = m_texts = stored.texts;
        picture = workspace.shown(characters.file(stored.picture));
    } else {
        setWindowTitle(tr("New Character"));
    }
    showPicture(picture);
    bindTexts();
    bindGreetings();
    m_ui->name->setFocus();

    connect(m_ui->pictureButton, &QPushButton::clicked, this, &CharacterDialog::choosePicture);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &CharacterDialog::save);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &CharacterDialog::reject);
}

CharacterDialog::~CharacterDialog() = default;

void CharacterDialog::bindTexts()
{
    // Only what is typed is taken, since a line edit does not give back every text as it got it.
    for (const auto &[edit, member] : {std::pair{m_ui->name, &CardTexts::name},
                                       {m_ui->creator, &CardTexts::creator},
                                       {m_ui->version, &CardTexts::version}}) {
        edit->setText(m_texts.*member);
        connect(edit, &QLineEdit::textEdited, this,
                [this, field = member](const QString &text) { m_texts.*field = text.trimmed(); });
    }
    m_ui->tags->setText(joinKeys(m_texts.tags));
    connect(m_ui->tags, &QLineEdit::textEdited, this,
            [this](const QString &text) { m_texts.tags = splitKeys(text, KeySeparators::Typed); });

    for (const auto &[edit, member] : {std::pair{m_ui->description, &CardTexts::description},
                                       {m_ui->personality, &CardTexts::personality},
                                       {m_ui->scenario, &CardTexts::scenario},
                                       {m_ui->exampleMessages, &CardTexts::exampleMessages},
                                       {m_ui->systemPrompt, &CardTexts::systemPrompt},
                                       {m_ui->postHistoryInstructions, &CardTexts::postHistoryInstructions},
                                       {m_ui->depthPrompt, &CardTexts::depthPrompt},
                                       {m_ui->creatorNotes, &CardTexts::creatorNotes}}) {
        edit->setText(m_texts.*member);
        edit->moveCursor(QTextCursor::Start);
        connect(edit, &ProseEdit::edited, this,
                [this, source = edit, field = member] { m_texts.*field = source->text(); });
    }
}

void CharacterDialog::bindGreetings()
{
    connect(m_ui->greetingChoice, &QComboBox::activated, this, &CharacterDialog::listGreetings);
    connect(m_ui->greeting, &ProseEdit::edited, this, [this] { shownGreeting() = m_ui->greeting->text(); });
    connect(m_ui->addGreetingButton, &QToolButton::clicked, this, [this] {
        m_texts.alternateGreetings.append(QString());
        listGreetings(int(m_texts.alternateGreetings.size()));
        m_ui->greeting->setFocus();
    });
    connect(m_ui->removeGreetingButton, &QToolButton::clicked, this, [this] {
        const int shown = m_ui->greetingChoice->currentIndex();
        m_texts.alternateGreetings.removeAt(shown - 1);
        listGreetings(shown - 1);
    });
    listGreetings(0);
}

void CharacterDialog::listGreetings(int shown)
{
    QComboBox *choice = m_ui->greetingChoice;
    choice->clear();
    choice->addItem(tr("First message"));
    for (qsizetype number = 1; number <= m_texts.alternateGreetings.size(); ++number)
        choice->addItem(tr("Other greeting %1").arg(number));
    choice->setCurrentIndex(shown);
    m_ui->greeting->setText(shownGreeting());
    m_ui->greeting->document()->clearUndoRedoStacks();
    m_ui->greeting->moveCursor(QTextCursor::Start);
    m_ui->removeGreetingButton->setEnabled(shown > 0);
}

QString &CharacterDialog::shownGreeting()
{
    const int shown = m_ui->greetingChoice->currentIndex();
    return shown > 0 ? m_texts.alternateGreetings[shown - 1] : m_texts.firstMessage;
}

void CharacterDialog::choosePicture()
{
    const QString path = m_workspace.prompts.choosePath(
        this, {PathRequest::Kind::OpenFile, tr("Choose Picture"),
               tr("Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)"), u"png"_s});
    if (path.isEmpty())
        return;
    const auto picture = readFile(path).and_then(asPng).and_then(PngCardFile::withoutCard);
    if (!picture) {
        showProblem(aboutFile(path, picture.error()));
        return;
    }
    m_ui->problem->hide();
    m_newPicture = *picture;
    showPicture(*picture);
}

void CharacterDialog::showPicture(const QByteArray &bytes)
{
    const QPixmap picture = thumbnail(bytes, m_ui->picture->maximumSize(), devicePixelRatio());
    if (picture.isNull())
        m_ui->picture->setText(bytes.isEmpty() ? tr("No picture") : tr("It cannot be shown,\nbut is kept"));
    else
        m_ui->picture->setPixmap(picture);
}

void CharacterDialog::showProblem(const Error &error)
{
    m_ui->problem->setText(error.message);
    m_ui->problem->show();
}

void CharacterDialog::save()
{
    m_ui->buttons->setEnabled(false);
    m_workspace.session->write(
        LibrarySession::Size::Small, this,
        [book = m_book, before = m_before, texts = m_texts,
         picture = m_newPicture](Library &library) -> Result<BookId> {
            CharacterEditing editing(library);
            if (!book.character.isValid())
                return editing.create({texts, picture.value_or(QByteArray())}, book.id);
            LW_CHECK(editing.update(book.character, before, texts, picture));
            return book.id;
        },
        [this](const Result<BookId> &saved) {
            m_ui->buttons->setEnabled(true);
            if (!saved) {
                showProblem(saved.error());
                m_ui->name->setFocus();
                return;
            }
            if (!m_book.character.isValid())
                emit created(*saved);
            accept();
        });
}

void CharacterDialog::reject()
{
    rejectUnlessKept(*this, m_workspace.prompts, m_texts != m_before || m_newPicture);
}

} // namespace lorewright
