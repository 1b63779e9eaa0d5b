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

    m_ui->restartButton->hide();
    m_ui->languageNote->setText(tr("A language model made the translations, so they may have mistakes."));
    connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, &preferences] {
        installation::chooseLanguage(preferences, choice->currentData().toString());
        m_ui->languageNote->setText(tr("The language changes at the next start."));
        m_ui->restartButton->show();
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
