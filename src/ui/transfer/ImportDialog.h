#pragma once

#include "services/Transfer.h"
#include "ui/shell/UserPrompts.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class ImportDialog;
}

/// Asks how to import some files. It deletes itself.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `openBook` may be none.
    ImportDialog(const QStringList &paths, const BookSummary &openBook, UserPrompts &prompts,
                 QWidget *parent);
    ~ImportDialog() override;

    QStringList paths() const;
    ImportOptions options() const;

private:
    void add(const QStringList &added);
    void updateButtons();

    std::unique_ptr<Ui::ImportDialog> m_ui;
    BookId m_openBook;
};

} // namespace lorewright
