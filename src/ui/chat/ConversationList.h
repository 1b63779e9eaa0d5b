#pragma once

#include "storage/ConversationStore.h"

#include <QFrame>

#include <memory>

class QMenu;

namespace lorewright {

namespace Ui {
class ConversationList;
}

class Workspace;

/// The left column of the chat page.
class ConversationList : public QFrame
{
    Q_OBJECT

public:
    explicit ConversationList(Workspace &workspace);
    ~ConversationList() override;

    /// Without an id if there is none.
    ConversationSummary current() const;
    qsizetype count() const { return m_all.size(); }
    /// Reads the list again. If neither `wanted` nor the current one is there, it takes the last used.
    void refresh(ConversationId wanted = {});

signals:
    void currentChanged();
    /// The character may be none.
    void startWanted(lorewright::CharacterId character);

private:
    QVariant cell(int row, int role) const;
    void fillStartMenu(QMenu *menu);

    std::unique_ptr<Ui::ConversationList> m_ui;
    Workspace &m_workspace;
    QList<ConversationSummary> m_all;
    ConversationId m_current;
    bool m_isRefreshing = false;
};

} // namespace lorewright
