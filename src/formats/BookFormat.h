#pragma once

#include "core/JsonFwd.h"
#include "core/Progress.h"
#include "formats/Report.h"
#include "lore/Book.h"

namespace lorewright {

struct ImportedBook {
    Book book;      ///< Its name is empty if the data gives none.
    QString format; ///< The id of the format that it was in.
    Report report;
    QString missingBook; ///< For a card without a book: a sentence that says so.
};

/// The JSON that an image or an archive carries.
struct Unpacked {
    QString format;
    QByteArray json;
    QByteArray picture; ///< This and the container are for a card; see CharacterCard.
    QByteArray container;
    Report report;
};

struct ExportedBook {
    struct File {
        QString path; ///< Relative to the folder, with forward slashes.
        QByteArray bytes;
    };

    QByteArray bytes;
    Report report;
    QList<File> files;          ///< In place of `bytes`, for a format that writes a folder.
    std::optional<Error> error; ///< If set, there is nothing to write.

    void take(Result<QByteArray> written)
    {
        if (written)
            bytes = std::move(*written);
        else
            error = written.error();
    }
};

/// How a format is offered to the author.
struct FormatInfo {
    QString name;
    QStringList suffixes; ///< The usual one first. Empty for a folder.
    QString hint;
    bool holdsCharacter = false;
};

/// One foreign file format. To add one, implement this and list it in BookFiles.cpp.
class BookFormat
{
public:
    BookFormat() = default;
    virtual ~BookFormat() = default;
    Q_DISABLE_COPY_MOVE(BookFormat)

    /// Its name on the command line, which recognise() also returns.
    virtual QString id() const = 0;
    virtual FormatInfo info() const { return {id(), {u"json"_s}}; }
    /// A format that is not JSON gets the document that its own parser has made of the file.
    virtual Result<ImportedBook> read(const Json &document, const Progress &progress) const = 0;
    /// The report lists all that the file loses, or that the other tool treats differently.
    virtual ExportedBook write(const Book &book) const = 0;
    /// Whether its entries have `extensions`, in which Lorewright's own fields travel; see OwnFields.h.
    virtual bool holdsOwnFields() const { return false; }
};

} // namespace lorewright
