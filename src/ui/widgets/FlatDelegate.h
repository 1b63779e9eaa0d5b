#pragma once

#include "ui/widgets/Colors.h"

#include <QStyledItemDelegate>

namespace lorewright {

/// Paints a row of a quiet list: an icon, a text, and a note at the right end.
class FlatDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    enum Role {
        NoteRole = Qt::UserRole + 100,
        InkRole,       ///< A Color for the text, as an int.
        ShortTextRole, ///< Shown if the text does not fit.
    };

    FlatDelegate(int padding, Color selection, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_padding(padding)
        , m_selection(selection)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override;

private:
    int m_padding;
    Color m_selection;
};

} // namespace lorewright
