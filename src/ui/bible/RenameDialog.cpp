#include "ui/bible/RenameDialog.h"

#include "ui_RenameDialog.h"

#include "ui/editing/HitDelegate.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Icons.h"

namespace lorewright {

namespace {

enum Column { PlaceColumn, DetailColumn, TextColumn };

} // namespace

RenameDialog::RenameDialog(Workspace &workspace, Renaming renaming, QList<NameHit> hits, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RenameDialog>())
    , m_workspace(workspace)
    , m_renaming(std::move(renaming))
    , m_hits(std::move(hits))
{
    std::ranges::transform(m_hits, std::back_inserter(m_ticked), &NameHit::isCertain);
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    m_ui->buttons->button(QDialogButtonBox::Cancel)->setText(tr("Leave Them"));
    QStringList summary = {
        tr("“%1” is now “%2”. The old name still stands in %Ln place(s).", nullptr, int(m_hits.size()))
            .arg(m_renaming.from, m_renaming.to)};
    if (m_ticked.contains(false))
        summary +=
            tr("Those that have just one word of it are not ticked, since others may share that word.");
    m_ui->renameSummary->setText(summary.join(u' '));

    RowsView *list = m_ui->renameHits;
    list->setUp({{tr("In"), 26}, {tr("Where"), 18}, {tr("Text")}},
                std::bind_front(&RenameDialog::cell, this));
    list->setItemDelegateForColumn(TextColumn,
                                   new HitDelegate([this](int row) { return m_hits[row].text; }, this));
    list->setRowCount(int(m_hits.size()));
    list->setCurrentRow(0);
    connect(list, &RowsView::ticked, this, [this](int row, int, bool on) {
        m_ticked[row] = on;
        showCount();
    });
    for (QPushButton *button : {m_ui->tickAllButton, m_ui->tickNoneButton}) {
        connect(button, &QPushButton::clicked, this, [this, list, on = button == m_ui->tickAllButton] {
            m_ticked.fill(on);
            list->refresh();
            showCount();
        });
    }
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &RenameDialog::apply);
    showCount();
}

RenameDialog::~RenameDialog() = default;

QVariant RenameDialog::cell(int row, int column, int role) const
{
    const NameHit &hit = m_hits[row];
    if (column == TextColumn) {
        const QList<TextRun> runs = contextOf(hit.text);
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole
                   ? runs[0].text + runs[1].text + runs[3].text
                   : QVariant();
    }
    if (role == Qt::CheckStateRole && column == PlaceColumn)
        return checkState(m_ticked[row]);
    if (role == Qt::DecorationRole && column == PlaceColumn)
        return themedIcon(hit.isInEntry() ? "key"_L1 : "resource"_L1, Color::Secondary);
    return role == Qt::DisplayRole ? (column == PlaceColumn ? hit.placeName() : hit.placeDetail())
                                   : QVariant();
}

void RenameDialog::showCount()
{
    const auto count = int(m_ticked.count(true));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(count > 0);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Update %Ln Place(s)", nullptr, count));
}

void RenameDialog::apply()
{
    QList<NameHit> chosen;
    for (qsizetype row = 0; row < m_hits.size(); ++row) {
        if (m_ticked[row])
            chosen.append(m_hits[row]);
    }
    m_workspace.write(
        chosen.size(), parentWidget(),
        [renaming = m_renaming, chosen](Library &library) {
            return Mentions::replace(library, renaming, chosen);
        },
        [workspace = &m_workspace, count = int(chosen.size())] {
            workspace->offerUndo(tr("Updated the name in %Ln place(s).", nullptr, count));
        });
    accept();
}

} // namespace lorewright
