#pragma once

#include <QListView>

namespace lorewright {

/// The list of books, which outlines the one that dragged entries would go to, and has a switch on each
/// folder.
class BookListView : public QListView
{
    Q_OBJECT

public:
    explicit BookListView(QWidget *parent = nullptr);

protected:
    void startDrag(Qt::DropActions supported) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void setTarget(const QModelIndex &index);
    bool flip(const QModelIndex &index, int role);
    bool flipAt(const QMouseEvent &click);

    QPersistentModelIndex m_target;
    bool m_pressedFolder = false;
};

} // namespace lorewright
