#pragma once

#include "ui/books/BookNavigator.h"

namespace lorewright {

/// Carries out the commands that concern linked books and watched folders, and says when those need the
/// author.
class LinkCommands : public QObject
{
    Q_OBJECT

public:
    LinkCommands(Workspace &workspace, BookNavigator &navigator);

private:
    void addLinkedBooks(const QStringList &files);
    void updateActions();
    void announceTrouble();
    void announceOffers();
    void linkOpenBook();
    void run(const QString &label, std::function<Result<LinkStatus>(Library &)> work);
    void unlink();
    void showDifferences(BookId book);
    void showFolders();

    Workspace &m_workspace;
    BookNavigator &m_navigator;
    QHash<BookId, QString> m_announced; ///< The trouble that each book's banner was last raised for.
    QStringList m_offered;
};

} // namespace lorewright
