#include "ui/characters/CharacterStrip.h"

#include "ui_CharacterStrip.h"

#include "core/Unicode.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Pictures.h"

namespace lorewright {

CharacterStrip::CharacterStrip(Workspace &workspace, const BookNavigator &navigator, QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::CharacterStrip>())
    , m_workspace(workspace)
    , m_navigator(navigator)
{
    m_ui->setupUi(this);
    m_ui->portrait->setAlignment(Qt::AlignCenter);
    // A long name must not widen the window.
    for (QLabel *label : {m_ui->characterTitle, m_ui->embeddedBookName})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bindButton(m_ui->editCharacterButton, workspace.actions.action("character.edit"));
    bindButton(m_ui->makeStandaloneButton, workspace.actions.action("character.standalone"));
    connect(&navigator, &BookNavigator::choiceChanged, this, &CharacterStrip::refresh);
    connect(workspace.session.get(), &LibrarySession::changed, this, [this](const ChangeSet &changes) {
        if (changes.everything || !changes.books.isEmpty() || !changes.characters.isEmpty())
            refresh();
    });
    hide();
}

CharacterStrip::~CharacterStrip() = default;

void CharacterStrip::refresh()
{
    const BookSummary book = m_navigator.openSummary();
    setVisible(book.character.isValid());
    if (!book.character.isValid())
        return;
    m_ui->characterTitle->setText(unicode::excerpt(book.characterName, 40));
    m_ui->embeddedBookName->setText(tr("Book in the card: %1").arg(unicode::excerpt(book.name, 40)));

    const CharacterStore &characters = m_workspace.library().characters();
    const QString hash = m_workspace.shown(characters.get(book.character)).picture;
    if (std::exchange(m_shownPicture, hash) == hash)
        return;
    const QPixmap picture = thumbnail(m_workspace.shown(characters.file(hash)), m_ui->portrait->maximumSize(),
                                      devicePixelRatio());
    m_ui->portrait->setPixmap(
        picture.isNull() ? themedIcon("character"_L1, Color::Faint).pixmap(QSize(22, 22), devicePixelRatio())
                         : picture);
}

} // namespace lorewright
