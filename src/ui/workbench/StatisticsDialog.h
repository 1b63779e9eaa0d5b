#pragma once

#include "analysis/Statistics.h"
#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class StatisticsDialog;
}

/// A book's totals, and each entry's size and use.
class StatisticsDialog : public QDialog
{
    Q_OBJECT

public:
    /// `book` is one of those that the test bench last scanned.
    StatisticsDialog(Workspace &workspace, const CompiledBook &book, QWidget *parent);
    ~StatisticsDialog() override;

signals:
    void entryChosen(lorewright::BookId book, lorewright::EntryId entry);

private:
    void countBook(BookId book);
    void countChats();
    void showStatistics();

    std::unique_ptr<Ui::StatisticsDialog> m_ui;
    Workspace &m_workspace;
    ScanSetup m_setup;
    BookStatistics m_statistics;
    std::vector<int> m_nameRanks; ///< By row. Sorting the names of a big book would stall the window.
    QStringList m_counted;
    JobHandle m_job;
};

} // namespace lorewright
