#pragma once

#include "storage/Proposal.h"

#include <QDialog>

namespace lorewright {

class UserPrompts;
class Workspace;

/// Edits the texts of a proposal, which then still waits. It deletes itself.
class ProposalDialog : public QDialog
{
    Q_OBJECT

public:
    ProposalDialog(Workspace &workspace, const Proposal &proposal, QWidget *parent);

    void reject() override;

private:
    UserPrompts &m_prompts;
    bool m_isEdited = false;
};

} // namespace lorewright
