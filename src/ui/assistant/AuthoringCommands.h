#pragma once

#include "agent/AssistantService.h"

#include <QMenu>

namespace lorewright {

class BooksPage;
class Workspace;

/// The Books page's one-click help. All of it ends in the review.
class AuthoringCommands : public QObject
{
    Q_OBJECT

public:
    AuthoringCommands(Workspace &workspace, AssistantService &assistant, BooksPage &page);

private:
    bool isOpenToModels(BookId book) const;
    void updateActions();
    void draftFromFile();
    void listConversations();
    void sortIntoFolders();
    void shorten();
    void suggestKeys(bool usesModel);
    /// With a word to the author if there are none.
    QList<EntryId> selected() const;
    void run(const QString &label, BookId book, bool usesModel, const AssistantService::Help &work);
    void showOutcome(const Result<Authoring::Outcome> &outcome, bool opensReview);

    Workspace &m_workspace;
    AssistantService &m_assistant;
    BooksPage &m_page;
    QMenu m_conversations;
    std::function<bool()> m_bannerStillHolds; ///< Set while one says why a command cannot run.
};

} // namespace lorewright
