#include "ui/search/SimilarDialog.h"

#include "ui_SimilarDialog.h"

#include "core/Unicode.h"
#include "services/BookNames.h"
#include "services/EntryEditing.h"
#include "services/search/SearchService.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/LinkButtons.h"

namespace lorewright {

using namespace std::chrono_literals;

namespace {

enum Scope { InBook, ToEntry };

} // namespace

SimilarDialog::SimilarDialog(Workspace &workspace, BookId book, EntryId entry, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::SimilarDialog>())
    , m_workspace(workspace)
    , m_book(book)
    , m_entry(entry)
    , m_worker(u"comparing"_s, workspace.library().path(), workspace.library().clientId())
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    const Library &library = workspace.library();
    m_ui->similarScope->addItem(
        tr("Near-duplicates in “%1”").arg(unicode::excerpt(shownNameOf(library, book))));
    if (entry.isValid())
        m_ui->similarScope->addItem(
            tr("Like “%1”, in all books")
                .arg(unicode::excerpt(workspace.shown(library.entries().get(entry)).entry.displayName())));
    m_ui->leastLikeness->setValue(int(SimilarEntries::usualLikeness * 100));
    m_ui->similarPairs->setUp({{tr("Entry")}, {tr("Is like")}, {tr("Alike"), 8}},
                              [this](int row, int column, int role) { return cell(row, column, role); });

    connect(m_ui->similarScope, &QComboBox::currentIndexChanged, this, [this](int scope) {
        // For one entry, those that are only related are worth seeing too.
        constexpr int related = 20;
        m_ui->leastLikeness->setValue(scope == ToEntry ? related : int(SimilarEntries::usualLikeness * 100));
        compare();
    });
    connect(m_ui->leastLikeness, &QSpinBox::valueChanged, this, &SimilarDialog::compare);
    connect(m_ui->similarPairs, &RowsView::currentRowChanged, this, &SimilarDialog::showCurrent);
    connect(m_ui->similarPairs, &RowsView::rowActivated, this,
            [this] { openEntry(&SimilarEntries::Pair::second); });
    connect(m_ui->openFirstButton, &QPushButton::clicked, this,
            [this] { openEntry(&SimilarEntries::Pair::first); });
    connect(m_ui->openSecondButton, &QPushButton::clicked, this,
            [this] { openEntry(&SimilarEntries::Pair::second); });

    connect(m_ui->deleteFirstButton, &QPushButton::clicked, this,
            [this] { deleteEntry(&SimilarEntries::Pair::first); });
    connect(m_ui->deleteSecondButton, &QPushButton::clicked, this,
            [this] { deleteEntry(&SimilarEntries::Pair::second); });

    m_again.setSingleShot(true);
    connect(&m_again, &QTimer::timeout, this, &SimilarDialog::compare);
    connect(workspace.session.get(), &LibrarySession::changed, this, [this](const ChangeSet &changes) {
        if (changes.touchesBooks())
            m_again.start(changes.entriesCameOrWent ? 0s : 2s);
    });
    connect(workspace.search.get(), &SearchService::indexed, this, [this] {
        if (!m_isComplete && !m_again.isActive() && m_ui->similarProgress->isHidden())
            m_again.start(m_workspace.search->status().waiting > 0 ? 3s : 0s);
    });
    showCurrent();
    m_ui->similarScope->setCurrentIndex(entry.isValid() ? ToEntry : InBook);
    compare();
}

SimilarDialog::~SimilarDialog() = default;

void SimilarDialog::compare()
{
    m_latest.request_stop();
    m_latest = {};
    m_isComplete = false;
    const bool canCompare = m_workspace.search->hasEmbedder();
    m_ui->similarProgress->setVisible(canCompare);
    m_ui->similarProgress->setValue(0);
    QList<Notice::Choice> links;
    if (!canCompare) {
        m_ui->similarNote->setText(tr("Comparing what entries mean needs an embedding model."));
        links.append({tr("Set up search by meaning…"),
                      [action = m_workspace.actions.action("find.meaning")] { action->trigger(); }});
    }
    setLinkButtons(m_ui->similarLinks, links);
    if (!canCompare)
        return;

    const EntryId entry = m_ui->similarScope->currentIndex() == ToEntry ? m_entry : EntryId();
    m_worker.run(
        this,
        [book = m_book, entry, least = (m_ui->leastLikeness->value() - 0.5) / 100](
            const Library &library, const Progress &progress) -> Result<SimilarEntries> {
            LW_TRY(const auto cache, VectorCache::open(VectorCache::pathFor(library.path())));
            return entry.isValid() ? SimilarEntries::to(library, *cache, entry, least, progress)
                                   : SimilarEntries::inBook(library, *cache, book, least, progress);
        },
        [this, job = m_latest](const Result<SimilarEntries> &similar) {
            if (job.stop_requested())
                return;
            m_ui->similarProgress->hide();
            if (similar)
                showPairs(*similar);
            else
                m_ui->similarNote->setText(similar.error().message);
        },
        m_latest, [this](double done) { m_ui->similarProgress->setValue(int(done * 100)); });
}

void SimilarDialog::showPairs(const SimilarEntries &similar)
{
    const int row = std::max(m_ui->similarPairs->currentRow(), 0);
    m_pairs = similar.pairs;
    m_isComplete = similar.unindexed == 0;
    m_ui->similarPairs->setRowCount(int(m_pairs.size()));
    m_ui->similarPairs->setCurrentRow(std::min(row, int(m_pairs.size()) - 1));
    showCurrent();

    QStringList notes = {m_pairs.isEmpty()
                             ? tr("No two entries are that alike. Lower the figure to see the closest.")
                             : tr("%Ln pair(s).", nullptr, int(m_pairs.size()))};
    if (m_pairs.size() == SimilarEntries::mostPairs)
        notes += tr("Only the closest are listed.");
    if (similar.unreadable > 0)
        notes += tr("Left out, since the model does not know the language: %Ln entries.", nullptr,
                    int(similar.unreadable));
    if (!m_isComplete) {
        notes += tr("Not indexed yet: %Ln entries.", nullptr, int(similar.unindexed)) + u' '
                 + m_workspace.search->status().problem;
        // The indexing may have ended while this was comparing.
        m_again.start(5s);
    }
    m_ui->similarNote->setText(notes.join(u' ').trimmed());
}

void SimilarDialog::showCurrent()
{
    const int row = m_ui->similarPairs->currentRow();
    QList<DifferenceView::Section> first;
    QList<DifferenceView::Section> second;
    if (row >= 0) {
        const auto contentOf = [this](const Item &item) {
            return m_workspace.library()
                .entries()
                .get(EntryId(item.key.id))
                .value_or(StoredEntry())
                .entry.content.value();
        };
        const SimilarEntries::Pair &pair = m_pairs[row];
        const FieldDifference difference = {{}, {}, contentOf(pair.first), contentOf(pair.second)};
        first = {{pair.first.name, {difference}}};
        second = {{pair.second.name, {difference}}};
    }
    m_ui->firstText->setSections(first, DifferenceView::Side::Before);
    m_ui->secondText->setSections(second, DifferenceView::Side::After);
    for (QPushButton *button :
         {m_ui->openFirstButton, m_ui->openSecondButton, m_ui->deleteFirstButton, m_ui->deleteSecondButton})
        button->setEnabled(row >= 0);
}

void SimilarDialog::openEntry(Item SimilarEntries::Pair::*side)
{
    const Item item = m_pairs.value(m_ui->similarPairs->currentRow()).*side;
    emit m_workspace.navigation.entryWanted(item.book, EntryId(item.key.id));
}

void SimilarDialog::deleteEntry(Item SimilarEntries::Pair::*side)
{
    const Item item = m_pairs.value(m_ui->similarPairs->currentRow()).*side;
    m_workspace.write(
        1, this, [id = EntryId(item.key.id)](Library &library) { return EntryEditing(library).remove({id}); },
        [this, item] { m_workspace.offerUndo(tr("Deleted “%1”.").arg(unicode::excerpt(item.name))); });
}

QVariant SimilarDialog::cell(int row, int column, int role) const
{
    const SimilarEntries::Pair pair = m_pairs.value(row);
    if (column == 2)
        return role == Qt::DisplayRole ? tr("%1%").arg(qRound(pair.likeness * 100)) : QVariant();
    const Item &item = column == 0 ? pair.first : pair.second;
    if (role == FlatDelegate::NoteRole && item.book != m_book)
        return item.place;
    return role == Qt::DisplayRole ? item.name : QVariant();
}

} // namespace lorewright
