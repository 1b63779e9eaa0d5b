#pragma once

#include "analysis/Replay.h"

#include <QTableView>

namespace lorewright {

/// Entries against turns, under a bar for the tokens of each turn. Each state has a shape of its own.
class TimelineView : public QTableView
{
    Q_OBJECT

public:
    explicit TimelineView(QWidget *parent = nullptr);

    void setReplay(std::shared_ptr<const Replay> replay);
    /// What happened in the current cell, in a sentence.
    QString describeCurrent() const;

signals:
    void entryChosen(const lorewright::EntryLabel &entry);
    void currentCellChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Model;
    class Delegate;
    class TokenHeader;

    Model *m_model;
    QWidget *m_legend;
};

} // namespace lorewright
