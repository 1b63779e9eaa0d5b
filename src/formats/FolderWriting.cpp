#include "formats/FolderWriting.h"

#include "core/Files.h"
#include "formats/text/MarkdownParser.h"
#include "formats/text/NoteIndex.h"

#include <QDir>
#include <QSet>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::FolderWriting)
};

/// The earlier export's notes, by their canonical paths. Anyone can edit the list, so it is trusted only for
/// notes that really are in the folder.
Result<QSet<QString>> earlierNotes(const QDir &root, const NoteIndex &index)
{
    QSet<QString> notes;
    for (const QString &path : markdown::notesIn(root.path())) {
        const QFileInfo note(root.filePath(path));
        if (!index.checksums.contains(path) || note.isSymLink())
            continue;
        if (!index.isUnedited(path, readFile(note.filePath()).value_or(QByteArray()))) {
            return failure(
                aboutFile(note.filePath(), {ErrorKind::Conflict,
                                            Text::tr("This note was edited since it was exported, and the "
                                                     "export would replace it. Choose an empty folder.")}));
        }
        notes.insert(note.canonicalFilePath());
    }
    return notes;
}

} // namespace

Result<> writeNotes(const QString &folder, const QList<ExportedBook::File> &files)
{
    if (QFileInfo::exists(folder) && !QFileInfo(folder).isDir())
        return failure(aboutFile(folder, {ErrorKind::Input, Text::tr("This is a file, not a folder.")}));
    const QDir root(folder);
    const std::optional<NoteIndex> index = NoteIndex::read(folder);
    LW_TRY(QSet<QString> earlier, earlierNotes(root, index.value_or(NoteIndex())));
    if (index)
        earlier.insert(QFileInfo(root.filePath(NoteIndex::fileName)).canonicalFilePath());

    // A note that is as it should be keeps its date, and gives a sync service nothing to do.
    QList<ExportedBook::File> changed;
    for (const ExportedBook::File &file : files) {
        const QFileInfo old(root.filePath(file.path));
        const bool isOurs = earlier.remove(old.canonicalFilePath());
        if (readFile(old.filePath()) == file.bytes)
            continue;
        if (old.exists() && !isOurs) {
            return failure(
                aboutFile(old.filePath(), {ErrorKind::Conflict,
                                           Text::tr("The export would replace this note, which no earlier "
                                                    "export wrote. Choose an empty folder.")}));
        }
        changed.append({old.filePath(), file.bytes});
    }
    for (const ExportedBook::File &file : std::as_const(changed)) {
        if (!QDir().mkpath(QFileInfo(file.path).absolutePath()))
            return failure(aboutFile(QFileInfo(file.path).path(),
                                     {ErrorKind::System, Text::tr("The folder cannot be made.")}));
        LW_CHECK(writeFile(file.path, file.bytes));
    }
    for (const QString &path : std::as_const(earlier)) {
        if (!QFile::remove(path))
            return failure(aboutFile(
                path, {ErrorKind::System, Text::tr("The note of a deleted entry cannot be removed.")}));
    }
    return {};
}

QString folderForNotes(const QString &folder, const QString &name)
{
    const QDir picked(folder);
    return picked.isEmpty() || (picked.dirName() == name && NoteIndex::read(folder)) ? folder
                                                                                     : picked.filePath(name);
}

} // namespace lorewright
