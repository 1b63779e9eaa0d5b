#pragma once

#include "core/Json.h"
#include "formats/SourceDocument.h"
#include "lore/Book.h"

#include <span>

namespace lorewright {

/// The names under which a format has a book's own fields. Null where it has no place for one.
struct BookHeader {
    const char *name = nullptr;
    const char *description = nullptr;
    const char *scanDepth = nullptr;
    const char *tokenBudget = nullptr;
    const char *recursive = nullptr;
    bool holdsCharacter = false;
    bool holdsExtras = false; ///< Under `extensions`; see BookExtras.
};

inline constexpr BookHeader cardBookHeader = {
    "name", "description", "scan_depth", "token_budget", "recursive_scanning", false, true};

/// All of another tool's file but its entries, kept in the book's `extensions.lorewright.source`.
struct BookOrigin {
    /// What of the file is more than a lorebook, such as a story. It can be private, and the other tool's
    /// import does not expect it, so an export has it only on request.
    enum class Surplus { Nothing, Envelope, Everything };

    QString format;
    Json book = Json::object();     ///< The book's object, with null for its entries.
    Json envelope;                  ///< The document around it, such as a story. Null if there is none.
    std::vector<std::string> path;  ///< Where the envelope has the book.
    Json otherRows = Json::array(); ///< Items of its list that are no entries, each after its index.
    Surplus surplus = Surplus::Nothing;

    /// Splits a document whose book is at `path`, and has its entries in the member `entries`.
    /// A book that is a bare list leaves `book` empty.
    static BookOrigin split(const char *format, const Json &document, std::vector<std::string> path,
                            std::string_view entries);
    /// Moves Risu's folders, which it lists as if they were entries, to `otherRows`, and returns the rest.
    std::vector<SourceEntry> setFoldersAside(std::vector<SourceEntry> rows);
    /// The book's fields, with the rest of this as its kept members.
    BookInfo toInfo(const BookHeader &header, Report &report) &&;

    /// What the book keeps of a file of this format; empty if it came from another.
    static BookOrigin of(const char *format, const BookInfo &info);
    /// The same with the book's fields filled in. What the format has no place for is reported.
    static BookOrigin forExport(const char *format, const Book &book, const BookHeader &header,
                                Report &report);
    Json withOtherRows(Json items) const;
    /// The whole document around a finished book.
    Json wrap(Json finished) const;

    static bool hasSurplus(const QString &format, const BookInfo &info);
    /// Makes the next export of this value of the book write the whole file that it came in.
    static void requestSurplus(BookInfo &info);

    /// Takes it out of a book's kept members, and returns the names of those that a world file then lacks.
    static QStringList dropFrom(Json &kept);
};

/// The value at a path of member names, or null.
const Json &valueAt(const Json &document, const std::vector<std::string> &path);
/// A copy with another value at the path, made without copying the old one.
Json withValueAt(const Json &document, std::span<const std::string> path, Json value);

/// Reports what a format without characters loses of this book, and the book's kept members in `dropped`.
void reportBookLosses(const Book &book, bool holdsCharacter, const QStringList &dropped, Report &report);

} // namespace lorewright
