#include "formats/BookFiles.h"

#include "core/Files.h"
#include "formats/Recognition.h"
#include "formats/SourceDocument.h"
#include "formats/WorldFile.h"

#include <QFileInfo>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::BookFiles)
};

std::span<const BookFormat *const> bookFormats()
{
    static const WorldFile worldFile;
    static const std::array<const BookFormat *, 1> formats = {&worldFile};
    return formats;
}

Error unreadable(const FileKind &kind)
{
    return {ErrorKind::Input,
            Text::tr("This is %1, but Lorewright reads only SillyTavern world files.").arg(kind.description)};
}

} // namespace

Result<const BookFormat *> findBookFormat(const QString &id)
{
    QStringList ids;
    for (const BookFormat *format : bookFormats()) {
        if (format->id() == id)
            return format;
        ids.append(format->id());
    }
    return failure(ErrorKind::Input,
                   Text::tr("There is no format “%1”. The formats are: %2.").arg(id, ids.join(u", ")));
}

const BookFormat &defaultBookFormat()
{
    return *bookFormats().front();
}

Result<ImportedBook> readBook(const QByteArray &bytes, const Progress &progress)
{
    if (const auto kind = recogniseBytes(bytes))
        return failure(unreadable(*kind));
    LW_TRY(const SourceDocument source, SourceDocument::parse(bytes));
    LW_TRY(const FileKind kind, recogniseJson(source.root));
    // A Chub export is a world file whose entries have further members, which are kept like any others.
    const auto format = kind.id == u"chub" ? &defaultBookFormat() : findBookFormat(kind.id);
    if (!format)
        return failure(unreadable(kind));

    LW_TRY(ImportedBook imported, (*format)->read(source.root, progress.part(0.5, 1)));
    imported.format = kind.id;
    imported.report = source.report + imported.report;
    return imported;
}

Result<ImportedBook> readBookFile(const QString &path, const Progress &progress)
{
    auto imported =
        readFile(path).and_then([&](const QByteArray &bytes) { return readBook(bytes, progress); });
    if (!imported)
        return failure(aboutFile(path, imported.error()));
    QString &name = imported->book.info.name;
    if (name.isEmpty())
        name = QFileInfo(path).completeBaseName().trimmed();
    if (name.isEmpty())
        name = Text::tr("Imported World Book");
    return imported;
}

Result<Report> writeBookFile(const Book &book, const QString &path, const BookFormat &format)
{
    if (QFile old(path);
        QFileInfo(path).isFile() && old.open(QIODevice::ReadOnly) && old.read(15) == "SQLite format 3")
        return failure(
            aboutFile(path, {ErrorKind::Input,
                             Text::tr("This is a library or another database. Choose another file.")}));
    const ExportedBook exported = format.write(book);
    LW_CHECK(writeFile(path, exported.bytes));
    return exported.report;
}

} // namespace lorewright
