#pragma once

#include "storage/RuleStore.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class RuleDialog;
}

class Workspace;

/// Writes one of the user's own rules, beside how it will look.
class RuleDialog : public QDialog
{
    Q_OBJECT

public:
    /// `start` has no row for a new rule.
    RuleDialog(Workspace &workspace, const RuleCatalogue &catalogue, StoredRule start, QWidget *parent);
    ~RuleDialog() override;

    void reject() override;

signals:
    void saved(lorewright::RuleId row);

private:
    Rule rule() const;
    void changeCategory();
    void preview();
    void save();

    std::unique_ptr<Ui::RuleDialog> m_ui;
    Workspace &m_workspace;
    RuleCatalogue m_catalogue;
    StoredRule m_start;
    Rule m_untouched;
    bool m_overwrites = false;
};

} // namespace lorewright
