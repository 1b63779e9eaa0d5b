#pragma once

#include "formats/BookFormat.h"
#include "storage/Library.h"

namespace lorewright {

/// What became of one file of an import.
struct FileImport {
    QString path;
    std::optional<Error> error; ///< If set, the library is as it was, and the rest is empty.
    BookId book;
    QString name;
    QString takenName; ///< The name that it wanted, if another book has that.
    QString format;
    qsizetype entries = 0;
    Report report;

    /// One sentence on the outcome.
    QString summary() const;
};

struct FileExport {
    qsizetype entries = 0;
    Report report;
};

/// Brings books into a library from files, and out again.
class Transfer
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Transfer)

public:
    explicit Transfer(Library &library)
        : m_library(library)
    {}

    /// Each file becomes a book, in an undo step of its own; a folder stands for the *.json directly in it.
    /// A bad file does not stop the rest, and a cancellation keeps the books that are complete.
    /// A name that is taken gets "(Imported)", unless it was given as `name`: that is a conflict.
    QList<FileImport> importPaths(const QStringList &paths, const Progress &progress = {},
                                  const QString &name = {});

    Result<FileExport> exportBook(BookId id, const QString &path, const BookFormat &format,
                                  const Progress &progress = {});

private:
    Result<FileImport> importFile(const QString &path, const Progress &progress, const QString &name);

    Library &m_library;
};

} // namespace lorewright
