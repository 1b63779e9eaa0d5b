#pragma once

#include <QListView>

namespace lorewright {

/// The list of books, which outlines the one that dragged entries would go to.
class BookListView : public QListView
{
    Q_OBJECT

public:
    explicit BookListView(QWidget *parent = nullptr);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void setTarget(const QModelIndex &index);

    QPersistentModelIndex m_target;
};

} // namespace lorewright
