#include "services/ImportSources.h"

#include "core/Files.h"
#include "formats/text/MarkdownParser.h"

#include <QDir>

namespace lorewright {

QList<ImportSource> bookFilesIn(const QString &folder)
{
    static const QStringList books = {u"json"_s,     u"charx"_s,    u"byaf"_s,
                                      u"lorebook"_s, u"scenario"_s, u"story"_s};
    static const QStringList perhapsBooks = {u"png"_s, u"jpg"_s, u"jpeg"_s, u"csv"_s, u"tsv"_s};
    const QDir root(folder);
    QList<ImportSource> sources;
    if (root.exists(u".obsidian"_s) || root.exists(markdown::indexNote))
        return sources;
    for (const QFileInfo &file : root.entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        const QString suffix = file.suffix().toLower();
        const bool isMarkdownBook =
            (suffix == u"md" || suffix == u"markdown")
            && markdown::hasKeyedSections(decodeText(readFile(file.filePath()).value_or(QByteArray())).utf8);
        if (books.contains(suffix) || isMarkdownBook || perhapsBooks.contains(suffix))
            sources.append({file.filePath(), perhapsBooks.contains(suffix)});
    }
    return sources;
}

} // namespace lorewright
