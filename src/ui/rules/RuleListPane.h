#pragma once

#include "search/rules/RuleRanking.h"
#include "services/Worker.h"
#include "ui/rules/RuleShelves.h"

#include <QFrame>

class QComboBox;

namespace lorewright {

namespace Ui {
class RuleListPane;
}

/// The rules of a shelf, narrowed by a search and by filters.
class RuleListPane : public QFrame
{
    Q_OBJECT

public:
    RuleListPane(Workspace &workspace, const RuleShelves &shelves, QWidget *parent = nullptr);
    ~RuleListPane() override;

    const RuleShelf &shelf() const { return m_shelf; }
    void setShelf(const RuleShelf &shelf);
    /// After the rules have changed. It keeps the selection where it can.
    void refresh();
    /// Clears the search and the filters if they hide it.
    void reveal(RuleId row);
    /// In the order of the list.
    QList<RuleSummary> selected() const;
    /// The search, unless the current rule was found by its name.
    QString wordsToMark() const;
    qsizetype count() const { return m_hits.size(); }

signals:
    void selectionChanged();
    void shelfWanted(const lorewright::RuleShelf &shelf);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Selection { Keep, First };

    void fillFilters();
    void clearFilters();
    RuleFilter filter() const;
    void list(Selection selection);
    void show(const QList<RuleHit> &hits, Selection selection);
    void advise(const std::optional<Error> &meaningProblem);
    QVariant cell(int row, int role) const;
    QString noteFor(const RuleHit &hit) const;

    std::unique_ptr<Ui::RuleListPane> m_ui;
    Workspace &m_workspace;
    const RuleShelves &m_shelves;
    RuleShelf m_shelf;
    QList<RuleHit> m_hits;
    JobHandle m_latest;
    bool m_isFilling = false;
    bool m_hasChosen = false; ///< The user has picked a row since the search began.
};

} // namespace lorewright
