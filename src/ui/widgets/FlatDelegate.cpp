#include "ui/widgets/FlatDelegate.h"

#include "core/Unicode.h"
#include "ui/widgets/Painting.h"

#include <QAbstractItemView>
#include <QPainter>

namespace lorewright {

namespace {

constexpr int inset = 8;
constexpr int iconSize = 16;

} // namespace

void FlatDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    painter->save();
    painter->setClipRect(option.rect);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
        // The cells of a row each paint their part of one rounded shape.
        const bool isLast = !index.siblingAtColumn(index.column() + 1).isValid();
        const QRect ground = option.rect.adjusted(index.column() == 0 ? 0 : -inset, 0, isLast ? 0 : inset, 0);
        const bool focused = selected && option.widget && option.widget->hasFocus()
                             && option.widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
        paintRounded(*painter, ground, 6, color(selected ? m_selection : Color::Hover),
                     focused ? color(Color::AccentText) : Qt::transparent);
    }

    QRect free = option.rect.adjusted(inset, 0, -inset, 0);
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
    QString text = unicode::excerpt(index.data().toString(), 400);
    if (option.fontMetrics.horizontalAdvance(text) > free.width() && index.data(ShortTextRole).isValid())
        text = index.data(ShortTextRole).toString();
    const QVariant ink = index.data(InkRole);
    const QVariant alignment = index.data(Qt::TextAlignmentRole);
    paintText(*painter, free, text, ink.isValid() ? Color(ink.toInt()) : Color::Text,
              alignment.isValid() ? Qt::Alignment(alignment.toInt()) : Qt::AlignLeft);
    painter->restore();
}

QSize FlatDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {0, option.fontMetrics.height() + m_padding};
}

void FlatDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    // The view calls this whenever anything about the row changes, which must not wipe what is being typed.
    if (!editor->property("modified").toBool())
        QStyledItemDelegate::setEditorData(editor, index);
}

void FlatDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                        const QModelIndex &) const
{
    editor->setGeometry(option.rect.adjusted(iconSize + inset + 3, 2, -2, -2));
}

} // namespace lorewright
