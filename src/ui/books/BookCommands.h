#pragma once

#include "ui/books/BookNavigator.h"

namespace lorewright {

struct FileImport;

/// Carries out the commands that concern whole books, import and export among them.
class BookCommands : public QObject
{
    Q_OBJECT

public:
    BookCommands(Workspace &workspace, BookNavigator &navigator, const BookListModel &books);

    void importFiles(const QStringList &paths);

private:
    BookSummary openBook() const;
    void updateActions();
    void create();
    void duplicate();
    void toggle();
    void remove();
    void editSettings();
    void addSample();
    void exportBook();
    void reportImport(const QList<FileImport> &files);
    Notice::Choice showReport(const QString &title, const QStringList &lines) const;

    Workspace &m_workspace;
    BookNavigator &m_navigator;
    const BookListModel &m_books;
};

} // namespace lorewright
