#pragma once

#include "services/BibleTransfer.h"
#include "ui/shell/Workspace.h"

namespace lorewright {

/// Imports into the bible and exports from it, and reports on both.
class BibleFileCommands : public QObject
{
    Q_OBJECT

public:
    BibleFileCommands(Workspace &workspace, QWidget &page);

    void importProject(const QString &path, const BibleImportOptions &options = {});
    void importManuscript(const QString &path);

private:
    using Import = std::function<Result<BibleImport>(Library &, const Progress &)>;

    void runImport(const Import &import, const std::function<void(const BibleImport &)> &onObstacle = {});
    void exportProject();
    void exportPage(const ResourceUri &scope, const QString &name);
    void writePage(const PageOptions &options);
    void report(const QString &sentence, const QStringList &notes, bool offersUndo = false);

    Workspace &m_workspace;
    QWidget &m_page;
};

} // namespace lorewright
