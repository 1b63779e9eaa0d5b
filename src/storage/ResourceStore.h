#pragma once

#include "bible/ElementLookUpTable.h"
#include "storage/Database.h"
#include "storage/Records.h"

namespace lorewright {

struct StoredResource {
    DirectiveElement element;
    RowState state = RowState::Live;
    Stamp stamp;

    qint64 rowId() const { return element.row.value(); }
    static BookId bookId() { return {}; }
};

/// What a tree needs of a row that is not on screen.
struct ResourceStub {
    ResourceId row;
    bool hasChildren = false;
};

/// One of the names of a resource.
struct NamedResource {
    ResourceLabel resource;
    QString name;
};

/// The bible of a library: the root, the aspects and the resources, each one row. The methods that are not
/// const are for the library's own use, inside a transaction.
class ResourceStore final : public ElementLookUpTable
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ResourceStore)

public:
    using Record = StoredResource;
    static constexpr QLatin1StringView entity{"resource"};
    static constexpr ResourceId root{1};

    explicit ResourceStore(Database &database)
        : m_database(database)
    {}

    Result<std::optional<DirectiveElement>> findByUri(const ResourceUri &uri) const override;
    Result<std::optional<DirectiveElement>> find(ResourceId row) const override;
    Result<bool> contains(const ResourceUri &uri) const override;
    Result<QList<DirectiveElement>> children(ResourceId parent, const QString &key, qsizetype start = 0,
                                             qsizetype count = -1) const override;
    Result<qsizetype> childCount(ResourceId parent, const QString &key) const override;
    Result<qsizetype> indexOf(const DirectiveElement &element) const override;
    Result<QList<DirectiveElement>> subtree(const ResourceUri &uri) const override;
    Result<QList<IncomingRelation>> relationsInto(const ResourceUri &uri) const override;

    /// Those to exactly this URI, by the URI of their source. A negative limit is none.
    Result<QList<IncomingRelation>> relationsTo(const ResourceUri &uri, qint64 limit = -1) const;
    /// Without a row if there is no such resource.
    Result<ResourceLabel> label(const ResourceUri &uri) const;
    Result<QList<ResourceStub>> stubs(ResourceId parent, const QString &key) const;
    /// The next in its list, or the one before. Invalid at the end.
    Result<ResourceId> nextOf(const DirectiveElement &element) const;
    Result<ResourceId> previousOf(const DirectiveElement &element) const;
    /// In all its lists together. It counts no further than that.
    Result<bool> hasMoreChildrenThan(ResourceId parent, qint64 count) const;
    /// How many resources are inside it, at any depth.
    Result<qint64> countInside(const ResourceUri &uri) const;
    /// How many rows renaming or deleting it has to write.
    Result<qint64> weightOf(const ResourceUri &uri) const;

    /// The aspects and resources that have every word in their names, aliases or id. Better matches come
    /// first. The start of a URI finds those that have it, and no words find all.
    Result<QList<ResourceLabel>> search(const QString &words, qint64 limit) const;
    /// See possibleHeadsIn().
    Result<QList<NamedResource>> namesWithHeads(const QStringList &heads) const;
    /// The resources whose properties or relations, as JSON, have each of these texts.
    Result<QList<DirectiveElement>> containing(const QStringList &parts) const;

    /// An ErrorKind::Conflict unless these, and their children, each have a parent and the URI that follows
    /// from it.
    Result<> checkTreeAround(const QList<ResourceId> &rows) const;

    /// A resource in any state.
    Result<std::optional<StoredResource>> row(qint64 id) const;
    Result<ResourceId> insert(const StoredResource &stored);
    Result<> update(const StoredResource &before, const StoredResource &after);
    /// Erases some of those that no step can bring back, and says whether there may be more.
    Result<bool> sweep(qint64 most);

    /// The values that a change can alter, by the names that the log stores.
    static Json values(const StoredResource &stored);
    static Result<StoredResource> withValues(StoredResource stored, const Json &values);
    static QString nameOf(const StoredResource &stored) { return stored.element.displayName(); }

private:
    Result<QList<DirectiveElement>> select(const std::string &condition, SqlValues values) const;
    Result<QList<IncomingRelation>> selectRelations(const std::string &rest, SqlValues values) const;
    Result<ResourceId> firstBeyond(const DirectiveElement &element, const char *comparisonAndOrder) const;
    Result<> reindex(const StoredResource &before, const StoredResource &after);

    Database &m_database;
};

} // namespace lorewright
