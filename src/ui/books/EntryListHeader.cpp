#include "ui/books/EntryListHeader.h"

#include "ui/books/EntryDelegate.h"
#include "ui/books/EntryListModel.h"

#include <QPainter>

namespace lorewright {

namespace {

using Key = EntrySort::Key;

constexpr std::array keyOfColumn = {Key::Enabled, Key::Title, Key::Keys, Key::Order, Key::Tokens};

} // namespace

EntryListHeader::EntryListHeader(EntryListModel &model, QWidget *parent)
    : QHeaderView(Qt::Horizontal, parent)
    , m_model(model)
{
    connect(this, &QHeaderView::sectionClicked, this, &EntryListHeader::sortBy);
    connect(&model, &EntryListModel::entriesChanged, viewport(), qOverload<>(&QWidget::update));
}

void EntryListHeader::layOutColumns()
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    setSectionsClickable(true);
    setMinimumSectionSize(24);
    setSectionResizeMode(Fixed);
    setSectionResizeMode(EntryListModel::TitleColumn, Stretch);
    setSectionResizeMode(EntryListModel::KeysColumn, Stretch);
    resizeSection(EntryListModel::OnColumn, EntryDelegate::onColumnWidth);
    resizeSection(EntryListModel::OrderColumn, 8 * digit);
    resizeSection(EntryListModel::TokensColumn, 8 * digit);
    resizeSection(EntryListModel::StatusColumn, 28);
}

void EntryListHeader::sortBy(int column)
{
    if (column >= std::ssize(keyOfColumn))
        return;
    const EntrySort ascending = {keyOfColumn[size_t(column)]};
    m_model.setSorting(m_model.sorting() == ascending ? EntrySort{ascending.key, Qt::DescendingOrder}
                                                      : ascending);
}

void EntryListHeader::paintSection(QPainter *painter, const QRect &area, int column) const
{
    painter->fillRect(area, color(Color::Base));
    painter->fillRect(area.x(), area.bottom(), area.width(), 1, color(Color::Border));
    QString title = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    if (const EntrySort sort = m_model.sorting();
        column < std::ssize(keyOfColumn) && keyOfColumn[size_t(column)] == sort.key)
        title += sort.direction == Qt::AscendingOrder ? u" ↑" : u" ↓";
    painter->setFont(scaled(font(), 0.88));
    paintText(*painter,
              area.adjusted(column == EntryListModel::OnColumn ? EntryDelegate::gripWidth + 2 : 6, 0, -6, 0),
              title, Color::Secondary,
              Qt::Alignment(m_model.headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt()));
}

} // namespace lorewright
