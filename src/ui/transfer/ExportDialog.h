#pragma once

#include "services/Transfer.h"
#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class ExportDialog;
}

/// Chooses a format, and shows what the book would lose in it before anything is written. It deletes itself.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(Workspace &workspace, BookSummary book, QWidget *parent);
    ~ExportDialog() override;

signals:
    void chosen(const QString &path, const lorewright::BookFormat *format,
                const lorewright::ExportOptions &options);

private:
    const BookFormat &format() const;
    ExportOptions options() const;
    QString preferenceKey() const;
    void preview();
    void showPreview(const Result<FileExport> &result);
    void askForPath();

    std::unique_ptr<Ui::ExportDialog> m_ui;
    Workspace &m_workspace;
    BookSummary m_book;
    JobHandle m_preview;
};

} // namespace lorewright
