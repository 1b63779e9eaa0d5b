#include "ui/shell/BackupsDialog.h"

#include "ui_BackupsDialog.h"

#include "storage/LibraryFile.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Look.h"

#include <QDir>

namespace lorewright {

namespace {

QString timeOf(const Backup &backup)
{
    // With the seconds, since that is all that tells some apart.
    const QDateTime time = backup.time.toLocalTime();
    return QLocale().toString(time.date(), QLocale::ShortFormat) + u' ' + time.time().toString();
}

} // namespace

BackupsDialog::BackupsDialog(const QString &libraryPath, UserPrompts &prompts, std::function<bool()> release,
                             QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::BackupsDialog>())
    , m_libraryPath(libraryPath)
    , m_backups(libraryPath)
    , m_prompts(prompts)
    , m_release(std::move(release))
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    m_ui->backupsIntroduction->setText(
        tr("Lorewright copies “%1” on each day that it has changed, and before an upgrade. It keeps the last "
           "%2 daily copies. They are on the same disk, so now and then save a copy elsewhere.")
            .arg(QFileInfo(libraryPath).completeBaseName(), QString::number(Backups::dailyKept)));
    m_ui->backupsOutcome->hide();
    m_ui->backupList->setUp({{tr("Taken")}, {tr("Kind")}, {tr("Size"), 12}},
                            [this](int row, int column, int role) { return cell(row, column, role); });
    connect(m_ui->backupList, &RowsView::currentRowChanged, this, &BackupsDialog::updateButtons);
    connect(m_ui->backUpButton, &QPushButton::clicked, this, &BackupsDialog::backUp);
    connect(m_ui->saveCopyButton, &QPushButton::clicked, this, &BackupsDialog::saveCopy);
    connect(m_ui->restoreBackupButton, &QPushButton::clicked, this, &BackupsDialog::restore);
    connect(m_ui->deleteBackupButton, &QPushButton::clicked, this, &BackupsDialog::remove);
    refresh();
}

BackupsDialog::~BackupsDialog() = default;

void BackupsDialog::reject()
{
    if (!m_isBusy)
        QDialog::reject();
}

QVariant BackupsDialog::cell(int row, int column, int role) const
{
    if (role != Qt::DisplayRole || row >= m_list.size())
        return {};
    const Backup &backup = m_list[row];
    return QStringList{timeOf(backup), backup.kindLabel(),
                       QLocale().formattedDataSize(backup.bytes, 1, QLocale::DataSizeSIFormat)}
        .value(column);
}

void BackupsDialog::refresh()
{
    m_list = m_backups.list();
    m_ui->backupList->setRowCount(int(m_list.size()));
    m_ui->backupList->setCurrentRow(0);
    m_ui->backupsFolder->setText(
        m_list.isEmpty() ? tr("There are no backups yet. Back Up Now makes one.")
                         : tr("They are in %1").arg(QDir::toNativeSeparators(m_backups.folder())));
    updateButtons();
}

void BackupsDialog::updateButtons()
{
    for (QWidget *each : {m_ui->restoreBackupButton, m_ui->deleteBackupButton})
        each->setEnabled(!m_isBusy && m_ui->backupList->currentRow() >= 0);
    for (QWidget *each :
         std::initializer_list<QWidget *>{m_ui->backUpButton, m_ui->saveCopyButton, m_ui->buttons})
        each->setEnabled(!m_isBusy);
    m_ui->backupsProgress->setVisible(m_isBusy);
}

void BackupsDialog::say(const Result<> &outcome, const QString &success)
{
    QLabel *label = m_ui->backupsOutcome;
    label->setText(outcome ? success : outcome.error().message);
    setLook(*label, outcome ? QString() : u"warning"_s);
    label->show();
}

void BackupsDialog::run(std::function<Result<>()> work, std::function<void(const Result<> &)> done)
{
    m_isBusy = true;
    m_ui->backupsOutcome->hide();
    m_ui->backupList->setFocus();
    updateButtons();
    m_worker.run(
        this, [work = std::move(work)](const Progress &) { return work(); },
        [this, done = std::move(done)](const Result<> &outcome) {
            m_isBusy = false;
            refresh();
            done(outcome);
        });
}

void BackupsDialog::backUp()
{
    run([backups = m_backups] { return backups.take(Backup::Kind::Manual).map([](const Backup &) {}); },
        [this](const Result<> &taken) {
            say(taken, tr("The library is backed up. This copy stays until you delete it."));
        });
}

void BackupsDialog::saveCopy()
{
    const QString name =
        QFileInfo(m_libraryPath).completeBaseName() + u' ' + QDate::currentDate().toString(Qt::ISODate);
    const QString target = m_prompts.choosePath(this, {PathRequest::Kind::AnyFile, tr("Save a Copy"),
                                                       tr("Lorewright libraries (*.lorewright)"),
                                                       u"lorewright"_s, name, u"copies"_s});
    if (target.isEmpty())
        return;
    run([library = m_libraryPath, target] { return copyLibrary(library, target); },
        [this, target](const Result<> &copied) {
            say(copied, tr("Copied the library to %1.").arg(QDir::toNativeSeparators(target)));
        });
}

void BackupsDialog::restore()
{
    const Backup backup = m_list.value(m_ui->backupList->currentRow());
    const QString question =
        tr("Take the whole library back to %1? The library as it is now is kept as a backup.")
            .arg(timeOf(backup));
    if (!m_prompts.confirm(this, question, tr("Restore")) || !m_release())
        return;
    run([backups = m_backups, backup] { return backups.restore(backup.path); },
        [this, backup](const Result<> &restored) {
            const QString message = tr("The library is as it was at %1.").arg(timeOf(backup));
            say(restored, message);
            if (restored)
                accept();
            emit restoreEnded(restored ? message : QString());
        });
}

void BackupsDialog::remove()
{
    const Backup backup = m_list.value(m_ui->backupList->currentRow());
    if (!m_prompts.confirm(this, tr("Delete the backup of %1? This cannot be undone.").arg(timeOf(backup)),
                           tr("Delete")))
        return;
    say(m_backups.remove(backup), tr("The backup is deleted."));
    refresh();
}

} // namespace lorewright
