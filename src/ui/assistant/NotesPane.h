#pragma once

#include "bible/ProjectNotes.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace lorewright {

namespace Ui {
class NotesPane;
}
class Workspace;

/// Edits the beliefs and the backlog, and saves as the author types.
class NotesPane : public QWidget
{
    Q_OBJECT

public:
    explicit NotesPane(Workspace &workspace);
    ~NotesPane() override;

    void flush();

protected:
    void showEvent(QShowEvent *event) override;

private:
    ProjectNotes typed() const;
    void reload();

    std::unique_ptr<Ui::NotesPane> m_ui;
    Workspace &m_workspace;
    ProjectNotes m_saved;
    QTimer m_saveTimer;
};

} // namespace lorewright
