#pragma once

#include "agent/AssistantService.h"
#include "ui/assistant/AssistantView.h"
#include "ui/assistant/AuthoringCommands.h"
#include "ui/assistant/NotesPane.h"

#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace lorewright {

/// The assistant, beside the review of what models have proposed.
class AssistantPage : public QSplitter
{
    Q_OBJECT

public:
    AssistantPage(Workspace &workspace, BooksPage &books, QWidget *parent = nullptr);

    /// For the status bar. It shows while the assistant works or proposals wait.
    QWidget *waitingButton() { return &m_waiting; }
    void showReview();
    void finishEditing();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void countProposals();
    void clearHistory();

    Workspace &m_workspace;
    AssistantService m_assistant;
    AssistantView m_view;
    QTabWidget m_tabs;
    NotesPane *m_notes;
    AuthoringCommands m_commands;
    QToolButton m_waiting;
    qint64 m_pending = 0;
};

} // namespace lorewright
