#pragma once

#include "ui/rules/RuleCommands.h"
#include "ui/rules/RuleNavigator.h"
#include "ui/rules/RuleSourceCommands.h"

namespace lorewright {

namespace Ui {
class RulesPage;
}

/// The categories, the rules that are listed or found, and the selected ones, side by side.
class RulesPage : public QWidget
{
    Q_OBJECT

public:
    explicit RulesPage(Workspace &workspace, QWidget *parent = nullptr);
    ~RulesPage() override;

    void rememberLayout() const;
    /// Imports it if it is a pack of rules, or Markdown while this page is shown.
    bool takeFile(const QString &path);
    void showRule(RuleId row);

signals:
    void statusChanged(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void start();
    void refresh();
    void showSelection();

    std::unique_ptr<Ui::RulesPage> m_ui;
    Workspace &m_workspace;
    RuleShelves m_shelves;
    RuleNavigator m_navigator;
    RuleListPane m_list;
    RuleCommands m_commands;
    RuleSourceCommands m_sources;
    bool m_started = false;
};

} // namespace lorewright
