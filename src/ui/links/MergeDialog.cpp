#include "ui/links/MergeDialog.h"

#include "ui_MergeDialog.h"

#include "core/Unicode.h"
#include "ui/widgets/FlatDelegate.h"

#include <QDir>

namespace lorewright {

namespace {

QString reasonFor(const Difference &difference)
{
    switch (difference.kind) {
    case Difference::Kind::Conflict:
        return difference.part.isEmpty() ? MergeDialog::tr("The other side edited it")
                                         : MergeDialog::tr("The two sides differ");
    case Difference::Kind::Incoming:
        return MergeDialog::tr("For your review");
    case Difference::Kind::Revert:
        return MergeDialog::tr("The file went back on your edit");
    case Difference::Kind::Wipe:
        break;
    }
    return MergeDialog::tr("It may have gone by accident");
}

/// Shows one side, and marks the stretch of whole words in which it differs from the other.
void showSide(QPlainTextEdit *view, const std::optional<QString> &side,
              const std::optional<QString> &otherSide, Color mark)
{
    view->setPlaceholderText(side ? MergeDialog::tr("Empty") : MergeDialog::tr("No such entry"));
    const QString text = side.value_or(QString()).replace(u"\r\n"_s, u"\n"_s);
    const QString other = otherSide.value_or(text).replace(u"\r\n"_s, u"\n"_s);
    view->setPlainText(text);

    qsizetype start = std::ranges::mismatch(text, other).in1 - text.begin();
    const qsizetype sameEnd =
        std::mismatch(text.rbegin(), text.rend() - start, other.rbegin(), other.rend() - start).first
        - text.rbegin();
    qsizetype end = text.size() - sameEnd;
    const auto splitsWord = [&](qsizetype at) {
        return at > 0 && at < text.size() && text[at - 1].isLetterOrNumber() && text[at].isLetterOrNumber()
               && !unicode::isUnspacedScript(text[at].unicode());
    };
    while (splitsWord(start))
        --start;
    while (splitsWord(end))
        ++end;
    QTextEdit::ExtraSelection changed = {QTextCursor(view->document())};
    changed.cursor.setPosition(int(start));
    if (text != other)
        view->setTextCursor(changed.cursor);
    changed.cursor.setPosition(int(end), QTextCursor::KeepAnchor);
    changed.format.setBackground(color(mark));
    view->setExtraSelections({changed});
}

} // namespace

MergeDialog::MergeDialog(Workspace &workspace, BookId book, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::MergeDialog>())
    , m_workspace(workspace)
    , m_book(book)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    QTreeWidget *list = m_ui->differences;
    list->setItemDelegate(new FlatDelegate(10, Color::Selection, this));
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(list, &QTreeWidget::itemSelectionChanged, this, &MergeDialog::showCurrent);
    connect(m_ui->selectAllButton, &QPushButton::clicked, list, &QTreeWidget::selectAll);
    connect(m_ui->libraryButton, &QPushButton::clicked, this, [this] { settle(Side::Library); });
    connect(m_ui->fileButton, &QPushButton::clicked, this, [this] { settle(Side::File); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&workspace.links, &LinkKeeper::changed, this, &MergeDialog::refresh);
    refresh();
}

MergeDialog::~MergeDialog() = default;

void MergeDialog::refresh()
{
    const LinkStatus *status = m_workspace.links.statusOf(m_book);
    if (!status || status->state == LinkStatus::State::InStep) {
        accept();
        return;
    }
    if (status->state != LinkStatus::State::Waiting) {
        m_ui->explanation->setText(status->trouble());
        return;
    }
    m_ui->explanation->setText(
        tr("“%1” and %2 differ in these things. Each keeps its own until you decide; then both get the one "
           "that you chose.")
            .arg(unicode::excerpt(status->name), QFileInfo(status->link.path).fileName()));
    if (status->open == m_differences)
        return;
    QTreeWidget *list = m_ui->differences;
    const int row = std::max(0, list->currentIndex().row());
    const qsizetype sameRow = status->open.indexOf(m_differences.value(row));
    // Unless the author has just settled it, a click may be on its way that is meant for what was shown.
    const bool movesOn = m_settling || m_differences.isEmpty();
    list->clear();
    m_differences = status->open;
    QList<QTreeWidgetItem *> items;
    for (const Difference &difference : std::as_const(m_differences)) {
        items.append(
            new QTreeWidgetItem({difference.subject.isEmpty() ? tr("The book itself") : difference.subject,
                                 difference.label, reasonFor(difference)}));
    }
    list->addTopLevelItems(items);
    if (sameRow >= 0 || movesOn)
        list->setCurrentItem(items[sameRow >= 0 ? sameRow : std::min<qsizetype>(row, items.size() - 1)]);
    showCurrent();
}

void MergeDialog::showCurrent()
{
    const auto count = int(m_ui->differences->selectionModel()->selectedRows().size());
    const Difference shown = m_differences.value(m_ui->differences->currentIndex().row());
    showSide(m_ui->libraryText, shown.inLibrary, shown.inFile, Color::WarningSoft);
    showSide(m_ui->fileText, shown.inFile, shown.inLibrary, Color::SuccessSoft);
    m_ui->libraryButton->setText(count > 1 ? tr("Keep the &Book’s for All %Ln", nullptr, count)
                                           : tr("Keep the &Book’s"));
    m_ui->fileButton->setText(count > 1 ? tr("Take the &File’s for All %Ln", nullptr, count)
                                        : tr("Take the &File’s"));
    for (QPushButton *button : {m_ui->libraryButton, m_ui->fileButton})
        button->setEnabled(count > 0);
}

void MergeDialog::settle(Side side)
{
    // A second click would be meant for the next difference, which is not shown yet.
    if (std::exchange(m_settling, true))
        return;
    QSet<Difference> chosen;
    for (const QModelIndex &index : m_ui->differences->selectionModel()->selectedRows())
        chosen.insert(m_differences[index.row()]);
    const SyncOptions options = {[chosen, side](const Difference &difference) {
        return chosen.contains(difference) ? std::optional(side) : std::nullopt;
    }};
    m_workspace.links.run(
        this, [book = m_book, options](Library &library) { return Linking(library).sync(book, options); },
        [this](const Result<LinkStatus> &status) {
            m_settling = false;
            if (!status || status->error)
                m_ui->explanation->setText(status ? status->summary() : status.error().message);
        });
}

} // namespace lorewright
