#pragma once

#include "services/ResourceEditing.h"
#include "ui/shell/Workspace.h"

#include <QAbstractItemModel>

namespace lorewright {

/// The aspects and their resources. It reads a list when that is unfolded, and then only its row numbers; a
/// name is read when it is shown. It changes nothing itself, but says what the user asks for.
class ResourceTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    explicit ResourceTreeModel(Workspace &workspace);

    /// The root for an invalid index.
    ResourceId rowAt(const QModelIndex &index) const;
    /// Reads the lists on the way to it. Invalid if it is gone or filtered out.
    QModelIndex indexOf(ResourceId row);

    /// In all aspects, whatever the filter.
    qint64 resourceCount() const;

    /// Shows only what has these words, and what that is inside. It takes effect with a reset, a moment
    /// later.
    void setFilter(const QString &words);
    bool isFiltered() const { return m_filtered.has_value(); }
    qsizetype matchCount() const { return m_filtered ? m_filtered->matches.size() : 0; }
    /// The best match.
    ResourceId firstMatch() const { return m_filtered ? m_filtered->matches.value(0) : ResourceId(); }
    static constexpr qsizetype mostMatches = 300;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    bool hasChildren(const QModelIndex &parent = {}) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

    /// From the top of the tree down.
    QList<ResourceId> rowsAt(QModelIndexList indexes) const;

signals:
    /// After a reset, once lists can be read again.
    void reloaded();
    void renameWanted(lorewright::ResourceId row, const QString &name);
    void moveWanted(const QList<lorewright::ResourceId> &rows, const lorewright::ResourceSpot &spot);

private:
    /// A list that has been read.
    struct Branch {
        ResourceId parent; ///< This and `position` say where its owner stands.
        int position = 0;
        QList<ResourceStub> children;
        bool takesChildren = true; ///< Whether the children can have children.
    };
    struct Shown {
        QString name;
        QString note;
        ResourceUri uri;
        QStringList missingFields;
    };
    struct Filtered {
        QList<ResourceId> matches;
        QHash<ResourceId, QList<ResourceStub>> lists;
    };

    static Result<Filtered> filter(const ResourceStore &resources, const QString &words);
    const Branch *branchOf(const QModelIndex &index) const;
    Result<Branch> read(ResourceId row) const;
    const Shown &shown(ResourceId row) const;
    qint64 countIn(const ResourceUri &aspect) const;
    void applyChanges(const ChangeSet &changes);
    void reload();

    Workspace &m_workspace;
    QHash<ResourceId, Branch> m_branches;
    mutable QHash<ResourceId, Shown> m_shown;
    mutable QHash<ResourceUri, qint64> m_counts; ///< By aspect.
    bool m_changing = false; ///< A listener must not start an insertion inside another change.
    QString m_words;
    std::optional<Filtered> m_filtered;
    JobHandle m_filtering;
};

} // namespace lorewright
