#include "ui/workbench/StatisticsDialog.h"

#include "ui_StatisticsDialog.h"

#include "core/Unicode.h"
#include "formats/ChatFile.h"
#include "services/BookNames.h"
#include "storage/ConversationStore.h"
#include "ui/widgets/Dialogs.h"

namespace lorewright {

namespace {

std::vector<int> ranksOfNames(const QList<BookStatistics::Row> &rows)
{
    const QCollator collator = unicode::naturalCollator();
    std::vector<std::pair<QCollatorSortKey, size_t>> names;
    for (const BookStatistics::Row &row : rows)
        names.emplace_back(collator.sortKey(row.entry.name), names.size());
    std::ranges::stable_sort(names, [](const auto &a, const auto &b) { return a.first < b.first; });
    std::vector<int> ranks(names.size());
    for (int rank = 0; const auto &[name, row] : names)
        ranks[row] = rank++;
    return ranks;
}

} // namespace

StatisticsDialog::StatisticsDialog(Workspace &workspace, const CompiledBook &book, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::StatisticsDialog>())
    , m_workspace(workspace)
    , m_setup(workspace.bench.lastScan().setup)
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    setWindowTitle(
        plainWindowTitle(tr("Statistics of “%1”")
                             .arg(unicode::excerpt(shownNameOf(workspace.library(), book.book().info.id)))));
    m_ui->estimate->setText(describeTokenEstimate(book.profile()));
    m_ui->usage->setUp({{tr("Entry")}, {tr("Tokens"), 11}, {tr("Turns used"), 14}},
                       [this](int row, int column, int role) -> QVariant {
                           const BookStatistics::Row &entry = m_statistics.entries.at(row);
                           if (role != Qt::DisplayRole && role != RowsView::SortRole)
                               return {};
                           if (column == 0)
                               return role == Qt::DisplayRole ? QVariant(entry.entry.name)
                                                              : QVariant(m_nameRanks[size_t(row)]);
                           const qint64 number = column == 1 ? entry.tokens : entry.activations;
                           return role == Qt::DisplayRole ? QVariant(QLocale().toString(number))
                                                          : QVariant(number);
                       });
    m_ui->usage->allowSorting(1, Qt::DescendingOrder);
    connect(m_ui->usage, &RowsView::rowActivated, this, [this](int row) {
        emit entryChosen(m_statistics.entries[row].entry.book, m_statistics.entries[row].entry.id);
    });
    connect(m_ui->countButton, &QPushButton::clicked, this, &StatisticsDialog::countChats);
    countBook(book.book().info.id);
}

StatisticsDialog::~StatisticsDialog()
{
    m_job.request_stop();
}

void StatisticsDialog::countBook(BookId book)
{
    m_ui->totals->setText(tr("Counting…"));
    m_ui->usage->setColumnHidden(2, true);
    m_ui->countButton->setEnabled(false);
    m_workspace.workbench.run(
        m_job, this,
        [compiled = m_setup.find(book)](const Library &library, const Progress &) {
            return library.conversations().usageOf(compiled->book().info.id).map([&](const BookUsage &usage) {
                BookStatistics all = BookStatistics::of(*compiled);
                all.count(usage);
                return std::pair(all, ranksOfNames(all.entries));
            });
        },
        [this](const Result<std::pair<BookStatistics, std::vector<int>>> &all) {
            if (!all) {
                m_ui->totals->setText(all.error().message);
                return;
            }
            m_ui->countButton->setEnabled(true);
            std::tie(m_statistics, m_nameRanks) = *all;
            showStatistics();
        });
}

void StatisticsDialog::countChats()
{
    QStringList paths =
        m_workspace.prompts.chooseFiles(this, {.title = tr("Choose Chat Logs"),
                                               .filter = tr("Chat logs (*.jsonl *.json *.txt)"),
                                               .suffix = u"jsonl"_s});
    paths.removeIf([this](const QString &path) { return path.isEmpty() || m_counted.contains(path); });
    if (paths.isEmpty())
        return;
    m_ui->countButton->setEnabled(false);
    m_workspace.workbench.run(
        m_job, this,
        [paths, setup = m_setup, known = m_statistics](const Library &,
                                                       const Progress &progress) -> Result<BookStatistics> {
            BookStatistics all = known;
            for (const QString &path : paths) {
                LW_TRY(const Replay chat, replayChatFile(setup, path, progress));
                all.count(chat);
            }
            return all;
        },
        [this, paths](const Result<BookStatistics> &all) {
            m_ui->countButton->setEnabled(true);
            if (!all) {
                m_ui->totals->setText(m_statistics.summary() + u"\n\n"_s + all.error().message);
                return;
            }
            m_counted += paths;
            m_statistics = *all;
            showStatistics();
            m_ui->usage->sortByColumn(2, Qt::DescendingOrder);
        });
}

void StatisticsDialog::showStatistics()
{
    m_ui->totals->setText(m_statistics.summary());
    m_ui->usage->setRowCount(int(m_statistics.entries.size()));
    m_ui->usage->setColumnHidden(2, m_statistics.turns == 0);
}

} // namespace lorewright
