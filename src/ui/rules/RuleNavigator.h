#pragma once

#include "ui/rules/RuleShelves.h"

#include <QWidget>

#include <memory>

namespace lorewright {

namespace Ui {
class RuleNavigator;
}

/// The categories of rules, and the sources with their switches.
class RuleNavigator : public QWidget
{
    Q_OBJECT

public:
    RuleNavigator(Workspace &workspace, const RuleShelves &shelves, QWidget *parent = nullptr);
    ~RuleNavigator() override;

    RuleShelf shelf() const;
    void open(const RuleShelf &shelf);
    void refresh();

signals:
    void shelfChanged();
    void sourceMenuWanted(const lorewright::RuleSource &source, const QPoint &globalPlace);

private:
    QVariant shelfCell(int row, int role) const;
    QVariant sourceCell(int row, int role) const;

    std::unique_ptr<Ui::RuleNavigator> m_ui;
    const RuleShelves &m_shelves;
    QList<RuleShelf> m_rows = {{}, {.isPinned = true}};
    QList<qsizetype> m_sizes;
    QList<RuleCatalogue::Source> m_sources;
};

} // namespace lorewright
