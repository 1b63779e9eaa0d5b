#pragma once

#include "core/Result.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QHash>
#include <QStringList>

namespace lorewright {

class Library;

/// Enough of a file's metadata to tell that it has changed.
struct FileStamp {
    qint64 size = -1;
    QDateTime modified;
    QDateTime touched; ///< A file that is moved into place can keep an old date, but not this.

    static FileStamp of(const QString &path);
    bool operator==(const FileStamp &) const = default;
};

/// The folders that a library watches as shared libraries. Each library remembers its own.
struct WatchedFolders {
    Q_DECLARE_TR_FUNCTIONS(lorewright::WatchedFolders)

public:
    QStringList folders;
    QStringList declined; ///< Files that the author does not want offered.

    static WatchedFolders load(const Library &library);
    /// Each loads, changes and saves.
    static Result<> watch(Library &library, const QString &folder);
    static Result<> stopWatching(Library &library, const QString &folder);
    static Result<> decline(Library &library, const QStringList &files);

    bool operator==(const WatchedFolders &) const = default;

private:
    Result<> save(Library &library) const;
};

/// Finds the world files in watched folders that no book is linked to. It reads each only when it has
/// changed.
class OfferFinder
{
public:
    Result<QStringList> find(const Library &library);

private:
    QHash<QString, std::pair<FileStamp, bool>> m_isBook;
};

} // namespace lorewright
