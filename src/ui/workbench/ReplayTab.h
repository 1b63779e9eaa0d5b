#pragma once

#include "analysis/Replay.h"
#include "ui/workbench/OtherBookMenu.h"

#include <QWidget>

namespace lorewright {

namespace Ui {
class ReplayTab;
}

/// Runs the test bench's whole chat through the books whenever it is in sight and something has changed.
class ReplayTab : public QWidget
{
    Q_OBJECT

public:
    ReplayTab(Workspace &workspace, QWidget *parent);
    ~ReplayTab() override;

signals:
    void replayed();
    void entryChosen(lorewright::BookId book, lorewright::EntryId entry);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum View { Timeline, NeverFired, Differences };

    struct Outcome {
        std::shared_ptr<const Replay> replay = std::make_shared<Replay>();
        std::optional<QList<TurnDifference>> differences;
    };

    /// One entry that a turn gains or loses.
    struct Shift {
        int difference = 0;
        EntryLabel entry;
        bool gained = false;
    };

    void setUpLists();
    QVariant shiftData(int row, int column, int role) const;
    void run();
    void take(Outcome outcome);
    void showView();

    std::unique_ptr<Ui::ReplayTab> m_ui;
    Workspace &m_workspace;
    std::optional<OtherBook> m_other;
    BookId m_book;
    Outcome m_outcome;
    QList<Shift> m_shifts;
    JobHandle m_job;
    bool m_isStale = true;
};

} // namespace lorewright
