#pragma once

#include "analysis/Replacement.h"
#include "services/ResourceEditing.h"

namespace lorewright {

/// A name of one or more resources in a text.
struct NameMark {
    Span span;
    QList<ResourceLabel> resources;
};

/// A place that has a resource's name: in an entry, or in a property or a relation of a resource.
struct NameHit {
    TextHit text; ///< Its entry and field are none if it is in a resource.
    ResourceLabel resource;
    PropertyPath path; ///< In a relation: the number of the description.
    std::optional<ResourceUri> relation;
    bool isCertain = true; ///< Otherwise it is just one word of the name, which others may share.

    bool isInEntry() const { return text.entry.id.isValid(); }
    /// The entry or the resource.
    QString placeName() const { return isInEntry() ? text.entry.name : resource.name; }
    /// The book, or the property.
    QString placeDetail() const;
};

/// Where prose names resources.
class Mentions
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Mentions)

public:
    explicit Mentions(const Library &library)
        : m_library(library)
    {}

    /// In the order of the text. Where names overlap, the longer one counts.
    Result<QList<NameMark>> marksIn(const QString &text) const;
    /// In other resources, and in the content of entries that are not its own.
    Result<QList<NameHit>> of(ResourceId row, const Progress &progress = {}) const;

    /// Where the old name still stands after a rename. Text that follows its resource by itself is left out.
    Result<QList<NameHit>> afterRenaming(const Renaming &renaming, const Progress &progress = {}) const;
    /// Joins the rename's undo step if that is still the last. The hits must be in the order found.
    static Result<> replace(Library &library, const Renaming &renaming, const QList<NameHit> &hits);

private:
    struct Sought {
        QString name;
        QString replacement = {};
        bool isCertain = true;
        bool isShield = false; ///< It only keeps shorter names from being found inside it.
    };

    Result<QList<NameHit>> inResources(const QList<Sought> &names, const Progress &progress) const;
    Result<QList<NameHit>> inEntries(const QList<Sought> &names, const EntryFieldList &fields,
                                     const Progress &progress) const;
    static QList<QStringList> needlesOf(const QList<Sought> &names);
    static QList<Sought> withCapitals(const QList<Sought> &names);
    static void find(QList<Sought> names, NameHit place, QList<NameHit> &hits);

    const Library &m_library;
};

} // namespace lorewright
