#pragma once

#include "ui/rules/RuleShelves.h"

#include <QMenu>

#include <memory>

namespace lorewright {

class RuleImporter;

/// Carries out the commands that bring editions and packs in and out.
class RuleSourceCommands : public QObject
{
    Q_OBJECT

public:
    RuleSourceCommands(Workspace &workspace, const RuleShelves &shelves, QWidget &page);

    void importPack(const QString &path);
    void updateActions();
    void showMenu(const RuleSource &source, const QPoint &globalPlace);

signals:
    void packImported();

private:
    void offerSrd();
    void installSrd(const std::shared_ptr<RuleImporter> &importer);
    void installFromFolder();
    void uninstallSrd();
    void listPacks();
    void exportPack(const RuleSource &pack);
    void deletePack(const RuleSource &pack);

    Workspace &m_workspace;
    const RuleShelves &m_shelves;
    QWidget &m_page;
    QMenu m_packs;
};

} // namespace lorewright
