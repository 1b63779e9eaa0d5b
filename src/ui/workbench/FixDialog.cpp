#include "ui/workbench/FixDialog.h"

#include "ui_FixDialog.h"

#include "ui/widgets/Dialogs.h"
#include "ui/workbench/Fixing.h"

namespace lorewright {

namespace {

/// The entries that a fix touches, as they are and as it leaves them.
QList<DifferenceView::Section> changesOf(const Fix &fix, const CompiledBook &compiled)
{
    constexpr qsizetype mostShown = 200;
    QList<EntryId> ids = fix.removed;
    for (const Fix::Edit &edit : fix.edits.mid(0, mostShown)) {
        if (!ids.contains(edit.entry))
            ids.append(edit.entry);
    }
    Book before = {compiled.book().info};
    for (const EntryId id : std::as_const(ids)) {
        if (const auto row = compiled.rowOf(id))
            before.entries.append(compiled.entry(*row));
    }
    const BookComparison comparison = BookComparison::of(before, fix.appliedTo(before));
    QList<DifferenceView::Section> sections;
    if (!comparison.own.isEmpty())
        sections.append({FixDialog::tr("The book"), comparison.own});
    for (const EntryDifference &entry : comparison.entries)
        sections.append({entry.kind == EntryDifference::Kind::Removed
                             ? FixDialog::tr("%1 is deleted").arg(entry.name)
                             : entry.name,
                         entry.fields});
    if (fix.edits.size() > mostShown)
        sections.append({FixDialog::tr("and %Ln more", nullptr, int(fix.edits.size() - mostShown))});
    if (fix.editSettings)
        sections.append(DifferenceView::Section::plain(
            fix.label,
            FixDialog::tr(
                "This changes no book. Your front end needs the same change in its own settings.")));
    return sections;
}

} // namespace

FixDialog::FixDialog(Workspace &workspace, std::shared_ptr<const LinkGraph> book, QList<Finding> findings,
                     QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::FixDialog>())
    , m_workspace(workspace)
    , m_graph(std::move(book))
    , m_findings(std::move(findings))
{
    // No entry is deleted just because the author did not read the whole list.
    for (const Finding &finding : std::as_const(m_findings))
        m_ticked.append(m_findings.size() == 1 || finding.fixes.first().removed.isEmpty());
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons, tr("Apply"));
    setWindowTitle(tr("Preview of %n fix(es)", nullptr, int(m_findings.size())));
    m_ui->fixList->setUp({{}}, [this](int row, int, int role) -> QVariant {
        const Finding &finding = m_findings[row];
        if (role == Qt::CheckStateRole)
            return checkState(m_ticked[row]);
        const QString &label = finding.fixes.first().label;
        return role == Qt::DisplayRole
                   ? (finding.entry ? tr("%1: %2").arg(finding.entry->name, label) : label)
                   : QVariant();
    });
    m_ui->fixList->setRowCount(int(m_findings.size()));
    for (QWidget *forSeveral :
         std::initializer_list<QWidget *>{m_ui->fixList, m_ui->tickAllButton, m_ui->tickNoneButton})
        forSeveral->setVisible(m_findings.size() > 1);
    if (m_findings.size() == 1)
        resize(560, 360);

    connect(m_ui->fixList, &RowsView::currentRowChanged, this, &FixDialog::preview);
    connect(m_ui->fixList, &RowsView::ticked, this, [this](int row, int, bool on) {
        m_ticked[row] = on;
        showCount();
    });
    connect(m_ui->tickAllButton, &QPushButton::clicked, this, [this] { tickAll(true); });
    connect(m_ui->tickNoneButton, &QPushButton::clicked, this, [this] { tickAll(false); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &FixDialog::apply);
    m_ui->fixList->setCurrentRow(0);
    showCount();
}

FixDialog::~FixDialog() = default;

void FixDialog::tickAll(bool on)
{
    m_ticked.fill(on);
    m_ui->fixList->refresh();
    showCount();
}

void FixDialog::showCount()
{
    const auto count = int(m_ticked.count(true));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(count > 0);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Apply %Ln Fix(es)", nullptr, count));
}

void FixDialog::preview()
{
    if (const int row = m_ui->fixList->currentRow(); row >= 0) {
        m_ui->fixExplanation->setText(m_findings[row].sentence());
        m_ui->fixPreview->setSections(changesOf(m_findings[row].fixes.first(), m_graph->book().compiled()));
    }
}

void FixDialog::apply()
{
    QList<Fix> fixes;
    for (qsizetype row = 0; row < m_findings.size(); ++row) {
        if (m_ticked[row])
            fixes.append(m_findings[row].fixes.first());
    }
    applyFixes(m_workspace, parentWidget(),
               fixes.size() == 1 ? fixes.first().label : tr("Fix %Ln problem(s)", nullptr, int(fixes.size())),
               m_graph->book().info().id, fixes);
    accept();
}

} // namespace lorewright
