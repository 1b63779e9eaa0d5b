#pragma once

#include "core/Progress.h"
#include "lore/Book.h"
#include "lore/EntryFields.h"
#include "storage/Proposal.h"
#include "storage/Records.h"

#include <QCoreApplication>
#include <QHash>

namespace lorewright {

class Library;
class ResourceStore;
class Change;

/// The library as one proposer has it: they read it with their own pending proposals laid over it, and
/// whatever they write is checked and becomes another.
class Proposing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Proposing)

public:
    struct EntryWish {
        std::optional<qint64> uid; ///< None for a new entry.
        EntryPatch patch;
        QString reason = {};
        bool deletes = false;
    };

    /// Makes operations from the bible as the makers before it have left it.
    using Maker = std::function<Result<Batch>(const ResourceStore &)>;
    using IsShown = std::function<bool(const Entry &)>;

    Proposing(Library &library, QString author, bool isModel = true)
        : m_library(library)
        , m_author(std::move(author))
        , m_isModel(isModel)
    {}

    Library &library() const { return m_library; }
    /// Those that it may read and write.
    Result<QList<BookSummary>> openBooks() const;
    Result<QStringList> openBookNames() const;
    /// By name, or as "#12". Without a name, the only one that is open.
    Result<BookId> bookNamed(const QString &name) const;
    /// It has no private notes. Entries that are only proposed have negative ids and uids. A later wish
    /// counts as made against the version last shown to the proposer, by default this one of each entry.
    Result<Book> book(BookId id, const IsShown &isShown = {}) const;
    /// The store has secrets; see ResourceAspect::withoutSecrets().
    Result<> readBible(const std::function<Result<>(const ResourceStore &)> &read) const;
    /// The resources that pending proposals add or change.
    Result<QList<ResourceUri>> proposedResources() const;

    // Each returns what now waits for review. A wish for an entry that already has a proposal amends that.
    Result<QList<Proposal>> proposeEntries(BookId book, const QList<EntryWish> &wishes,
                                           const Progress &progress = {});
    Result<QList<Proposal>> proposeBible(const QList<Maker> &makers, const QString &reason);
    Result<QList<Proposal>> proposeBacklog(const BacklogChange &change, const QString &reason,
                                           const QList<ProposalId> &needs = {});
    /// All that these calls have returned.
    const QList<ProposalId> &madeSoFar() const { return m_made; }

private:
    Result<QList<Proposal>> own() const;
    Result<> onOverlay(const QList<Proposal> &pending, const std::function<Result<>(Change &)> &work) const;
    Result<Book> storedBook(BookId id) const;
    EntryChange unchanged(BookId book, const Entry *stored);
    Result<Proposal> amended(Proposal proposal, const EntryWish &wish) const;
    Result<QList<Proposal>> tryItems(const QList<Proposal> &pending,
                                     const QList<QList<BibleChange::Step>> &items,
                                     const QString &reason) const;
    Result<QList<Proposal>> store(QList<Proposal> proposals);

    Library &m_library;
    QString m_author;
    bool m_isModel;
    QList<ProposalId> m_made;
    mutable QHash<EntryId, Entry> m_lastRead; ///< As stored when last shown, or else when first loaded.
};

/// Fails with ErrorKind::Conflict unless the author has opened it to models.
Result<> checkOpenToModels(const Library &library, BookId book);
QList<FieldDifference> differencesOf(const EntryChange &change);
QString titleOf(const EntryChange &change);

} // namespace lorewright
