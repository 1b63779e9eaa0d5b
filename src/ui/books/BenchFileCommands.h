#pragma once

#include "services/BenchLoading.h"
#include "ui/books/BookNavigator.h"

namespace lorewright {

/// Loads SillyTavern's chats and settings into the test bench, and saves its chat.
class BenchFileCommands : public QObject
{
    Q_OBJECT

public:
    BenchFileCommands(Workspace &workspace, BookNavigator &navigator);

    /// A chat or settings, whichever it is.
    void load(const QString &path);

private:
    void ask(const PathRequest &request, Result<BenchFile> (*read)(const QString &));
    void load(const QString &path, Result<BenchFile> (*read)(const QString &));
    void apply(const BenchFile &file);
    void linkMissingBooks(const BenchFile &file, const QStringList &paths);
    void saveChat();

    Workspace &m_workspace;
    BookNavigator &m_navigator;
};

} // namespace lorewright
