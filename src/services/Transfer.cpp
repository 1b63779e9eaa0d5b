#include "services/Transfer.h"

#include "analysis/Fingerprint.h"
#include "core/Files.h"
#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "formats/OwnFields.h"
#include "formats/SourceFile.h"
#include "formats/cards/CharxFile.h"
#include "formats/cards/PngCardFile.h"
#include "formats/mapping/BookOrigin.h"
#include "services/BookEditing.h"
#include "services/FolderEditing.h"
#include "services/ImportSources.h"

#include <QDir>

#include <future>

namespace lorewright {

namespace {

using Code = ReportItem::Code;
using Outcome = FileImport::Outcome;

Progress shareOf(const Progress &progress, qsizetype index, qsizetype count)
{
    return progress.part(double(index) / double(count), double(index + 1) / double(count));
}

QByteArray fingerprintOnTwoThreads(const Book &book)
{
    const std::span entries(book.entries.constData(), size_t(book.entries.size()));
    auto second = std::async(fingerprintsOf, entries.subspan(entries.size() / 2));
    const QByteArray first = fingerprintsOf(entries.first(entries.size() / 2));
    return fingerprint(book, first + second.get());
}

bool wasCancelled(const FileImport &file)
{
    return file.error && file.error->kind == ErrorKind::Cancelled;
}

} // namespace

QString FileImport::summary() const
{
    const auto count = int(entries);
    if (error)
        return error->message;
    if (outcome == Outcome::PassedOver)
        return report.value(0).message;
    if (outcome == Outcome::Repeat)
        return Transfer::tr("Nothing was added, because “%1” already has this content.")
            .arg(character.isEmpty() ? name : character);
    if (outcome == Outcome::IntoBook)
        return Transfer::tr("Added %Ln entries to “%1”.", nullptr, count).arg(name);
    if (!character.isEmpty())
        return Transfer::tr("Imported the character “%1” with %Ln entries.", nullptr, count).arg(character);
    if (takenName.isEmpty())
        return Transfer::tr("Imported “%1” with %Ln entries.", nullptr, count).arg(name);
    return Transfer::tr("Imported %Ln entries as “%1”, because “%2” is in use.", nullptr, count)
        .arg(name, takenName);
}

QList<FileImport> Transfer::importFiles(const QStringList &paths, const ImportOptions &options,
                                        const Progress &progress)
{
    QList<FileImport> files;
    for (qsizetype at = 0; at < paths.size() && !progress.isCancelled(); ++at) {
        const Progress part = shareOf(progress, at, paths.size());
        files += QFileInfo(paths[at]).isDir() ? importFolder(paths[at], options, part)
                                              : QList{tryFile(paths[at], options, part)};
    }
    files.removeIf(wasCancelled);
    return files;
}

QList<FileImport> Transfer::importPaths(const QStringList &paths, const Progress &progress,
                                        const QString &name)
{
    QList<FileImport> files = importFiles(paths, {name}, progress);
    files.removeIf([](const FileImport &file) { return file.outcome == Outcome::PassedOver; });
    return files;
}

QList<FileImport> Transfer::importFolder(const QString &folder, const ImportOptions &options,
                                         const Progress &progress)
{
    const auto passedOver = [](const QString &path, const QString &why) {
        return FileImport{.path = path, .report = {{Code::NotCarried, why}}, .outcome = Outcome::PassedOver};
    };
    const FolderContents contents = FolderContents::of(folder);
    const qsizetype parts = contents.files.size() + 1;
    QList<FileImport> files;
    bool hasBookFiles = false;
    for (const auto &[path, incidental] : contents.files) {
        if (progress.isCancelled())
            return files;
        const FileImport file = tryFile(path, options, shareOf(progress, files.size(), parts));
        const bool isNoBook = incidental && file.error && file.error->kind == ErrorKind::Input
                              && SourceFile::isJustAnImageOrSheet(path);
        files.append(isNoBook ? passedOver(path, file.error->message) : file);
        hasBookFiles |= !incidental && !file.error;
    }

    const auto isPassedOver = [](const FileImport &file) { return file.outcome == Outcome::PassedOver; };
    if (contents.notes > 0 && hasBookFiles && !contents.isVault) {
        const QString why =
            tr("Its %Ln Markdown note(s) were not imported. A folder with only notes becomes a book.",
               nullptr, int(contents.notes));
        files.append(passedOver(folder, aboutFile(folder, {ErrorKind::Input, why}).message));
    } else if (contents.notes > 0 || std::ranges::all_of(files, isPassedOver)) {
        const FileImport notes = tryFile(folder, options, shareOf(progress, parts - 1, parts));
        // The images in a folder of notes are just its attachments.
        if (!notes.error)
            files.removeIf(isPassedOver);
        files.append(notes);
        if (!notes.error)
            return files;
    }
    if (contents.subfolders > 0) {
        const QString why = tr("Its %Ln subfolder(s) were not looked into. Import each by itself.", nullptr,
                               int(contents.subfolders));
        files.append(passedOver(folder, aboutFile(folder, {ErrorKind::Input, why}).message));
    }
    return files;
}

FileImport Transfer::tryFile(const QString &path, const ImportOptions &options, const Progress &progress)
{
    constexpr double readingShare = 0.3;
    auto imported =
        readBookFile(path, progress.part(0, readingShare), {options.stripHtml, !options.into.isValid()});
    if (!imported)
        return {path, imported.error()};
    FileImport file = {.path = path, .format = imported->format, .report = std::move(imported->report)};
    const Result<> added = progress.advance(0, 0).and_then([&] {
        return options.into.isValid()
                   ? addToBook(std::move(imported->book), options, file)
                   : addAsBook(std::move(imported->book), options, progress.part(readingShare, 1), file);
    });
    return added ? file : FileImport{path, aboutFile(path, added.error())};
}

Result<std::optional<BookSummary>> Transfer::findRepeated(const Book &book, const QByteArray &print) const
{
    if (print.isEmpty())
        return std::nullopt;
    LW_TRY(const auto imported, m_library.books().importedWith(print));
    if (!imported.isEmpty())
        return imported.first();

    qint64 bytes = 0;
    for (const Entry &entry : book.entries)
        bytes += unicode::utf8Size(entry.content.value());
    LW_TRY(const auto candidates, m_library.books().ofSize(book.entries.size(), bytes));
    for (const BookSummary &candidate : candidates) {
        const auto whole =
            book.card ? m_library.loadBookWithCard(candidate.id) : m_library.loadBook(candidate.id);
        if (whole && fingerprint(*whole) == print)
            return candidate;
    }
    return std::nullopt;
}

Result<> Transfer::addAsBook(Book book, const ImportOptions &options, const Progress &progress,
                             FileImport &file)
{
    const QByteArray print = fingerprintOnTwoThreads(book);
    LW_TRY(const auto earlier, findRepeated(book, print));
    if (earlier && options.skipsRepeats) {
        file = {.path = file.path,
                .book = earlier->id,
                .name = earlier->name,
                .format = file.format,
                .character = earlier->characterName,
                .outcome = Outcome::Repeat};
        return {};
    }
    if (earlier)
        file.report.append({Code::AlreadyThere,
                            tr("The library already had this content, as “%1”.").arg(earlier->shownName())});

    if (!options.name.isEmpty())
        book.info.name = options.name.trimmed();
    LW_TRY(file.book,
           BookEditing(m_library).add(book, tr("Import “%1”"),
                                      options.name.isEmpty() ? tr("Imported") : QString(), progress));
    std::ignore =
        m_library.setFingerprint(file.book, print); // Without it, a repeat is still noticed until an edit.
    LW_TRY(const StoredBook stored, m_library.books().get(file.book));
    file.name = stored.info.name;
    file.takenName = stored.info.name == book.info.name ? QString() : book.info.name;
    file.entries = book.entries.size();
    file.character = book.card ? book.card->texts.name : QString();
    return {};
}

Result<> Transfer::addToBook(Book book, const ImportOptions &options, FileImport &file)
{
    LW_TRY(const Book target, m_library.loadBook(options.into));
    QSet<QByteArray> present;
    for (const Entry &entry : target.entries)
        present.insert(fingerprint(entry));
    const bool hadEntries = !book.entries.isEmpty();
    book.entries.removeIf([&](const Entry &entry) {
        if (!present.contains(fingerprint(entry)))
            return false;
        file.report.append(ReportItem::about(entry, Code::AlreadyThere,
                                             options.skipsRepeats
                                                 ? tr("Left out, because the book already has it.")
                                                 : tr("The book already had the same entry.")));
        return options.skipsRepeats;
    });

    file.book = options.into;
    file.name = target.info.name;
    file.entries = book.entries.size();
    file.outcome = hadEntries && book.entries.isEmpty() ? Outcome::Repeat : Outcome::IntoBook;
    if (file.outcome == Outcome::Repeat) {
        file.report.clear();
        return {};
    }
    if (book.card || !book.info.description.isEmpty() || book.info.settings != BookSettings()
        || !book.info.extras.tests.isEmpty())
        file.report.append(
            {Code::NotCarried,
             tr("Only the entries were taken, not the file’s character, description, settings or tests.")});
    const QString label =
        tr("Import %Ln entries into “%1”", nullptr, int(file.entries)).arg(unicode::excerpt(file.name));
    return m_library.change(label, [&](Change &change) -> Result<> {
        LW_CHECK(FolderEditing(m_library).adopt(change, options.into, book));
        LW_CHECK(change.createEntries(options.into, book.entries));
        return {};
    });
}

Result<ExportChoices> Transfer::prepare(Book &book, const BookFormat &format, const ExportOptions &options)
{
    ExportChoices offered = {.wholeFile = BookOrigin::hasSurplus(format.id(), book.info)};
    if (offered.wholeFile && options.choices.wholeFile)
        BookOrigin::requestSurplus(book.info);
    offered.privateNotes =
        format.holdsOwnFields() && std::ranges::any_of(book.entries, [](const Entry &entry) {
            return !entry.notes.value().isEmpty();
        });
    if (!options.choices.privateNotes)
        own_fields::removeNotes(book);
    offered.withoutTests = !book.info.extras.tests.isEmpty();
    if (options.choices.withoutTests) {
        book.info.extras.tests.clear();
        for (Entry &entry : book.entries)
            entry.testTag = {};
    }
    if (!book.card)
        return offered;
    if (QByteArray &picture = book.card->picture; format.id() == PngCardFile().id() && options.toPng
                                                  && !picture.isEmpty()
                                                  && !PngCardFile::recognises(picture)) {
        if (QByteArray converted = options.toPng(picture); !converted.isEmpty())
            picture = std::move(converted);
    }
    offered.withoutRisuModule = format.id() == CharxFile().id() && CharxFile::hasRisuModule(*book.card);
    if (offered.withoutRisuModule && options.choices.withoutRisuModule)
        LW_CHECK(CharxFile::removeRisuModule(*book.card));
    return offered;
}

Result<FileExport> Transfer::previewExport(const Library &library, BookId id, const BookFormat &format,
                                           const ExportOptions &options)
{
    LW_TRY(Book book, library.loadBookWithCard(id));
    LW_TRY(const ExportChoices offered, prepare(book, format, options));
    LW_TRY(const Report report, lossesOf(book, format));
    return FileExport{entriesWritten(book, report), report, offered};
}

Result<FileExport> Transfer::exportBook(BookId id, const QString &path, const BookFormat &format,
                                        const Progress &progress, const ExportOptions &options)
{
    LW_TRY(Book book, m_library.loadBookWithCard(id));
    LW_TRY(const ExportChoices offered, prepare(book, format, options));
    LW_CHECK(progress.advance(1, 2));
    LW_TRY(const Report report, writeBookFile(book, path, format));
    return FileExport{entriesWritten(book, report), report, offered};
}

} // namespace lorewright
