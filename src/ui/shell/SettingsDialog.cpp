#include "ui/shell/SettingsDialog.h"

#include "ui_SettingsDialog.h"

#include "core/Literals.h"
#include "services/Installation.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Dialogs.h"

#include <QAction>

namespace lorewright {

SettingsDialog::SettingsDialog(QSettings &preferences, const ActionRegistry &actions, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::SettingsDialog>())
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    offerLanguages(preferences);
    offerThemes(actions);
    for (const auto &[button, id] : {std::pair{m_ui->modelSettingsButton, "model.settings"},
                                     {m_ui->meaningSettingsButton, "find.meaning"},
                                     {m_ui->backupSettingsButton, "backup.list"}}) {
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
        bindButton(button, actions.action(id));
    }
}

SettingsDialog::~SettingsDialog() = default;

void SettingsDialog::offerLanguages(QSettings &preferences)
{
    QComboBox *choice = m_ui->language;
    choice->addItem(tr("As the system"), QString());
    // Each in its own language, for one who cannot read the present one.
    for (const QString &code : installation::languages())
        choice->addItem(code == u"en" ? u"English"_s : QLocale(code).nativeLanguageName(), code);
    choice->setCurrentIndex(std::max(0, choice->findData(installation::chosenLanguage(preferences))));

    const auto showNote = [this, choice] {
        const bool needsRestart = choice->currentData().toString() != installation::languageAtStart();
        m_ui->languageNote->setText(
            needsRestart ? tr("The language changes at the next start.")
                         : tr("A language model made the translations, so they may have mistakes."));
        m_ui->restartButton->setVisible(needsRestart);
    };
    showNote();
    connect(choice, &QComboBox::currentIndexChanged, this, [choice, showNote, &preferences] {
        installation::chooseLanguage(preferences, choice->currentData().toString());
        showNote();
    });
    connect(m_ui->restartButton, &QPushButton::clicked, this, [this] {
        accept();
        emit restartWanted();
    });
}

void SettingsDialog::offerThemes(const ActionRegistry &actions)
{
    const QList<QAction *> themes = {actions.action("theme.system"), actions.action("theme.light"),
                                     actions.action("theme.dark")};
    m_ui->theme->addItems({tr("As the system"), tr("Light"), tr("Dark")});
    m_ui->theme->setCurrentIndex(int(std::ranges::find_if(themes, &QAction::isChecked) - themes.begin()));
    connect(m_ui->theme, &QComboBox::currentIndexChanged, this,
            [themes](int chosen) { themes[chosen]->trigger(); });
}

} // namespace lorewright
