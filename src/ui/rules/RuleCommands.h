#pragma once

#include "ui/rules/RuleListPane.h"

#include <QMenu>

namespace lorewright {

struct StoredRule;

/// Carries out the commands for the selected rules.
class RuleCommands : public QObject
{
    Q_OBJECT

public:
    RuleCommands(Workspace &workspace, RuleShelves &shelves, RuleListPane &list);

    QList<Rule> selectedRules(qsizetype most = -1) const;
    /// Whether the command for pins would take them off.
    bool areAllPinned() const;
    void updateActions();

private:
    QList<RuleId> selectedRows() const;
    void togglePins();
    void copy(const QString &text);
    void listBooks();
    void addToBook(BookId book);
    void edit();
    void openDialog(const StoredRule &start);
    void remove();

    Workspace &m_workspace;
    RuleShelves &m_shelves;
    RuleListPane &m_list;
    QMenu m_books;
};

} // namespace lorewright
