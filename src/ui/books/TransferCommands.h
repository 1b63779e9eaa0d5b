#pragma once

#include "services/Transfer.h"
#include "ui/books/BookNavigator.h"

namespace lorewright {

/// Imports and exports books, and reports how that went.
class TransferCommands : public QObject
{
    Q_OBJECT

public:
    TransferCommands(Workspace &workspace, BookNavigator &navigator);

    /// Without asking, as new books.
    void importFiles(const QStringList &paths);

private:
    void askHowToImport(const QStringList &paths);
    void runImport(const QStringList &paths, const ImportOptions &options);
    void reportImport(QList<FileImport> files, const ImportOptions &options, bool cancelled,
                      bool authorIsTyping);
    void exportBook();

    Workspace &m_workspace;
    BookNavigator &m_navigator;
};

} // namespace lorewright
