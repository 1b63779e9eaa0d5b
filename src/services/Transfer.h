#pragma once

#include "formats/BookFormat.h"
#include "storage/Library.h"

namespace lorewright {

struct ImportOptions {
    QString name; ///< For the one book that is imported. If it is taken, that is a conflict.
    BookId into;  ///< The book that gets the entries, in place of a new one for each file.
    bool stripHtml = false;
    bool skipsRepeats = false; ///< Whether what the library already has is left out, or only reported.
};

/// What became of one file of an import.
struct FileImport {
    enum class Outcome {
        NewBook,
        IntoBook,
        Repeat,     ///< Nothing was added, since `book` has the same content.
        PassedOver, ///< A folder's image or sheet that is no book; `report` says why.
    };

    QString path;
    std::optional<Error> error; ///< If set, the library is as it was, and the rest is empty.
    BookId book;
    QString name;
    QString takenName; ///< The name that it wanted, if another book has that.
    QString format;
    qsizetype entries = 0;
    Report report;
    QString character; ///< The name of the one that the book is embedded in.
    Outcome outcome = Outcome::NewBook;

    bool changedLibrary() const
    {
        return !error && (outcome == Outcome::NewBook || outcome == Outcome::IntoBook);
    }
    /// One sentence on the outcome.
    QString summary() const;
};

/// Choices that only some books have in some formats.
struct ExportChoices {
    bool withoutRisuModule = false; ///< See CharxFile::hasRisuModule().
    bool wholeFile = false; ///< The story, module or character that the lorebook came in, with it inside.
    bool privateNotes = false;
    bool withoutTests = false; ///< Lore tests hold their chats and the persona.
};

struct ExportOptions {
    ExportChoices choices;
    /// Turns a picture into a PNG, or gives nothing. Only the window has the image readers for that.
    std::function<QByteArray(const QByteArray &)> toPng;
};

struct FileExport {
    qsizetype entries = 0;
    Report report;
    ExportChoices offered; ///< Those that make a difference.
};

/// Brings books into a library from files, and out again.
class Transfer
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Transfer)

public:
    explicit Transfer(Library &library)
        : m_library(library)
    {}

    /// Each file becomes a book, or a character with one, in an undo step of its own. A folder stands for the
    /// book files directly in it, and unless it is a folder of such files, for one book of its Markdown
    /// notes. A bad file does not stop the rest, and a cancellation keeps the books that are complete. A name
    /// that is taken gets "(Imported)".
    QList<FileImport> importFiles(const QStringList &paths, const ImportOptions &options,
                                  const Progress &progress = {});
    /// The same with the default options, and without the files that were passed over.
    QList<FileImport> importPaths(const QStringList &paths, const Progress &progress = {},
                                  const QString &name = {});

    /// What exportBook() would report.
    static Result<FileExport> previewExport(const Library &library, BookId id, const BookFormat &format,
                                            const ExportOptions &options = {});
    Result<FileExport> exportBook(BookId id, const QString &path, const BookFormat &format,
                                  const Progress &progress = {}, const ExportOptions &options = {});

    /// Applies the options to a book that is about to be written. Returns FileExport::offered.
    static Result<ExportChoices> prepare(Book &book, const BookFormat &format, const ExportOptions &options);

private:
    QList<FileImport> importFolder(const QString &folder, const ImportOptions &options,
                                   const Progress &progress);
    FileImport tryFile(const QString &path, const ImportOptions &options, const Progress &progress);
    Result<> addAsBook(Book book, const ImportOptions &options, const Progress &progress, FileImport &file);
    Result<> addToBook(Book book, const ImportOptions &options, FileImport &file);
    Result<std::optional<BookSummary>> findRepeated(const Book &book, const QByteArray &print) const;

    Library &m_library;
};

} // namespace lorewright
