#pragma once

#include "ui/books/BookNavigator.h"

namespace lorewright {

struct FileExport;
struct FileImport;

/// Imports and exports books, and reports how that went.
class TransferCommands : public QObject
{
    Q_OBJECT

public:
    TransferCommands(Workspace &workspace, BookNavigator &navigator);

    void importFiles(const QStringList &paths);

private:
    void exportBook();
    void reportImport(QList<FileImport> files, bool cancelled, bool authorIsTyping);
    void reportExport(const QString &path, const FileExport &written);
    Notice::Choice showReport(const QString &title, const QStringList &lines) const;

    Workspace &m_workspace;
    BookNavigator &m_navigator;
};

} // namespace lorewright
