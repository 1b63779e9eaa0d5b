#pragma once

#include "ui/books/BookListModel.h"

#include <QFrame>

namespace lorewright {

namespace Ui {
class DeletedBooksPane;
}

/// Lists the deleted books, to restore or to purge.
class DeletedBooksPane : public QFrame
{
    Q_OBJECT

public:
    DeletedBooksPane(Workspace &workspace, BookListModel &deleted, QWidget *parent = nullptr);
    ~DeletedBooksPane() override;

signals:
    void restored(lorewright::BookId book);

private:
    BookSummary current() const;
    void refresh();
    void restore();
    void purge();

    std::unique_ptr<Ui::DeletedBooksPane> m_ui;
    Workspace &m_workspace;
    BookListModel &m_deleted;
};

} // namespace lorewright
