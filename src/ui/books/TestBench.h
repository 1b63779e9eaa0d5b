#pragma once

#include "ui/books/BookListModel.h"
#include "ui/books/ReasonListModel.h"

#include <QFrame>
#include <QPointer>

class QToolButton;

namespace lorewright {

namespace Ui {
class TestBench;
}

/// The panel under the entry list: a chat, what it activates and why, and the prompt that results.
class TestBench : public QFrame
{
    Q_OBJECT

public:
    TestBench(Workspace &workspace, const BookListModel &books, QWidget *parent = nullptr);
    ~TestBench() override;

signals:
    void entryChosen(lorewright::BookId book, lorewright::EntryId entry);
    /// `field` may be null.
    void fieldChosen(lorewright::BookId book, lorewright::EntryId entry, const lorewright::EntryField *field);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void setUpMenus();
    void setUpReasons();
    void setUpWorkbench();
    void change(const std::function<void(Bench &)> &edit);
    QList<BookSummary> scannedBooks() const;
    void listBooks(QMenu *menu);
    void openSettings(bool atBooks);
    void showBench();
    void showResult();
    void showReasons();
    void fitEntryColumn();
    void fitMenuButtons();
    void followOpenEntry();

    std::unique_ptr<Ui::TestBench> m_ui;
    Workspace &m_workspace;
    const BookListModel &m_books;
    ReasonListModel m_reasons;
    QToolButton *m_profileButton = nullptr;
    QToolButton *m_booksButton = nullptr;
    QPointer<QWidget> m_storyDialog;
    EntryId m_followed; ///< The list scrolls to an entry once, and then holds still from scan to scan.
};

} // namespace lorewright
