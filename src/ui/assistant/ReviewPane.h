#pragma once

#include "services/Worker.h"
#include "services/review/Reviewing.h"

#include <QWidget>

#include <memory>

namespace lorewright {

namespace Ui {
class ReviewPane;
}
class Workspace;

/// The proposals that wait, each with its differences and warnings, to accept, edit or reject.
class ReviewPane : public QWidget
{
    Q_OBJECT

public:
    explicit ReviewPane(Workspace &workspace, QWidget *parent = nullptr);
    ~ReviewPane() override;

    /// Opens one in a window of its own, with only these. `notes` stand above them, since it may hide a
    /// banner.
    static void showInDialog(Workspace &workspace, const QSet<ProposalId> &only, QWidget *parent,
                             const QString &notes = {});

signals:
    void emptied();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QVariant cell(int row, int column, int role) const;
    QList<Proposal> selected() const;
    void reload();
    QStringList warningsOf(const Proposal &proposal) const;
    void countWarnings();
    void inspect();
    void showWarnings(const QStringList &warnings);
    void showInspection(const Proposal &proposal, const Reviewing::Inspection &inspection);
    void accept(const QList<Proposal> &proposals, Reviewing::Conflicts conflicts);
    void reject(const QList<Proposal> &proposals);
    void edit();

    std::unique_ptr<Ui::ReviewPane> m_ui;
    Workspace &m_workspace;
    QSet<ProposalId> m_only; ///< Empty for all.
    QList<Proposal> m_proposals;
    QSet<ProposalId> m_conflicting;
    JobHandle m_findingConflicts;
    JobHandle m_inspecting;
    std::optional<Proposal> m_shown;
    QStringList m_shownTexts;
    bool m_showsConflict = false;
};

} // namespace lorewright
