#pragma once

#include "core/Progress.h"
#include "storage/PublicationFinder.h"

namespace lorewright {

class Change;
class RowWriter;
struct TouchedResources;

/// What a change did to published entries.
struct PublishTally {
    int created = 0;
    int adopted = 0; ///< The book had an entry of that title, which is now the resource's.
    int updated = 0;
    int removed = 0;
    QList<EntryId> behind;   ///< Their text was edited by hand, and so did not follow.
    QList<EntryId> released; ///< Their resource has gone, but they hold the author's own text, and so stay.

    PublishTally &operator+=(const PublishTally &other);
};

/// Keeps entries in step with the resources that they were published from, inside a Change. It sets only
/// title, keys and content, and of those only what the author has left as it was written.
class Publisher
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Publisher)

public:
    Publisher(Change &change, RowWriter &writer);

    /// Starts a publication or changes its template. Entries that the author has deleted come back.
    Result<PublishTally> publish(const Publication &publication, const Progress &progress = {});
    /// Its entries stay, and no longer follow.
    Result<> stop(ResourceId resource, BookId book);
    /// Makes an entry that exists the resource's, as it is.
    Result<> tie(ResourceId resource, EntryId entry, const PublishTemplate &form);

    enum class Side { Bible, Entry };
    /// Ends a difference between an entry's text and its resource's, by taking one of them.
    Result<> settle(EntryId entry, Side side);

    /// Has the templates within an aspect follow its fields, from and to. The entries do at the next
    /// follow().
    Result<> renameFields(const ResourceUri &aspect, const QMap<QString, QString> &renamed);
    Result<PublishTally> follow(const TouchedResources &touched);
    /// For a book that was deleted, and so has missed the edits since.
    Result<> catchUp(BookId book);

private:
    struct Wanted {
        ResourceId resource;
        PublishedText text;
    };

    template<class Row>
    Result<> store(PublishingStore<Row> &store, Row row);
    template<class Row>
    Result<> end(const Row &row);
    Result<QList<ResourceId>> withDependants(const TouchedResources &touched) const;
    Result<> followAspect(const QString &from, const QString &to);
    Result<> sync(ResourceId resource, PublicationFinder &finder);
    Result<> update(const PublishedEntry &tie, const PublishedText &text);
    Result<> retire(const PublishedEntry &tie);
    Result<> adoptNamesakes(BookId book);
    Result<> createWanted();
    PublicationFinder finder() const;

    Change &m_change;
    RowWriter &m_writer;
    QMap<BookId, QList<Wanted>> m_wanted;
    PublishTally m_tally;
};

} // namespace lorewright
