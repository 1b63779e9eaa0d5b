#include "ui/search/MeaningDialog.h"

#include "ui_MeaningDialog.h"

#include "llm/LocalEmbedder.h"
#include "services/chat/ChatService.h"
#include "services/search/SearchService.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/LinkButtons.h"

#include <QDir>

namespace lorewright {

using Kind = EmbedderSettings::Kind;

MeaningDialog::MeaningDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::MeaningDialog>())
    , m_workspace(workspace)
    , m_folder(workspace.search->settings().folder)
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    const EmbedderSettings &settings = workspace.search->settings();
    // Whoever comes here while it is off wants it on.
    (settings.kind == Kind::Server ? m_ui->meaningServer : m_ui->meaningBuiltIn)->setChecked(true);
    if (settings.kind == Kind::None)
        m_ui->meaningIntroduction->setText(tr("It is off now. %1").arg(m_ui->meaningIntroduction->text()));
    m_ui->serverAddress->setText(settings.server.baseUrl);
    m_ui->serverModel->setText(settings.server.model);
    m_ui->serverKey->setText(settings.server.key);
    m_ui->serverKey->setEchoMode(QLineEdit::Password);
    for (const QRadioButton *choice : findChildren<QRadioButton *>())
        connect(choice, &QRadioButton::toggled, this, &MeaningDialog::refresh);
    // A stored key must not follow the address to another server.
    connect(m_ui->serverAddress, &QLineEdit::textEdited, this, [this, before = settings.server] {
        if (!m_ui->serverKey->isModified())
            m_ui->serverKey->setText(KeyStore::accountOf(chosen().server) == KeyStore::accountOf(before)
                                         ? before.key
                                         : KeyStore::keyInEnvironment());
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &MeaningDialog::tryChosen);
    setBusy(false);
    m_ui->meaningProblem->setText(workspace.search->status().problem);
}

MeaningDialog::~MeaningDialog() = default;

void MeaningDialog::reject()
{
    m_job.request_stop();
    QDialog::reject();
}

EmbedderSettings MeaningDialog::chosen() const
{
    const Kind on = m_ui->meaningServer->isChecked() ? Kind::Server : Kind::BuiltIn;
    return {m_ui->meaningOff->isChecked() ? Kind::None : on,
            m_folder,
            {m_ui->serverAddress->text().trimmed(), m_ui->serverModel->text().trimmed(),
             m_ui->serverKey->text()}};
}

bool MeaningDialog::needsDownload() const
{
    return chosen().kind == Kind::BuiltIn && m_folder.isEmpty() && !EmbedderSettings::isDownloaded();
}

void MeaningDialog::chooseFolder()
{
    if (const QString path =
            m_workspace.prompts.choosePath(this, PathRequest::folder(tr("The Model’s Folder")));
        !path.isEmpty())
        m_folder = path;
    refresh();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setFocus();
}

void MeaningDialog::refresh()
{
    const Kind kind = chosen().kind;
    m_ui->builtInSettings->setEnabled(kind == Kind::BuiltIn);
    m_ui->serverSettings->setEnabled(kind == Kind::Server);
    m_ui->meaningProblem->clear();
    QList<Notice::Choice> links = {{tr("Use a model in a folder…"), [this] { chooseFolder(); }}};
    if (!m_folder.isEmpty()) {
        m_ui->modelState->setText(tr("The model in %1.").arg(QDir::toNativeSeparators(m_folder)));
        links.append({tr("Use the usual model"), [this] {
                          m_folder.clear();
                          refresh();
                      }});
    } else if (EmbedderSettings::isDownloaded()) {
        m_ui->modelState->setText(
            tr("%1 is downloaded. Nothing leaves this computer.").arg(LocalEmbedder::builtInName));
    } else {
        m_ui->modelState->setText(
            tr("%1 (91 MB, Apache licence 2.0) is downloaded once from %2. After that nothing leaves this "
               "computer.")
                .arg(LocalEmbedder::builtInName, LocalEmbedder::builtInFiles().first().url.host()));
    }
    setLinkButtons(m_ui->modelLinks, links);
    const QString use = kind == Kind::Server ? tr("Test and Use") : tr("Use");
    const QString off =
        m_workspace.search->settings().kind == Kind::None ? tr("Leave It Off") : tr("Switch Off");
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setText(kind == Kind::None ? off : (needsDownload() ? tr("Download and Use") : use));
}

void MeaningDialog::setBusy(bool busy)
{
    refresh();
    for (QWidget *control :
         std::initializer_list<QWidget *>{m_ui->meaningOff, m_ui->meaningBuiltIn, m_ui->meaningServer,
                                          m_ui->buttons->button(QDialogButtonBox::Ok)})
        control->setEnabled(!busy);
    if (busy) {
        m_ui->builtInSettings->setEnabled(false);
        m_ui->serverSettings->setEnabled(false);
    }
    // The focus has gone to Cancel meanwhile, where Enter would close the dialog.
    if (!busy)
        m_ui->buttons->button(QDialogButtonBox::Ok)->setFocus();
    m_ui->meaningProgress->setVisible(busy);
    m_ui->meaningProgress->setRange(0, needsDownload() ? 100 : 0);
    m_ui->meaningProgress->setValue(0);
}

void MeaningDialog::tryChosen()
{
    const EmbedderSettings settings = chosen();
    if (settings.kind == Kind::None) {
        adopt(settings, tr("Search by meaning is off."));
        return;
    }
    setBusy(true);
    m_worker.run(
        this,
        [settings](const Progress &progress) -> Result<QString> {
            if (settings.kind == Kind::BuiltIn && settings.folder.isEmpty())
                LW_CHECK(EmbedderSettings::download(progress));
            return settings.test(progress);
        },
        [this, settings](const Result<QString> &outcome) {
            if (m_job.stop_requested())
                return;
            setBusy(false);
            if (outcome)
                adopt(settings, *outcome);
            else
                m_ui->meaningProblem->setText(outcome.error().message);
        },
        m_job, [this](double done) { m_ui->meaningProgress->setValue(int(done * 100)); });
}

void MeaningDialog::adopt(const EmbedderSettings &settings, const QString &outcome)
{
    if (m_ui->serverKey->isModified())
        m_workspace.chat->keys().store(settings.server);
    m_workspace.search->setSettings(settings);
    m_workspace.notices.showToast({outcome});
    accept();
}

} // namespace lorewright
