#pragma once

#include "analysis/BookMerge.h"
#include "storage/Library.h"

namespace lorewright {

/// How a book stands with its file after an attempt to bring them into step.
struct LinkStatus {
    enum class State {
        InStep,
        Waiting, ///< All is in step but `open`.
        Missing, ///< The file is gone. Neither side was changed.
        Failed,  ///< See `error`.
    };

    Link link;
    QString name; ///< The book's.
    State state = State::InStep;
    int taken = 0; ///< How many entries changed in the book, and in the file.
    int written = 0;
    QList<Difference> open;
    std::optional<Error> error;

    int count(Difference::Kind kind) const { return int(std::ranges::count(open, kind, &Difference::kind)); }
    bool isUnreadable() const { return error && error->kind == ErrorKind::Input; }
    /// What keeps the two apart, in sentences that name the file. Empty if nothing does.
    QString trouble() const;
    /// That, and what the sync did.
    QString summary() const;
};

struct SyncOptions {
    decltype(MergePolicy::choose) choose;
    bool recreatesFile = false; ///< Whether a file that is gone, or unreadable, is written anew.
};

/// Ties books to world files that others also write, and keeps the two in step.
class Linking
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Linking)

public:
    explicit Linking(Library &library)
        : m_library(library)
    {}

    /// Creates the file, or merges with one that exists. A file that cannot be read changes nothing.
    Result<LinkStatus> link(BookId book, const QString &path, bool reviewsIncoming);
    /// Imports the file as a new book that is linked to it. Without a name it is called after the file.
    Result<LinkStatus> addLinkedBook(const QString &path, const QString &name, bool reviewsIncoming,
                                     const Progress &progress = {});
    Result<> unlink(BookId book);

    /// The file's changes are one undo step. Trouble with the file is a status, not a failure.
    Result<LinkStatus> sync(BookId book, const SyncOptions &options = {});

private:
    Result<> checkUnlinked(const QString &path, BookId but) const;
    Result<> syncOnce(LinkStatus &status, const SyncOptions &options);
    Result<> takeIncoming(LinkStatus &status, const SharedBook &common, const BookInfo &before,
                          MergePlan &plan);
    Result<> recordOverruled(const Link &link, const MergePlan &plan);

    Library &m_library;
};

/// One spelling for all the paths that lead to a file, whether or not it exists.
QString comparablePath(const QString &path);

} // namespace lorewright
