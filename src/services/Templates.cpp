#include "services/Templates.h"

#include "formats/BookFiles.h"
#include "lore/EntryValues.h"
#include "services/BookEditing.h"

#include <QDir>

namespace lorewright {

Result<QList<Book>> Templates::shipped()
{
    QList<Book> books;
    for (const QFileInfo &file : QDir(u":/templates"_s).entryInfoList(QDir::Files, QDir::Name)) {
        LW_TRY(ImportedBook imported, readBookFile(file.filePath()));
        // The files have only the fields that say something.
        for (Entry &entry : imported.book.entries) {
            entry = resolved(std::move(entry));
            entry.memberOrder.clear();
        }
        imported.book.info.kept.clear();
        books.append(std::move(imported.book));
    }
    return books;
}

Result<BookId> Templates::makeTemplate(BookId book, const Progress &progress)
{
    LW_TRY(Book copy, m_library.loadBook(book));
    copy.info.isTemplate = true;
    return BookEditing(m_library).add(copy, tr("Make a template of “%1”"), {}, progress);
}

Result<BookId> Templates::makeBook(Book pattern, const Progress &progress)
{
    pattern.info.isTemplate = false;
    pattern.info.enabled = true;
    return BookEditing(m_library).add(pattern, tr("New book “%1”"), tr("new"), progress);
}

} // namespace lorewright
