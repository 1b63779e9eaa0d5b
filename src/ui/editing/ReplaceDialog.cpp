#include "ui/editing/ReplaceDialog.h"

#include "ui_ReplaceDialog.h"

#include "lore/FieldText.h"
#include "services/BookNames.h"
#include "services/BulkEditing.h"
#include "ui/editing/HitDelegate.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/DifferenceView.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Painting.h"

namespace lorewright {

namespace {

/// The open book is at hand. The others are read one at a time.
Result<QList<TextHit>> findHits(const Replacement &replacement, const Book &open,
                                const std::optional<QSet<EntryId>> &only, const Library *others,
                                const Progress &progress)
{
    QList<TextHit> hits;
    const auto searchIn = [&](const Book &book) -> Result<> {
        for (const Entry &entry : book.entries) {
            LW_CHECK(progress.advance(0, 0));
            if (!only || only->contains(entry.id))
                LW_CHECK(replacement.find(book.info, entry, hits));
        }
        return {};
    };
    LW_CHECK(searchIn(open));
    LW_TRY(const auto books,
           others ? others->books().list(BookStore::Disabled::Include) : QList<BookSummary>());
    for (const BookSummary &book : books) {
        if (book.id != open.info.id)
            LW_CHECK(others->loadBook(book.id).and_then(searchIn));
    }
    return hits;
}

} // namespace

ReplaceDialog::ReplaceDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ReplaceDialog>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    m_ui->hits->setUp({{tr("Entry"), 30}, {tr("Field"), 15}, {tr("Text")}},
                      std::bind_front(&ReplaceDialog::cell, this));
    m_ui->hits->setItemDelegateForColumn(TextColumn,
                                         new HitDelegate([this](int row) { return m_hits[row]; }, this));

    const auto searchAnew = [this] {
        m_outcome.clear();
        m_unticked.clear();
        search();
    };
    connect(m_ui->findText, &QLineEdit::textChanged, this, searchAnew);
    connect(m_ui->replaceText, &QLineEdit::textChanged, this, &ReplaceDialog::search);
    connect(m_ui->replaceScope, &QComboBox::currentIndexChanged, this, &ReplaceDialog::search);
    for (const QCheckBox *option : findChildren<QCheckBox *>())
        connect(option, &QCheckBox::toggled, this, &ReplaceDialog::search);
    connect(&workspace.bench, &BenchRunner::resultChanged, this, &ReplaceDialog::search);
    connect(m_ui->hits, &RowsView::ticked, this, [this](int row, int, bool on) {
        tick(row, on);
        showCount();
    });
    connect(m_ui->hits, &RowsView::rowActivated, this, [this](int row) {
        emit fieldChosen(m_hits[row].entry.book, m_hits[row].entry.id, m_hits[row].field);
    });
    connect(m_ui->tickAllButton, &QPushButton::clicked, this, [this] { tickAll(true); });
    connect(m_ui->tickNoneButton, &QPushButton::clicked, this, [this] { tickAll(false); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ReplaceDialog::replace);
    // Enter in the search field must not replace anything.
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    showCount();
}

ReplaceDialog::~ReplaceDialog()
{
    m_job.request_stop();
}

void ReplaceDialog::setSelection(const QList<EntryId> &entries)
{
    // Opening a hit selects its entry, which must not narrow the search.
    if (isActiveWindow() || std::exchange(m_selection, entries) == entries)
        return;
    if (m_ui->replaceScope->currentIndex() == Selection)
        search();
}

void ReplaceDialog::start(const QString &text)
{
    if (!text.isEmpty())
        m_ui->findText->setText(text);
    show();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setDefault(false);
    raise();
    activateWindow();
    m_ui->findText->setFocus();
    m_ui->findText->selectAll();
}

QVariant ReplaceDialog::cell(int row, int column, int role) const
{
    const TextHit &hit = m_hits[row];
    if (column == TextColumn) {
        const QList<TextRun> runs =
            role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? contextOf(hit) : QList<TextRun>();
        return runs.isEmpty() ? QVariant() : QVariant(runs[0].text + runs[1].text + runs[3].text);
    }
    if (role == Qt::DisplayRole)
        return column == EntryColumn ? hit.entry.name : fieldLabel(*hit.field);
    if (column == EntryColumn && role == FlatDelegate::NoteRole
        && hit.entry.book != m_workspace.bench.openBook())
        return shownNameOf(m_workspace.library(), hit.entry.book, hit.entry.bookName);
    return column == EntryColumn && role == Qt::CheckStateRole ? checkState(m_ticked[row]) : QVariant();
}

ReplaceQuery ReplaceDialog::query() const
{
    ReplaceQuery query = {m_ui->findText->text(), m_ui->replaceText->text(), m_ui->replaceCase->isChecked(),
                          m_ui->replaceWords->isChecked(), m_ui->replaceRegex->isChecked()};
    const std::initializer_list<std::pair<const QCheckBox *, AnyEntryMember>> choices = {
        {m_ui->inTitles, &Entry::title},       {m_ui->inKeys, &Entry::keys},
        {m_ui->inKeys, &Entry::secondaryKeys}, {m_ui->inContent, &Entry::content},
        {m_ui->inGroups, &Entry::group},       {m_ui->inGroups, &Entry::outletName},
        {m_ui->inNotes, &Entry::notes}};
    for (const auto &[box, member] : choices) {
        if (box->isChecked())
            query.fields.append(&entryField(member));
    }
    return query;
}

void ReplaceDialog::search()
{
    const auto open = m_workspace.bench.openCompiled();
    const Result<Replacement> replacement = Replacement::compile(query());
    m_job.request_stop();
    if (!replacement || !open || m_ui->findText->text().isEmpty()) {
        take(replacement.map([](const Replacement &) { return QList<TextHit>(); }));
        return;
    }
    m_searching = true;
    showCount();
    const int scope = m_ui->replaceScope->currentIndex();
    const auto only = scope == Selection
                          ? std::optional(QSet<EntryId>(m_selection.begin(), m_selection.end()))
                          : std::nullopt;
    m_workspace.workbench.run(
        m_job, this,
        [replacement, open, only, scope](const Library &library, const Progress &progress) {
            return findHits(*replacement, open->book(), only, scope == AllBooks ? &library : nullptr,
                            progress);
        },
        [this](Result<QList<TextHit>> hits) { take(std::move(hits)); });
}

void ReplaceDialog::take(Result<QList<TextHit>> hits)
{
    m_searching = false;
    m_hits = hits.value_or(QList<TextHit>());
    m_ticked.clear();
    for (const TextHit &hit : std::as_const(m_hits)) {
        const auto first = m_unticked.lower_bound({hit.entry.id, hit.field, hit.item, 0});
        const auto last = m_unticked.lower_bound({hit.entry.id, hit.field, hit.item + 1, 0});
        // Where a text has changed, it cannot be told which hit was unticked, so all of that text's are.
        const bool hasChanged =
            first != last && (first->second != hit.text || std::prev(last)->second != hit.text);
        m_ticked.append(!hasChanged && !m_unticked.contains(keyOf(hit)));
    }
    m_ui->hits->setRowCount(int(m_hits.size()));
    showCount();
    if (!hits)
        m_ui->hitCount->setText(hits.error().message);
}

void ReplaceDialog::tick(qsizetype row, bool on)
{
    m_ticked[row] = on;
    if (on)
        m_unticked.erase(keyOf(m_hits[row]));
    else
        m_unticked[keyOf(m_hits[row])] = m_hits[row].text;
}

void ReplaceDialog::tickAll(bool on)
{
    for (qsizetype row = 0; row < m_hits.size(); ++row)
        tick(row, on);
    m_ui->hits->refresh();
    showCount();
}

void ReplaceDialog::showCount()
{
    const auto ticked = int(m_ticked.count(true));
    QPushButton *button = m_ui->buttons->button(QDialogButtonBox::Ok);
    button->setText(ticked > 0 ? tr("&Replace %Ln Hit(s)", nullptr, ticked) : tr("&Replace"));
    button->setEnabled(ticked > 0 && !m_searching);
    const QString count =
        m_hits.isEmpty()
            ? tr("There are no hits.")
            : tr("%L1 of %Ln hit(s) ticked. Double-click one to open its entry.", nullptr, int(m_hits.size()))
                  .arg(ticked);
    m_ui->hitCount->setText(m_ui->findText->text().isEmpty()
                                ? tr("Type what to find. Nothing changes until you press Replace.")
                                : m_outcome + count);
}

void ReplaceDialog::replace()
{
    QList<TextHit> chosen;
    for (qsizetype row = 0; row < m_hits.size(); ++row) {
        if (m_ticked[row])
            chosen.append(m_hits[row]);
    }
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_workspace.write(
        chosen.size(), parentWidget(),
        [chosen](Library &library) { return BulkEditing(library).replace(chosen); },
        [dialog = QPointer(this), &workspace = m_workspace,
         done = tr("Replaced %Ln hit(s).", nullptr, int(chosen.size()))] {
            workspace.offerUndo(done);
            if (dialog)
                dialog->m_outcome = done + u' ';
        });
}

} // namespace lorewright
