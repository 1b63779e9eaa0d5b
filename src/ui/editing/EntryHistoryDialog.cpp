#include "ui/editing/EntryHistoryDialog.h"

#include "ui_EntryHistoryDialog.h"

#include "core/Unicode.h"
#include "services/BulkEditing.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FlatDelegate.h"

namespace lorewright {

EntryHistoryDialog::EntryHistoryDialog(Workspace &workspace, const Entry &entry, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::EntryHistoryDialog>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons, tr("&Restore This Version"));
    setWindowTitle(plainWindowTitle(tr("History of “%1”").arg(unicode::excerpt(entry.displayName()))));
    m_ui->versions->setUp({{}}, [this](int row, int, int role) -> QVariant {
        if (role == FlatDelegate::NoteRole)
            return QLocale().toString(QDateTime::fromMSecsSinceEpoch(m_versions[row].time),
                                      QLocale::ShortFormat);
        if (role != Qt::DisplayRole)
            return {};
        QStringList fields;
        for (const FieldDifference &field :
             compareEntries(m_versions.value(row + 1, m_versions[row]).entry, m_versions[row].entry))
            fields.append(field.label);
        return fields.isEmpty() ? m_versions[row].label
                                : tr("%1: %2").arg(fields.join(u", "), m_versions[row].label);
    });
    connect(m_ui->versions, &RowsView::currentRowChanged, this, &EntryHistoryDialog::showCurrent);
    connect(m_ui->versionBaseline, &QComboBox::currentIndexChanged, this, &EntryHistoryDialog::showCurrent);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &EntryHistoryDialog::restore);
    showCurrent();

    workspace.draft.commit();
    workspace.workbench.run(
        m_job, this,
        [id = entry.id](const Library &library, const Progress &) { return History(library).versionsOf(id); },
        [this](Result<QList<EntryVersion>> versions) {
            m_versions = m_workspace.shown(std::move(versions));
            m_ui->versions->setRowCount(int(m_versions.size()));
            m_ui->versions->setCurrentRow(0);
        });
}

EntryHistoryDialog::~EntryHistoryDialog() = default;

void EntryHistoryDialog::showCurrent()
{
    const int row = m_ui->versions->currentRow();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(row > 0);
    if (row < 0)
        return;
    const bool againstNow = m_ui->versionBaseline->currentIndex() == 1;
    const Entry baseline = m_versions.value(againstNow ? 0 : row + 1, {Entry::withDefaults()}).entry;
    const QList<FieldDifference> fields =
        compareEntries(baseline, againstNow ? BulkEditing::restored(baseline, m_versions[row].entry)
                                            : m_versions[row].entry);
    m_ui->versionChanges->setSections(
        {{fields.isEmpty() ? tr("Nothing that you would notice.") : QString(), fields}});
}

void EntryHistoryDialog::restore()
{
    m_workspace.write(
        1, parentWidget(),
        [version = m_versions[m_ui->versions->currentRow()].entry](Library &library) {
            return BulkEditing(library).restore(version);
        },
        [&workspace = m_workspace] { workspace.offerUndo(tr("Restored that version.")); });
    accept();
}

} // namespace lorewright
