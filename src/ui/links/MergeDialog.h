#pragma once

#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class MergeDialog;
}

/// Shows both sides of what waits between a book and its file, and settles it for one. It deletes itself.
class MergeDialog : public QDialog
{
    Q_OBJECT

public:
    MergeDialog(Workspace &workspace, BookId book, QWidget *parent);
    ~MergeDialog() override;

private:
    void refresh();
    void showCurrent();
    void settle(Side side);

    std::unique_ptr<Ui::MergeDialog> m_ui;
    Workspace &m_workspace;
    BookId m_book;
    QList<Difference> m_differences;
    bool m_settling = false;
};

} // namespace lorewright
