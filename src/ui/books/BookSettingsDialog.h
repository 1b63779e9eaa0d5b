#pragma once

#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class BookSettingsDialog;
}

/// Edits a book's name, description and scan settings, as one undo step. It deletes itself.
class BookSettingsDialog : public QDialog
{
    Q_OBJECT

public:
    BookSettingsDialog(Workspace &workspace, BookInfo book, QWidget *parent);
    ~BookSettingsDialog() override;

    void reject() override;

private:
    BookPatch changes() const;
    void save();

    std::unique_ptr<Ui::BookSettingsDialog> m_ui;
    Workspace &m_workspace;
    BookInfo m_book;
};

} // namespace lorewright
