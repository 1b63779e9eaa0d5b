#include "formats/FolderWriting.h"

#include "core/Files.h"
#include "formats/text/MarkdownParser.h"

#include <QDir>
#include <QSet>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::FolderWriting)
};

} // namespace

Result<> writeNotes(const QString &folder, const QList<ExportedBook::File> &files)
{
    if (QFileInfo::exists(folder) && !QFileInfo(folder).isDir())
        return failure(aboutFile(folder, {ErrorKind::Input, Text::tr("This is a file, not a folder.")}));

    // The list is only trusted for notes that really are in the folder, since anyone can edit it.
    const QDir root(folder);
    const QStringList listed = markdown::notesExportedTo(folder);
    const QStringList present = markdown::notesIn(folder);
    const QSet<QString> earlier =
        QSet(listed.begin(), listed.end()).intersect({present.begin(), present.end()});
    QSet<QString> replaceable;
    for (const QString &path : earlier)
        replaceable.insert(QFileInfo(root.filePath(path)).canonicalFilePath());

    for (const ExportedBook::File &file : files) {
        const QFileInfo old(root.filePath(file.path));
        if (old.exists() && file.path != markdown::indexNote
            && !replaceable.contains(old.canonicalFilePath())) {
            return failure(
                aboutFile(old.filePath(), {ErrorKind::Conflict,
                                           Text::tr("The export would replace this note, which no earlier "
                                                    "export wrote. Choose an empty folder.")}));
        }
    }
    for (const ExportedBook::File &file : files) {
        const QString path = root.filePath(file.path);
        if (!QDir().mkpath(QFileInfo(path).absolutePath()))
            return failure(aboutFile(QFileInfo(path).path(),
                                     {ErrorKind::System, Text::tr("The folder cannot be made.")}));
        // A note that is unchanged keeps its date, and gives a sync service nothing to do.
        if (readFile(path) != file.bytes)
            LW_CHECK(writeFile(path, file.bytes));
        replaceable.remove(QFileInfo(path).canonicalFilePath());
    }
    for (const QString &path : earlier) {
        if (replaceable.contains(QFileInfo(root.filePath(path)).canonicalFilePath())
            && !QFile::remove(root.filePath(path)))
            return failure(
                aboutFile(root.filePath(path),
                          {ErrorKind::System, Text::tr("The note of a deleted entry cannot be removed.")}));
    }
    return {};
}

QString folderForNotes(const QString &folder, const QString &name)
{
    const QDir picked(folder);
    return picked.isEmpty() || picked.exists(markdown::indexNote) ? folder : picked.filePath(name);
}

} // namespace lorewright
