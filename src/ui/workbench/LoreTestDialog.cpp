#include "ui/workbench/LoreTestDialog.h"

#include "ui_LoreTestDialog.h"

#include "core/Unicode.h"
#include "services/LoreTestEditing.h"
#include "ui/widgets/Dialogs.h"

namespace lorewright {

LoreTestDialog::LoreTestDialog(Workspace &workspace, std::shared_ptr<const CompiledBook> book, LoreTest test,
                               const ScanResult &result, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::LoreTestDialog>())
    , m_workspace(workspace)
    , m_book(std::move(book))
    , m_test(std::move(test))
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    const QString newest = m_test.turn.chat.isEmpty() ? QString() : m_test.turn.chat.last().text;
    m_ui->testName->setText(m_test.name.isEmpty() ? unicode::excerpt(newest, 40) : m_test.name);
    m_ui->testName->selectAll();
    m_ui->testChat->setText(tr("The test keeps %Ln message(s), ending with “%1”, and the scan settings. It "
                               "scans this book alone. Whoever shares a linked file with you can read it.",
                               nullptr, int(m_test.turn.chat.size()))
                                .arg(unicode::excerpt(newest, 80)));
    m_ui->takeBench->setVisible(!m_test.name.isEmpty());
    listEntries(result);

    connect(m_ui->expectations, &RowsView::ticked, this, [this](int row, int column, bool on) {
        m_rows[row].fires = on ? std::optional(column == Must) : std::nullopt;
        validate();
    });
    connect(m_ui->testFilter, &QLineEdit::textChanged, m_ui->expectations, &RowsView::setFilter);
    connect(m_ui->testName, &QLineEdit::textChanged, this, &LoreTestDialog::validate);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &LoreTestDialog::save);
    validate();
}

LoreTestDialog::~LoreTestDialog() = default;

LoreTest LoreTestDialog::fromBench(const Bench &bench)
{
    return {{}, bench.turn, bench.settings, bench.participants, bench.seed};
}

void LoreTestDialog::listEntries(const ScanResult &result)
{
    QHash<EntryId, bool> expected;
    const QHash<QString, EntryId> tagged = taggedEntries(m_book->book().entries);
    for (const LoreTest::Expectation &each : std::as_const(m_test.expectations))
        expected.insert(tagged.value(each.tag), each.fires);
    // What the budget or a draw kept out is rarely what the author wants to hold on to.
    for (const TraceItem &item : result.trace) {
        if (item.verdict <= Verdict::SecondaryKeys
            || (item.verdict == Verdict::Activated && !item.placedNowhere))
            expected.insert(item.entry.id, item.verdict == Verdict::Activated);
    }
    for (const Entry &entry : m_book->book().entries)
        m_rows.append({entry.id, entry.displayName(),
                       expected.contains(entry.id) ? std::optional(expected.value(entry.id)) : std::nullopt});
    std::stable_sort(m_rows.begin(), m_rows.end(),
                     [](const Row &a, const Row &b) { return a.fires > b.fires; });

    m_ui->expectations->setUp({{tr("Entry")}, {tr("Must activate"), 15}, {tr("Must not"), 12}},
                              [this](int row, int column, int role) -> QVariant {
                                  if (column == 0)
                                      return role == Qt::DisplayRole ? m_rows[row].name : QVariant();
                                  return role == Qt::CheckStateRole
                                             ? checkState(m_rows[row].fires == (column == Must))
                                             : QVariant();
                              });
    m_ui->expectations->setSelectionBehavior(
        QAbstractItemView::SelectItems); // So that the arrow keys reach the boxes.
    m_ui->expectations->setRowCount(int(m_rows.size()));
}

void LoreTestDialog::validate()
{
    const QString name = m_ui->testName->text().trimmed();
    const QList<LoreTest> &tests = m_book->book().info.extras.tests;
    QString fault;
    if (name.isEmpty())
        fault = tr("Give the test a name.");
    else if (name != m_test.name && std::ranges::find(tests, name, &LoreTest::name) != tests.end())
        fault = tr("The book already has a test of this name.");
    else if (std::ranges::none_of(m_rows, [](const Row &row) { return row.fires.has_value(); }))
        fault = tr("Tick at least one entry.");
    m_ui->testFault->setText(fault);
    m_ui->buttons->button(QDialogButtonBox::Save)->setEnabled(fault.isEmpty());
}

void LoreTestDialog::save()
{
    QList<LoreTestEditing::Expectation> expectations;
    for (const Row &row : std::as_const(m_rows)) {
        if (row.fires)
            expectations.append({row.id, *row.fires});
    }
    LoreTest test = m_ui->takeBench->isChecked() ? fromBench(m_workspace.bench.bench()) : m_test;
    test.name = m_ui->testName->text();
    // It reads the whole book.
    m_workspace.write(
        m_rows.size(), parentWidget(),
        [book = m_book->book().info.id, test, expectations, replaced = m_test.name](Library &library) {
            return LoreTestEditing(library).save(book, test, expectations, replaced);
        },
        [&workspace = m_workspace] {
            workspace.offerUndo(tr("Saved the test. It runs again after every edit."));
        });
    accept();
}

} // namespace lorewright
