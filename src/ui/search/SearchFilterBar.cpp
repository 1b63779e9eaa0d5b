#include "ui/search/SearchFilterBar.h"

#include "ui_SearchFilterBar.h"

#include "search/ItemFilters.h"
#include "ui/shell/Workspace.h"

#include <QAbstractItemView>

namespace lorewright {

SearchFilterBar::SearchFilterBar(const Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SearchFilterBar>())
{
    m_ui->setupUi(this);
    m_ui->findKind->addItems({tr("Everything"), tr("Books"), tr("Entries"), tr("Resources"), tr("Rules")});
    m_ui->findBook->addItem(tr("Any book"));
    for (const BookSummary &book :
         workspace.shown(workspace.library().books().list(BookStore::Disabled::Include)))
        m_ui->findBook->addItem(book.shownName(), book.id.value());
    m_ui->findPosition->addItem(tr("Any position"));
    for (const Position position : allPositions)
        m_ui->findPosition->addItem(positionLabel(position));
    m_ui->findAspect->addItem(tr("Any aspect"));
    for (const ResourceAspect &aspect : workspace.shown(workspace.library().resources().aspects()))
        m_ui->findAspect->addItem(captionOf(aspect.name), aspect.name);

    constexpr int widestList = 400;
    const QList<QComboBox *> boxes = {m_ui->findKind, m_ui->findBook, m_ui->findPosition, m_ui->findAspect};
    for (QComboBox *box : boxes) {
        box->setMaxVisibleItems(16);
        box->view()->setMinimumWidth(std::min(box->view()->sizeHintForColumn(0) + 24, widestList));
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, boxes] {
            // The newest choice wins over those that contradict it.
            for (QComboBox *other : boxes) {
                const QSignalBlocker quiet(other);
                if (other != box && passesNothing(filter()))
                    other->setCurrentIndex(0);
            }
            emit changed();
        });
    }
}

SearchFilterBar::~SearchFilterBar() = default;

ItemFilter SearchFilterBar::filter() const
{
    ItemFilter filter = {.aspect = m_ui->findAspect->currentData().toString()};
    if (const int kind = m_ui->findKind->currentIndex(); kind > 0)
        filter.kinds = {allItemKinds[size_t(kind - 1)]};
    if (m_ui->findBook->currentIndex() > 0)
        filter.books = {BookId(m_ui->findBook->currentData().toLongLong())};
    if (const int position = m_ui->findPosition->currentIndex(); position > 0)
        filter.position = allPositions[size_t(position - 1)];
    return filter;
}

} // namespace lorewright
