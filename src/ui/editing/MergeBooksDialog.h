#pragma once

#include "analysis/Duplicates.h"
#include "ui/workbench/OtherBookMenu.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class MergeBooksDialog;
}

/// Merges another book into the open one. Its duplicates are shown side by side, to be settled one by one.
class MergeBooksDialog : public QDialog
{
    Q_OBJECT

public:
    MergeBooksDialog(Workspace &workspace, QWidget *parent);
    ~MergeBooksDialog() override;

    void choose(const OtherBook &other);

private:
    struct Plan {
        Book other;
        QList<Duplicate> duplicates;
    };

    QVariant cell(int row, int column, int role) const;
    void settle(Duplicate::Choice choice);
    void showCurrent();
    void merge();

    std::unique_ptr<Ui::MergeBooksDialog> m_ui;
    Workspace &m_workspace;
    BookId m_book;
    Plan m_plan;
    JobHandle m_job;
};

} // namespace lorewright
