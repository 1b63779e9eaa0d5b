#include "ui/books/EntryDelegate.h"

#include "ui/books/EntryListModel.h"
#include "ui/widgets/Icons.h"

#include <QPainter>

namespace lorewright {

namespace {

constexpr int inset = 6;
constexpr int lockWidth = 16;

void paintControls(QPainter &painter, const QRect &cell, const EntrySummary &entry)
{
    paintIcon(painter, {cell.x(), cell.y(), EntryDelegate::gripWidth, cell.height()}, "grip"_L1,
              Color::Faint);
    const QRect toggle = EntryDelegate::switchArea(cell);
    paintSwitch(painter, toggle, entry.enabled);

    const QRect kind(toggle.right() + 2, cell.y(), cell.right() - toggle.right(), cell.height());
    const auto tint = [&entry](Color meaning) { return entry.enabled ? meaning : Color::Faint; };
    switch (entry.activation) {
    case Activation::Always:
        paintIcon(painter, kind, "pin"_L1, tint(Color::Pinned));
        break;
    case Activation::Meaning:
        paintIcon(painter, kind, "link"_L1, tint(Color::Secondary));
        break;
    case Activation::Keys:
        paintIcon(painter, kind, "key"_L1, tint(Color::Success), 15);
        break;
    }
}

} // namespace

QRect EntryDelegate::switchArea(const QRect &cell)
{
    return {cell.x() + gripWidth, cell.y(), switchSize.width() + 4, cell.height()};
}

void EntryDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const
{
    const EntrySummary *entry = m_model.entryAt(index.row());
    if (!entry)
        return;
    const QRect inner = option.rect.adjusted(inset, 0, -inset, 0);
    painter->save();
    painter->setFont(option.font);
    if (!m_model.isOn(*entry) && index.column() != EntryListModel::OnColumn)
        painter->setOpacity(0.5);

    switch (index.column()) {
    case EntryListModel::OnColumn:
        paintControls(*painter, option.rect, *entry);
        break;
    case EntryListModel::TitleColumn:
        painter->setFont(scaled(option.font, 1, QFont::Medium));
        if (entry->locked)
            paintIcon(*painter, {inner.right() - lockWidth, inner.y(), lockWidth, inner.height()}, "lock"_L1,
                      Color::Secondary, 13);
        paintText(*painter, inner.adjusted(0, 0, entry->locked ? -lockWidth : 0, 0), entry->name,
                  Color::Text);
        break;
    case EntryListModel::KeysColumn:
        paintKeys(*painter, option, inner, *entry);
        break;
    case EntryListModel::StatusColumn:
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, option.rect.x() + 1, option.rect.center().y() - 7, 16, 16);
        break;
    default:
        paintText(*painter, inner, index.data().toString(), Color::Secondary, Qt::AlignRight);
    }
    painter->restore();
}

void EntryDelegate::paintKeys(QPainter &painter, const QStyleOptionViewItem &option, QRect free,
                              const EntrySummary &entry) const
{
    if (entry.activation == Activation::Always && m_model.profile() == Profile::SillyTavern) {
        paintText(painter, free, tr("Always on"), Color::Secondary);
        return;
    }
    const Color ground = option.state.testFlag(QStyle::State_Selected) ? Color::Base : Color::Chip;
    const int counterWidth = option.fontMetrics.horizontalAdvance(u"+99"_s) + Chip::spacing;
    for (qsizetype shown = 0; shown < entry.keys.size(); ++shown) {
        const Chip chip = {entry.keys[shown], m_keyStyles.kindOf(entry.keys[shown], m_model.profile())};
        const QSize size = chip.size(option.font);
        const int room = free.width() - (shown + 1 < entry.keys.size() ? counterWidth : 0);
        // A key that does not fit is cut short if enough of it is left to read, and counted if not.
        if (size.width() > room && room < 3 * counterWidth) {
            paintText(painter, free, u"+%1"_s.arg(entry.keys.size() - shown), Color::Secondary);
            return;
        }
        const QRect area(free.x(), free.y() + (free.height() - size.height()) / 2,
                         std::min(size.width(), room), size.height());
        chip.paint(painter, area, option.font, ground);
        free.setLeft(area.right() + 1 + Chip::spacing);
    }
}

QSize EntryDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {0, option.fontMetrics.height() + 16};
}

} // namespace lorewright
