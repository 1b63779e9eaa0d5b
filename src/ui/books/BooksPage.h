#pragma once

#include "ui/bible/ResourceFromEntry.h"
#include "ui/books/BenchFileCommands.h"
#include "ui/books/BookCommands.h"
#include "ui/books/DeletedBooksPane.h"
#include "ui/books/EntryCommands.h"
#include "ui/books/EntryEditor.h"
#include "ui/books/TestBench.h"
#include "ui/books/TransferCommands.h"
#include "ui/characters/CharacterCommands.h"
#include "ui/characters/CharacterStrip.h"
#include "ui/editing/BulkCommands.h"
#include "ui/editing/FolderCommands.h"
#include "ui/links/LinkCommands.h"
#include "ui/links/LinkStrip.h"

#include <QWidget>

namespace lorewright {

namespace Ui {
class BooksPage;
}

class SelectionEditor;
class TemplatesPane;

/// Books, their entries, the entry editor and the test bench, side by side.
class BooksPage : public QWidget
{
    Q_OBJECT

public:
    explicit BooksPage(Workspace &workspace, QWidget *parent = nullptr);
    ~BooksPage() override;

    /// Opens the book that was open last time.
    void start();
    void rememberLayout() const;

    /// Chat logs and SillyTavern's settings among them go to the test bench.
    void importFiles(const QStringList &paths);
    QList<EntryId> selectedEntries() { return m_list.view().selectedEntries(); }
    /// `entry` may be none.
    void showEntry(BookId book, EntryId entry);
    /// Brings what an undo or a redo changed into view.
    void showStep(const ReplayedStep &step);

signals:
    void statusChanged(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void restoreLayout();
    void showField(BookId book, EntryId entry, const EntryField *field);
    void showChoice();
    void showSelection();
    void updateStatus();

    std::unique_ptr<Ui::BooksPage> m_ui;
    Workspace &m_workspace;
    BookListModel m_books;
    BookListModel m_deletedBooks;
    EntryListModel m_entries;
    // Members, so that they go before the models that they show.
    BookNavigator m_navigator;
    CharacterStrip m_characterStrip;
    LinkStrip m_linkStrip;
    EntryListPane m_list;
    EntryEditor m_editor;
    TestBench m_bench;
    DeletedBooksPane m_deleted;
    BookCommands m_bookCommands;
    TransferCommands m_transfers;
    CharacterCommands m_characterCommands;
    LinkCommands m_linkCommands;
    BenchFileCommands m_benchFiles;
    EntryCommands m_entryCommands;
    BulkCommands m_bulkCommands;
    FolderCommands m_folderCommands;
    ResourceFromEntry m_resourceFromEntry;
    SelectionEditor *m_selectionEditor = nullptr;
    TemplatesPane *m_templates = nullptr;
};

} // namespace lorewright
