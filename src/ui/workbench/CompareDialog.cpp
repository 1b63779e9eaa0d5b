#include "ui/workbench/CompareDialog.h"

#include "ui_CompareDialog.h"

#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FlatDelegate.h"

namespace lorewright {

using Kind = EntryDifference::Kind;

CompareDialog::CompareDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::CompareDialog>())
    , m_workspace(workspace)
    , m_book(workspace.bench.openBook())
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    m_ui->compareSummary->setText(
        tr("Choose an earlier state of this book, another book or a file to compare it with."));
    auto *others = new OtherBookMenu(workspace, OtherBookMenu::Past::Offered, this);
    m_ui->otherBookButton->setMenu(others);
    m_ui->changedEntries->setUp({{}}, [this](int row, int, int role) -> QVariant {
        const auto kind = int(m_rows[row].kind);
        if (role == FlatDelegate::NoteRole)
            return QStringList{tr("added"), tr("removed"), tr("changed")}.at(kind);
        if (role == FlatDelegate::InkRole)
            return int(std::array{Color::Success, Color::Danger, Color::Text}[size_t(kind)]);
        return role == Qt::DisplayRole ? m_rows[row].name : QVariant();
    });
    connect(others, &OtherBookMenu::chosen, this, &CompareDialog::compareWith);
    connect(m_ui->changedEntries, &RowsView::currentRowChanged, this, &CompareDialog::showCurrent);
    connect(m_ui->changedEntries, &RowsView::rowActivated, this, [this](int row) {
        if (m_rows[row].kind != Kind::Removed && m_rows[row].id.isValid())
            emit entryChosen(m_book, m_rows[row].id);
    });
}

CompareDialog::~CompareDialog() = default;

void CompareDialog::compareWith(const OtherBook &other)
{
    m_ui->compareSummary->setText(tr("Comparing…"));
    m_workspace.workbench.run(
        m_job, this,
        [other, id = m_book](const Library &library, const Progress &) -> Result<BookComparison> {
            LW_TRY(const Book before, other.load(library));
            LW_TRY(const Book after, library.loadBook(id));
            return BookComparison::of(before, after);
        },
        [this, name = other.name](const Result<BookComparison> &result) {
            m_ui->compareSummary->setText(result ? tr("From %1 to this book. %2").arg(name, result->summary())
                                                 : result.error().message);
            m_rows = result ? result->entries : QList<EntryDifference>();
            if (result && !result->own.isEmpty())
                m_rows.prepend({.name = tr("The book itself"), .fields = result->own});
            m_ui->changedEntries->setRowCount(int(m_rows.size()));
            m_ui->changedEntries->setCurrentRow(0);
            showCurrent();
        });
}

void CompareDialog::showCurrent()
{
    const EntryDifference entry = m_rows.value(m_ui->changedEntries->currentRow());
    m_ui->changes->setSections({{entry.name, entry.fields}});
}

} // namespace lorewright
