#pragma once

#include "ui/shell/Workspace.h"
#include "ui/workbench/ProblemModel.h"

#include <QWidget>

namespace lorewright {

namespace Ui {
class ProblemsTab;
}

/// The open book's findings, with the explanation and the fixes of the one that is selected.
class ProblemsTab : public QWidget
{
    Q_OBJECT

public:
    ProblemsTab(Workspace &workspace, QWidget *parent);
    ~ProblemsTab() override;

signals:
    /// `field` may be null.
    void fieldChosen(lorewright::BookId book, lorewright::EntryId entry, const lorewright::EntryField *field);
    void titleChanged(const QString &title);

private:
    void refresh();
    void showCounts();
    void showCurrent();
    QList<Notice::Choice> fixChoices(const QList<int> &findings);
    QList<Notice::Choice> muteChoices(const QList<int> &findings);
    void jumpTo(const QModelIndex &index);
    void preview(const QList<Finding> &findings);
    QList<Finding> safelyFixable() const;

    std::unique_ptr<Ui::ProblemsTab> m_ui;
    Workspace &m_workspace;
    ProblemModel *m_model;
    QSet<QString> m_unfolded;
};

} // namespace lorewright
