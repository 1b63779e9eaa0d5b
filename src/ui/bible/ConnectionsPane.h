#pragma once

#include "services/Mentions.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/LinkList.h"

namespace lorewright {

namespace Ui {
class ConnectionsPane;
}

/// The right column of the Bible page: the open resource's relations in both directions, its entries, and
/// where it is mentioned.
class ConnectionsPane : public QWidget
{
    Q_OBJECT

public:
    explicit ConnectionsPane(Workspace &workspace, QWidget *parent = nullptr);
    ~ConnectionsPane() override;

    /// For the resource that is open now.
    void refresh();

private:
    LinkList::Item relationItem(const ResourceLabel &other, const QStringList &descriptions,
                                ResourceId source, const ResourceUri &target);
    void showRelations(const DirectiveElement &element);
    Result<QList<LinkList::Item>> publishedItems(const DirectiveElement &element);
    Result<LinkList::Item> publicationItem(const Publication &publication, const DirectiveElement &element);
    void findMentions();
    void showMentions(const QList<NameHit> &hits);

    std::unique_ptr<Ui::ConnectionsPane> m_ui;
    Workspace &m_workspace;
    ResourceId m_shown;
    QTimer m_mentionTimer;
    JobHandle m_job;
};

} // namespace lorewright
