#pragma once

#include <QTreeView>

namespace lorewright {

/// A flat table that stays quick with a hundred thousand rows.
class LongListView : public QTreeView
{
    Q_OBJECT

public:
    explicit LongListView(QWidget *parent = nullptr);

    void dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight,
                     const QList<int> &roles) override;
};

} // namespace lorewright
