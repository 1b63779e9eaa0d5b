#pragma once

#include "ui/widgets/Colors.h"

#include <QStyledItemDelegate>

namespace lorewright {

/// Paints a row of a quiet list: an icon, a text, and a note at the right end, after a tick box if it has
/// one.
class FlatDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    enum Role {
        NoteRole = Qt::UserRole + 100,
        InkRole,       ///< A Color for the text, as an int.
        ShortTextRole, ///< Shown if the text does not fit.
        IndentRole,    ///< In levels.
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

    /// Where a row's icon is.
    static QRect iconArea(const QRect &row, const QModelIndex &index);

protected:
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override;

private:
    int m_padding;
    Color m_selection;
};

} // namespace lorewright
