#include "services/Transfer.h"

#include "core/Files.h"
#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "services/BookEditing.h"

#include <QDir>

namespace lorewright {

namespace {

/// An empty folder stays in the list, to be reported.
QStringList withFoldersOpened(const QStringList &paths)
{
    QStringList files;
    for (const QString &path : paths) {
        const QFileInfoList inside =
            QFileInfo(path).isDir()
                ? QDir(path).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name | QDir::IgnoreCase)
                : QFileInfoList();
        for (const QFileInfo &file : inside)
            files.append(file.filePath());
        if (inside.isEmpty())
            files.append(path);
    }
    return files;
}

} // namespace

QString FileImport::summary() const
{
    if (error)
        return error->message;
    if (takenName.isEmpty())
        return Transfer::tr("Imported “%1” with %Ln entries.", nullptr, int(entries)).arg(name);
    return Transfer::tr("Imported %Ln entries as “%1”, because “%2” is in use.", nullptr, int(entries))
        .arg(name, takenName);
}

QList<FileImport> Transfer::importPaths(const QStringList &paths, const Progress &progress,
                                        const QString &name)
{
    const QStringList files = withFoldersOpened(paths);
    const double share = 1.0 / double(std::max<qsizetype>(1, files.size()));
    QList<FileImport> outcomes;
    for (const QString &path : files) {
        const double start = double(outcomes.size()) * share;
        auto imported = importFile(path, progress.part(start, start + share), name);
        if (!imported && progress.isCancelled())
            break;
        outcomes.append(imported ? std::move(*imported) : FileImport{path, imported.error()});
    }
    return outcomes;
}

Result<FileImport> Transfer::importFile(const QString &path, const Progress &progress, const QString &name)
{
    if (QFileInfo(path).isDir())
        return failure(aboutFile(path, {ErrorKind::Input, tr("The folder has no .json files.")}));
    constexpr double readingShare = 0.3;
    LW_TRY(ImportedBook imported, readBookFile(path, progress.part(0, readingShare)));
    QString &wanted = imported.book.info.name;
    if (!name.isEmpty())
        wanted = name.trimmed();

    const auto id = BookEditing(m_library).add(imported.book, tr("Import “%1”"),
                                               name.isEmpty() ? tr("Imported") : QString(),
                                               progress.part(readingShare, 1));
    if (!id)
        return failure(aboutFile(path, id.error()));
    LW_TRY(const StoredBook stored, m_library.books().get(*id));
    return FileImport{path,
                      std::nullopt,
                      *id,
                      stored.info.name,
                      stored.info.name == wanted ? QString() : wanted,
                      imported.format,
                      imported.book.entries.size(),
                      imported.report};
}

Result<FileExport> Transfer::exportBook(BookId id, const QString &path, const BookFormat &format,
                                        const Progress &progress)
{
    LW_TRY(const Book book, m_library.loadBook(id));
    LW_CHECK(progress.advance(1, 2));
    LW_TRY(const Report report, writeBookFile(book, path, format));
    return FileExport{book.entries.size(), report};
}

} // namespace lorewright
