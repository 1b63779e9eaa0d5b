#pragma once

#include "analysis/BookComparison.h"
#include "ui/workbench/OtherBookMenu.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class CompareDialog;
}

/// What has changed from another book, or an earlier state, to the open one.
class CompareDialog : public QDialog
{
    Q_OBJECT

public:
    CompareDialog(Workspace &workspace, QWidget *parent);
    ~CompareDialog() override;

    void compareWith(const OtherBook &other);

signals:
    void entryChosen(lorewright::BookId book, lorewright::EntryId entry);

private:
    void showCurrent();

    std::unique_ptr<Ui::CompareDialog> m_ui;
    Workspace &m_workspace;
    BookId m_book;
    QList<EntryDifference> m_rows;
    JobHandle m_job;
};

} // namespace lorewright
