#pragma once

#include "ui/shell/Workspace.h"

class QTabWidget;

namespace lorewright {

/// Adds Problems, Replay, Links and Tests to the test bench's tabs, and carries out the commands that analyse
/// the open book.
class WorkbenchTabs : public QObject
{
    Q_OBJECT

public:
    WorkbenchTabs(Workspace &workspace, QTabWidget *tabs);

signals:
    /// `field` may be null.
    void fieldChosen(lorewright::BookId book, lorewright::EntryId entry, const lorewright::EntryField *field);

private:
    void add(QWidget *tab, const QString &title, const char *action);
    void choose(BookId book, EntryId entry) { emit fieldChosen(book, entry, nullptr); }

    Workspace &m_workspace;
    QTabWidget *m_tabs;
    const QWidget *m_awaitingView = nullptr; ///< A tab that was asked for before it had a view to focus.
};

} // namespace lorewright
