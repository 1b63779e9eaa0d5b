#pragma once

#include "core/Json.h"
#include "core/Progress.h"
#include "formats/Report.h"

/// Turns Markdown into the document that MarkdownFile reads: the book's front matter, with "entries", each of
/// which is its YAML with "title" and "content" added.

namespace lorewright::markdown {

/// The member with the path of the note that an entry came from.
inline constexpr const char *sourceFileMember = "source_file";
/// The member that is true in a document whose entries were notes, and not sections of one file.
inline constexpr const char *fromNotesMember = "from_notes";

bool hasFrontMatter(QByteArrayView utf8);
bool hasHeadings(QByteArrayView utf8);
/// Whether its headings have keys under them, which makes it a book and not one of a folder's notes.
bool isBook(const QByteArray &utf8);

/// One file: a heading for each entry, or a single note, which is then called `fileTitle`.
Result<Json> parseFile(const QByteArray &utf8, const QString &fileTitle, Report &report);

/// The notes in a folder and below it, as relative paths. Hidden folders, such as Obsidian's own, are left
/// out.
QStringList notesIn(const QString &folder);
Result<Json> parseFolder(const QString &folder, Report &report, const Progress &progress);

} // namespace lorewright::markdown
