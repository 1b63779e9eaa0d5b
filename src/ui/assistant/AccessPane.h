#pragma once

#include "storage/Records.h"

#include <QWidget>

namespace lorewright {

class AssistantService;
class RowsView;
class Workspace;

/// What the model can see: the books that are open to it, and the resources of the present request.
class AccessPane : public QWidget
{
    Q_OBJECT

public:
    AccessPane(Workspace &workspace, const AssistantService &assistant);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();

    Workspace &m_workspace;
    RowsView *m_bookView;
    RowsView *m_contextView;
    QList<BookSummary> m_books;
    QList<BookId> m_open;
    QStringList m_context;
};

void openBookToModels(
    Workspace &workspace, BookId book, bool open, QObject *context,
    const std::function<void()> &done = [] {});

} // namespace lorewright
