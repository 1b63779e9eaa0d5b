#include "formats/BookFiles.h"

#include "core/Files.h"
#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/FolderWriting.h"
#include "formats/HtmlStripping.h"
#include "formats/OwnFields.h"
#include "formats/SourceFile.h"
#include "formats/WorldFile.h"
#include "formats/books/AgnaiFile.h"
#include "formats/books/AiDungeonFile.h"
#include "formats/books/CharacterBookFile.h"
#include "formats/books/KoboldFile.h"
#include "formats/books/NovelAiFile.h"
#include "formats/books/RisuFile.h"
#include "formats/books/TldwFile.h"
#include "formats/cards/CardFile.h"
#include "formats/cards/CharxFile.h"
#include "formats/cards/PngCardFile.h"
#include "formats/text/CsvFile.h"
#include "formats/text/MarkdownFile.h"
#include "lore/keys/KeyList.h"

#include <QDir>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::BookFiles)
};

template<class Format>
const BookFormat *theFormat()
{
    static const Format format;
    return &format;
}

Result<> checkRegexSizes(const Book &book)
{
    const auto isTooLong = [](const QString &key) {
        const auto literal = 3 * key.size() > limits::regexBytes ? splitRegexLiteral(key) : std::nullopt;
        return literal && unicode::utf8Size(literal->pattern) > limits::regexBytes;
    };
    for (const Entry &entry : book.entries) {
        if (std::ranges::any_of(entry.keys.value(), isTooLong)
            || std::ranges::any_of(entry.secondaryKeys.value(), isTooLong)) {
            const QString cause = Text::tr("A regular expression is longer than the limit of %1 KiB.")
                                      .arg(limits::regexBytes / limits::kibibyte);
            return failure(ErrorKind::Input, ReportItem::about(entry, {}, cause).message);
        }
    }
    return {};
}

/// A file can look like a format and still have its texts under other names.
void warnIfHollow(const Book &book, Report &report)
{
    const auto all = [&](auto lacks) {
        return !book.entries.isEmpty() && std::ranges::all_of(book.entries, lacks);
    };
    if (all([](const Entry &entry) {
            return entry.content.value().isEmpty() && entry.stages.value().isEmpty() && !entry.kept.isEmpty();
        })) {
        report.append(
            {ReportItem::Code::NotCarried, Text::tr("No entry has content. If the file has it under another "
                                                    "name, that is kept, but not used.")});
    } else if (all([](const Entry &entry) {
                   return entry.keys.value().isEmpty() && !entry.usesMeaning()
                          && entry.activation() == Activation::Keys && !entry.kept.isEmpty();
               })) {
        report.append({ReportItem::Code::NotCarried, Text::tr("No entry has keys. If the file has them under "
                                                              "another name, they are kept, but not used.")});
    }
}

Result<ImportedBook> readSource(SourceFile source, const Progress &progress, const ReadOptions &options)
{
    // Backyard AI's archive has no export, and arrives here as a card.
    LW_TRY(const BookFormat *format,
           findBookFormat(source.format == u"byaf" ? u"card-json"_s : source.format));
    LW_TRY(ImportedBook imported, format->read(source.document, progress.part(0.5, 1)));
    LW_CHECK(checkRegexSizes(imported.book));
    own_fields::unpack(imported.book);
    own_fields::reportUnreadable(imported.book, imported.report);
    warnIfHollow(imported.book, imported.report);
    imported.format = source.format;
    imported.report = source.report + imported.report;
    if (!imported.missingBook.isEmpty() && !options.acceptCardWithoutBook)
        return failure(ErrorKind::Input, imported.missingBook);
    if (!imported.missingBook.isEmpty())
        imported.report.append({ReportItem::Code::NotCarried, imported.missingBook});
    if (imported.book.card) {
        imported.book.card->picture = std::move(source.picture);
        imported.book.card->container = std::move(source.container);
    }
    if (options.stripHtml)
        stripHtml(imported.book, imported.report);
    return imported;
}

/// A file within the limits can still be more than this computer can hold.
template<class Work>
std::invoke_result_t<Work> withinMemory(Work work)
{
    try {
        return work();
    } catch (const std::bad_alloc &) {
        return failure(ErrorKind::Input, Text::tr("There is not enough memory for a book of this size."));
    }
}

Result<ExportedBook> encode(const Book &book, const BookFormat &format)
{
    return withinMemory([&]() -> Result<ExportedBook> {
        Report lost;
        ExportedBook exported = format.write(format.holdsOwnFields() ? own_fields::packed(book)
                                                                     : own_fields::dropped(book, lost));
        exported.report += lost;
        own_fields::reportStoryFeatures(book, format.holdsOwnFields(), exported.report);
        const auto isSilenced = [&book](const Entry &entry) {
            return !entry.disabled.value()
                   && !silencingFolder(book.info.extras.folders, entry.folder.value()).isEmpty();
        };
        if (const auto silenced = int(std::ranges::count_if(book.entries, isSilenced)); silenced > 0)
            exported.report.append(
                {ReportItem::Code::ToolSpecific, Text::tr("Other tools have no folders, so %Ln entries in "
                                                          "folders that are off will be switched off there.",
                                                          nullptr, silenced)});
        if (exported.error)
            return failure(*exported.error);
        return exported;
    });
}

} // namespace

std::span<const BookFormat *const> bookFormats()
{
    static const std::array formats = {
        theFormat<WorldFile>(),   theFormat<PngCardFile>(),       theFormat<CardFile>(),
        theFormat<CharxFile>(),   theFormat<CharacterBookFile>(), theFormat<ChubFile>(),
        theFormat<NovelAiFile>(), theFormat<RisuFile>(),          theFormat<AgnaiFile>(),
        theFormat<KoboldFile>(),  theFormat<AiDungeonFile>(),     theFormat<TldwFile>(),
        theFormat<CsvFile>(),     theFormat<MarkdownFile>(),      theFormat<MarkdownFolder>(),
    };
    return formats;
}

Result<const BookFormat *> findBookFormat(const QString &id)
{
    QStringList ids;
    for (const BookFormat *format : bookFormats()) {
        if (format->id() == id)
            return format;
        ids.append(format->id());
    }
    ids.removeDuplicates();
    return failure(
        ErrorKind::Input,
        Text::tr("There is no format “%1” to write. The formats are: %2.").arg(id, ids.join(u", ")));
}

const BookFormat &defaultBookFormat()
{
    return *bookFormats().front();
}

Result<const BookFormat *> formatForPath(const QString &path, const QString &id)
{
    const QString suffix = QFileInfo(path).isDir() ? QString() : QFileInfo(path).suffix().toLower();
    const auto fits = [&](const BookFormat *format) { return format->info().suffixes.contains(suffix); };
    if (id == theFormat<MarkdownFile>()->id() && !fits(theFormat<MarkdownFile>()) && suffix != u"txt")
        return theFormat<MarkdownFolder>();
    if (!id.isEmpty())
        return findBookFormat(id);
    if (const auto found = std::ranges::find_if(bookFormats(), fits); found != bookFormats().end())
        return *found;
    return failure(
        aboutFile(path, {ErrorKind::Input,
                         Text::tr("The name gives no format. End it in .json, .png, .charx, .lorebook, "
                                  ".csv or .md, or use --format.")}));
}

Result<ImportedBook> readBook(const QByteArray &bytes, const Progress &progress)
{
    return withinMemory([&] {
        return SourceFile::parse(bytes).and_then(
            [&](SourceFile source) { return readSource(std::move(source), progress, {}); });
    });
}

Result<ImportedBook> readBookFile(const QString &path, const Progress &progress)
{
    return readBookFile(path, progress, {});
}

Result<ImportedBook> readBookFile(const QString &path, const Progress &progress, const ReadOptions &options)
{
    auto imported = withinMemory([&] {
        return SourceFile::read(path, progress.part(0, 0.5)).and_then([&](SourceFile source) {
            return readSource(std::move(source), progress, options);
        });
    });
    if (!imported)
        return failure(aboutFile(path, imported.error()));
    const QFileInfo file(path);
    QString fallback =
        (file.isDir() ? QDir(QDir(path).absolutePath()).dirName() : file.completeBaseName()).trimmed();
    if (fallback.isEmpty())
        fallback = Text::tr("Imported World Book");
    Book &book = imported->book;
    if (book.info.name.isEmpty())
        book.info.name = fallback;
    if (book.card && book.card->texts.name.trimmed().isEmpty())
        book.card->texts.name = fallback;
    return imported;
}

Result<Report> lossesOf(const Book &book, const BookFormat &format)
{
    return encode(book, format).map([](const ExportedBook &exported) { return exported.report; });
}

Result<> checkReplaceable(const QString &path)
{
    if (QFile old(path);
        QFileInfo(path).isFile() && old.open(QIODevice::ReadOnly) && old.read(15) == "SQLite format 3")
        return failure(
            aboutFile(path, {ErrorKind::Input,
                             Text::tr("This is a library or another database. Choose another file.")}));
    return {};
}

Result<Report> writeBookFile(const Book &book, const QString &path, const BookFormat &format)
{
    LW_CHECK(checkReplaceable(path));
    LW_TRY(const ExportedBook exported,
           encode(book, format).map_error([&](const Error &cause) { return aboutFile(path, cause); }));
    LW_CHECK(exported.files.isEmpty() ? writeFile(path, exported.bytes) : writeNotes(path, exported.files));
    return exported.report;
}

qsizetype entriesWritten(const Book &book, const Report &report)
{
    return book.entries.size()
           - std::ranges::count(report, ReportItem::Code::EntryLeftOut, &ReportItem::code);
}

} // namespace lorewright
