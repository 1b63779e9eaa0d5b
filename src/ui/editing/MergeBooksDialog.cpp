#include "ui/editing/MergeBooksDialog.h"

#include "ui_MergeBooksDialog.h"

#include "lore/FieldText.h"
#include "services/BookCombining.h"
#include "ui/widgets/Dialogs.h"

namespace lorewright {

using Choice = Duplicate::Choice;

MergeBooksDialog::MergeBooksDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::MergeBooksDialog>())
    , m_workspace(workspace)
    , m_book(workspace.bench.openBook())
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons, tr("Merge"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_ui->mergeSummary->setText(
        tr("Choose a book or a file. Its entries are copied into this book. The other is not changed."));
    auto *others = new OtherBookMenu(workspace, OtherBookMenu::Past::Hidden, this);
    m_ui->otherBookButton->setMenu(others);
    m_ui->duplicates->setUp(
        {{tr("In this book")}, {tr("In the other")}, {tr("Alike in"), 16}, {tr("What happens"), 22}},
        std::bind_front(&MergeBooksDialog::cell, this));
    connect(others, &OtherBookMenu::chosen, this, &MergeBooksDialog::choose);
    connect(m_ui->duplicates, &RowsView::currentRowChanged, this, &MergeBooksDialog::showCurrent);
    for (const auto &[button, choice] : {std::pair{m_ui->keepMineButton, Choice::KeepMine},
                                         {m_ui->takeTheirsButton, Choice::TakeTheirs},
                                         {m_ui->keepBothButton, Choice::KeepBoth},
                                         {m_ui->addKeysButton, Choice::AddTheirKeys}})
        connect(button, &QPushButton::clicked, this, [this, chosen = choice] { settle(chosen); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &MergeBooksDialog::merge);
    showCurrent();
}

MergeBooksDialog::~MergeBooksDialog() = default;

QVariant MergeBooksDialog::cell(int row, int column, int role) const
{
    const Duplicate &duplicate = m_plan.duplicates[row];
    if (role != Qt::DisplayRole)
        return {};
    if (column < 2)
        return (column == 0 ? duplicate.mine : duplicate.theirs).displayName();
    if (column == 2)
        return QStringList{tr("Everything"), tr("Content"), tr("Title"), tr("Keys")}.at(
            int(duplicate.likeness));
    return QStringList{tr("This book’s stays"), tr("The other’s replaces it"), tr("Both are kept"),
                       tr("Its keys are added")}
        .at(int(duplicate.choice));
}

void MergeBooksDialog::choose(const OtherBook &other)
{
    m_ui->mergeSummary->setText(tr("Looking for duplicates…"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_workspace.workbench.run(
        m_job, this,
        [other, id = m_book](const Library &library, const Progress &) -> Result<Plan> {
            LW_TRY(const Book mine, library.loadBook(id));
            LW_TRY(const Book theirs, other.load(library));
            return Plan{theirs, findDuplicates(mine.entries, theirs.entries)};
        },
        [this, name = other.name](const Result<Plan> &plan) {
            m_plan = plan.value_or(Plan());
            const auto repeated = int(m_plan.duplicates.size());
            QString found = tr("%1 has %Ln entries that are new here.", nullptr,
                               int(m_plan.other.entries.size()) - repeated)
                                .arg(name)
                            + u' '
                            + (repeated == 0 ? tr("There are no duplicates.")
                                             : tr("Choose what happens to its %Ln possible duplicate(s).",
                                                  nullptr, repeated));
            if (!m_plan.other.info.extras.tests.isEmpty())
                found += u' ' + tr("Its lore tests stay with it.");
            m_ui->mergeSummary->setText(plan ? found : plan.error().message);
            m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_plan.other.entries.isEmpty());
            m_ui->duplicates->setRowCount(repeated);
            m_ui->duplicates->setCurrentRow(0);
            showCurrent();
        });
}

void MergeBooksDialog::settle(Choice choice)
{
    const QList<int> rows = m_ui->duplicates->selectedRows();
    for (const int row : rows)
        m_plan.duplicates[row].choice = choice;
    m_ui->duplicates->refresh();
    if (rows.size() == 1 && rows.first() + 1 < m_plan.duplicates.size())
        m_ui->duplicates->setCurrentRow(rows.first() + 1);
}

void MergeBooksDialog::showCurrent()
{
    const int row = m_ui->duplicates->currentRow();
    for (QPushButton *button :
         {m_ui->keepMineButton, m_ui->takeTheirsButton, m_ui->keepBothButton, m_ui->addKeysButton})
        button->setEnabled(row >= 0);
    QList<FieldDifference> fields;
    if (row >= 0) {
        // The three main fields always, and of the others those that differ.
        const Duplicate &duplicate = m_plan.duplicates[row];
        for (const AnyEntryMember member :
             std::initializer_list<AnyEntryMember>{&Entry::title, &Entry::keys, &Entry::content}) {
            const EntryField &field = entryField(member);
            fields.append({{},
                           fieldLabel(field),
                           fieldText(duplicate.mine, field),
                           fieldText(duplicate.theirs, field)});
        }
        for (const FieldDifference &field : compareEntries(duplicate.mine, duplicate.theirs)) {
            if (const std::string name = field.name.toStdString();
                (findEntryField(name) || std::ranges::count(storyEntryFields(), name, &EntryField::name) > 0)
                && std::ranges::find(fields, field.label, &FieldDifference::label) == fields.end())
                fields.append(field);
        }
    }
    m_ui->mineText->setSections({{{}, fields}}, DifferenceView::Side::Before);
    m_ui->theirsText->setSections({{{}, fields}}, DifferenceView::Side::After);
}

void MergeBooksDialog::merge()
{
    m_workspace.write(
        m_plan.other.entries.size(), parentWidget(),
        [book = m_book, plan = m_plan](Library &library) {
            return BookCombining(library).merge(book, plan.other, plan.duplicates);
        },
        [&workspace = m_workspace](const BookCombining::Merged &merged) {
            workspace.offerUndo(tr("Merged. Entries added: %L1, changed: %L2, left out: %L3.")
                                    .arg(merged.added)
                                    .arg(merged.changed)
                                    .arg(merged.leftOut));
        });
    accept();
}

} // namespace lorewright
