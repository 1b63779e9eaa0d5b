#pragma once

#include "ui/books/KeyStyles.h"

#include <QStyledItemDelegate>

namespace lorewright {

class EntryListModel;
struct EntrySummary;

/// Paints the cells of an EntryListModel.
class EntryDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    static constexpr int onColumnWidth = 82;
    static constexpr int gripWidth = 26;

    EntryDelegate(const EntryListModel &model, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
    {}

    /// Where in a cell of the first column the switch is.
    static QRect switchArea(const QRect &cell);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    /// The view handles the switch, before a click can select the row or start a drag.
    bool editorEvent(QEvent *, QAbstractItemModel *, const QStyleOptionViewItem &,
                     const QModelIndex &) override
    {
        return false;
    }

private:
    void paintKeys(QPainter &painter, const QStyleOptionViewItem &option, QRect free,
                   const EntrySummary &entry) const;

    const EntryListModel &m_model;
    KeyStyles m_keyStyles;
};

} // namespace lorewright
