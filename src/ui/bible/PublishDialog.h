#pragma once

#include "services/Publishing.h"
#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class PublishDialog;
}

/// Chooses the book and the template for an aspect or a resource, and shows the entries that they give.
class PublishDialog : public QDialog
{
    Q_OBJECT

public:
    /// `book` may be none.
    PublishDialog(Workspace &workspace, ResourceId scope, BookId book, QWidget *parent);
    ~PublishDialog() override;

    void reject() override;

private:
    void listBooks(BookId wanted);
    void loadPublication();
    void preview();
    void showPreview(const PublishPreview &preview);
    QVariant choiceData(int row, int role) const;
    void publish();

    std::unique_ptr<Ui::PublishDialog> m_ui;
    Workspace &m_workspace;
    DirectiveElement m_scope;
    Publication m_publication;
    QString m_untouchedTemplate;
    PublishPreview m_preview;
    JobHandle m_job;
};

} // namespace lorewright
