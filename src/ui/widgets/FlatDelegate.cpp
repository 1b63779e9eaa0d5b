#include "ui/widgets/FlatDelegate.h"

#include "core/Literals.h"
#include "core/Unicode.h"
#include "ui/widgets/Painting.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTreeView>

namespace lorewright {

namespace {

constexpr int inset = 8;
constexpr int iconSize = 16;
constexpr int indentPerLevel = 12;

void paintTickBox(QPainter &painter, const QRect &area, bool ticked)
{
    QRect box(0, 0, 14, 14);
    box.moveCenter(area.center());
    paintRounded(painter, box, 4, color(ticked ? Color::Accent : Color::Base),
                 color(ticked ? Color::Accent : Color::Faint));
    if (static const QIcon tick(u":/style/tick.svg"_s); ticked)
        tick.paint(&painter, box.adjusted(1, 1, -1, -1));
}

/// The selection has the ring, unless the current row is outside it. A dialog may have been opened by a key,
/// so it does not wait for a Tab.
bool showsFocus(const QAbstractItemView *view, const QModelIndex &index, bool isSelected)
{
    if (!view || !view->hasFocus()
        || !(view->window()->testAttribute(Qt::WA_KeyboardFocusChange) || view->window()->parent()))
        return false;
    const QModelIndex current = view->currentIndex();
    if (!current.isValid() || view->selectionModel()->isSelected(current))
        return isSelected;
    return index.siblingAtColumn(0) == current.siblingAtColumn(0);
}

/// In a tree that wraps, the rows under a row are plain sentences. Gives their width, and 0 for other rows.
int wrappingWidth(const QWidget *view, const QModelIndex &index)
{
    const auto *tree = qobject_cast<const QTreeView *>(view);
    if (!tree || !tree->wordWrap() || !index.parent().isValid())
        return 0;
    return std::max(1, tree->columnWidth(0) - 2 * tree->indentation() - 2 * inset);
}

QString shownText(const QModelIndex &index)
{
    return unicode::excerpt(index.data().toString(), 400);
}

} // namespace

void FlatDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    painter->save();
    painter->setClipRect(option.rect);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool focused = showsFocus(qobject_cast<const QAbstractItemView *>(option.widget), index, selected);
    if (selected || focused || option.state.testFlag(QStyle::State_MouseOver)) {
        // The cells of a row each paint their part of one rounded shape.
        const bool isLast = !index.siblingAtColumn(index.column() + 1).isValid();
        const QRect ground = option.rect.adjusted(index.column() == 0 ? 0 : -inset, 0, isLast ? 0 : inset, 0);
        paintRounded(*painter, ground, 6, color(selected ? m_selection : Color::Hover),
                     focused ? color(Color::AccentText) : Qt::transparent);
    }

    QRect free = option.rect.adjusted(inset + indentPerLevel * index.data(IndentRole).toInt(), 0, -inset, 0);
    if (const QVariant state = index.data(Qt::CheckStateRole); state.isValid()) {
        paintTickBox(*painter, iconArea(option.rect, index), state.toInt() == Qt::Checked);
        free.setLeft(free.left() + iconSize + inset);
    }
    if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
        icon.paint(painter, free.x(), free.center().y() - iconSize / 2 + 1, iconSize, iconSize);
        free.setLeft(free.left() + iconSize + inset);
    }
    painter->setFont(option.font);
    if (const QString note = index.data(NoteRole).toString(); !note.isEmpty()) {
        const int width = std::min(option.fontMetrics.horizontalAdvance(note) + 1, free.width() / 2);
        paintText(*painter, free.adjusted(free.width() - width, 0, 0, 0), note, Color::Secondary,
                  Qt::AlignRight);
        free.setRight(free.right() - width - inset);
    }
    QString text = shownText(index);
    if (option.fontMetrics.horizontalAdvance(text) > free.width() && index.data(ShortTextRole).isValid())
        text = index.data(ShortTextRole).toString();
    const QVariant ink = index.data(InkRole);
    const QVariant alignment = index.data(Qt::TextAlignmentRole);
    const Color tint = ink.isValid() ? Color(ink.toInt()) : Color::Text;
    if (wrappingWidth(option.widget, index) > 0) {
        painter->setPen(color(tint));
        painter->drawText(free, int(Qt::AlignVCenter) | Qt::TextWordWrap, text);
    } else {
        paintText(*painter, free, text, tint,
                  alignment.isValid() ? Qt::Alignment(alignment.toInt()) : Qt::AlignLeft);
    }
    painter->restore();
}

QRect FlatDelegate::iconArea(const QRect &row, const QModelIndex &index)
{
    return {row.x() + indentPerLevel * index.data(IndentRole).toInt(), row.y(), iconSize + 2 * inset,
            row.height()};
}

bool FlatDelegate::editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                               const QModelIndex &index)
{
    const QEvent::Type type = event->type();
    const auto *mouse = type == QEvent::MouseButtonRelease || type == QEvent::MouseButtonDblClick
                            ? static_cast<QMouseEvent *>(event)
                            : nullptr;
    const bool byMouse =
        mouse && mouse->button() == Qt::LeftButton && iconArea(option.rect, index).contains(mouse->pos());
    const bool byKey = type == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space;
    if (!index.flags().testFlag(Qt::ItemIsUserCheckable) || !index.data(Qt::CheckStateRole).isValid()
        || (!byMouse && !byKey))
        return false;
    // The release that follows a double click ticks it.
    return type == QEvent::MouseButtonDblClick
           || model->setData(
               index, index.data(Qt::CheckStateRole).toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
               Qt::CheckStateRole);
}

QSize FlatDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    if (const int width = wrappingWidth(option.widget, index); width > 0)
        return {0,
                option.fontMetrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, shownText(index)).height()
                    + m_padding};
    return {0, option.fontMetrics.height() + m_padding};
}

void FlatDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    // The view calls this whenever anything about the row changes, which must not wipe what is being typed.
    if (!editor->property("modified").toBool())
        QStyledItemDelegate::setEditorData(editor, index);
}

void FlatDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                        const QModelIndex &index) const
{
    editor->setGeometry(option.rect.adjusted(
        indentPerLevel * index.data(IndentRole).toInt() + iconSize + inset + 3, 2, -2, -2));
}

} // namespace lorewright
