#pragma once

#include "storage/Library.h"

namespace lorewright {

/// How a published entry stands to its resource.
struct PublishedState {
    ResourceLabel resource;
    EntryId entry;
    BookId book;
    QString bookName;
    QString entryName;
    QString entryText;
    QString bibleText;
    bool isEditedByHand = false;
    bool isBehind = false;      ///< The resource has changed, and the entry's text has not followed.
    QStringList secretsInEntry; ///< The secret properties whose text the entry has, by the author's hand.

    /// For the author; empty if there is nothing to say.
    QString sentence() const;
    bool operator==(const PublishedState &) const = default;
};

/// What a publication would give, and what there is to choose from.
struct PublishPreview {
    struct Item {
        ResourceLabel resource;
        PublishedText text;
        bool hasOwnTemplate = false; ///< A nearer publication holds for it.
        bool isEditedByHand = false; ///< Its entry is there, and keeps its text.
    };

    qsizetype count = 0;
    QList<Item> items; ///< The first of them.
    QStringList properties;
    QStringList secrets; ///< Those that are secret wherever they occur.
    QStringList relatedAspects;
};

/// Publishing resources to books. Each call that is not static is one undo step.
class Publishing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Publishing)

public:
    explicit Publishing(Library &library)
        : m_library(library)
    {}

    struct Published {
        BookId book;
        PublishTally entries;
    };
    /// If the publication has no book, one with the name `newBook` is made.
    Result<Published> publish(Publication publication, const QString &newBook = {},
                              const Progress &progress = {});
    Result<> stop(ResourceId resource, BookId book);
    Result<> settle(const QList<EntryId> &entries, Publisher::Side side);

    static Result<PublishPreview> preview(const Library &library, const Publication &publication,
                                          qsizetype mostItems, const Progress &progress = {});
    /// Nothing if the entry has no resource.
    static Result<std::optional<PublishedState>> stateOf(const Library &library, EntryId entry);
    /// What happened, in sentences; none if nothing did.
    static QStringList describe(const PublishTally &tally);

private:
    Library &m_library;
};

} // namespace lorewright
