#include "services/ImportSources.h"

#include "core/Files.h"
#include "formats/text/MarkdownParser.h"
#include "formats/text/NoteIndex.h"

#include <QDir>
#include <QSet>

namespace lorewright {

FolderContents FolderContents::of(const QString &folder)
{
    static const QStringList books = {u"json"_s,     u"charx"_s,    u"byaf"_s,
                                      u"lorebook"_s, u"scenario"_s, u"story"_s};
    static const QStringList perhapsBooks = {u"png"_s, u"jpg"_s, u"jpeg"_s, u"csv"_s, u"tsv"_s};
    const QDir root(folder);
    FolderContents contents = {.isVault = root.exists(u".obsidian"_s) || root.exists(NoteIndex::fileName)};
    const QStringList listed = markdown::notesIn(folder);
    QSet<QString> notes(listed.begin(), listed.end());
    notes.removeIf([](const QString &path) { return path.startsWith(u"readme.", Qt::CaseInsensitive); });
    for (const QFileInfo &file : root.entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        const QString suffix = file.suffix().toLower();
        const bool isMarkdownBook =
            !contents.isVault && notes.contains(file.fileName())
            && markdown::isBook(decodeText(readFile(file.filePath()).value_or(QByteArray())).utf8);
        if (books.contains(suffix) || isMarkdownBook || perhapsBooks.contains(suffix)) {
            contents.files.append({file.filePath(), perhapsBooks.contains(suffix)});
            notes.remove(file.fileName());
        }
    }
    contents.subfolders = root.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
    contents.notes = notes.size();
    return contents;
}

} // namespace lorewright
