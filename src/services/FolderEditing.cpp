#include "services/FolderEditing.h"

#include "analysis/FolderTree.h"
#include "core/Unicode.h"

namespace lorewright {

namespace {

bool has(const BookExtras &extras, const FolderPath &path)
{
    return std::ranges::find(extras.folders, path, &Folder::path) != extras.folders.end();
}

EntryPatch filedUnder(const FolderPath &path)
{
    return EntryPatch().set(&Entry::folder, path.isEmpty() ? Field<QStringList>() : path);
}

Result<> fileAll(Change &change, const QList<EntryId> &entries, const FolderPath &path)
{
    for (const EntryId id : entries)
        LW_CHECK(change.updateEntries({{id, filedUnder(path)}}));
    return {};
}

QString nameOf(const FolderPath &path)
{
    return unicode::excerpt(path.value(path.size() - 1));
}

} // namespace

Result<BookExtras> FolderEditing::extrasOf(BookId book) const
{
    LW_TRY(StoredBook stored, m_library.books().get(book));
    LW_TRY(const QList<EntrySummary> entries, m_library.entries().summaries(book));
    BookExtras &extras = stored.info.extras;
    for (const FolderNode &node : folderTree(extras.folders, entries)) {
        if (!has(extras, node.path))
            extras.folders.append({node.path});
    }
    return extras;
}

Result<FolderPath> FolderEditing::create(BookId book, const FolderPath &parent, const QList<EntryId> &entries)
{
    return m_library.change(tr("New folder"), [&](Change &change) -> Result<FolderPath> {
        LW_TRY(BookExtras extras, extrasOf(book));
        FolderPath path = parent + QStringList{tr("New folder")};
        for (int number = 2; has(extras, path); ++number)
            path.last() = tr("New folder %1").arg(number);
        extras.folders.append({path});
        LW_CHECK(change.updateBook(book, {.extras = extras}));
        LW_CHECK(fileAll(change, entries, path));
        return path;
    });
}

Result<> FolderEditing::relocate(Change &change, BookId book, BookExtras extras, const FolderPath &from,
                                 const FolderPath &to) const
{
    const auto moved = [&](const FolderPath &path) {
        return isWithin(path, from) ? to + path.sliced(from.size()) : path;
    };
    // Where two folders become one, the one that stayed keeps its switch.
    QList<Folder> folders = std::exchange(extras.folders, {});
    std::stable_partition(folders.begin(), folders.end(),
                          [&](const Folder &folder) { return !isWithin(folder.path, from); });
    for (const Folder &folder : std::as_const(folders)) {
        if (const FolderPath path = moved(folder.path); !path.isEmpty() && !has(extras, path))
            extras.folders.append({path, folder.enabled});
    }
    LW_CHECK(change.updateBook(book, {.extras = extras}));
    LW_TRY(const QList<EntrySummary> entries, m_library.entries().summaries(book));
    for (const EntrySummary &entry : entries) {
        if (isWithin(entry.folder, from))
            LW_CHECK(change.updateEntries({{entry.id, filedUnder(moved(entry.folder))}}));
    }
    return {};
}

Result<> FolderEditing::move(BookId book, const FolderPath &from, const FolderPath &to)
{
    if (from == to)
        return {};
    if (from.isEmpty() || to.isEmpty() || to.last().trimmed().isEmpty())
        return failure(ErrorKind::Input, tr("A folder needs a name."));
    if (isWithin(to, from))
        return failure(ErrorKind::Input, tr("The folder “%1” cannot go inside itself.").arg(nameOf(from)));
    const QString label =
        from.last() == to.last() ? tr("Move the folder “%1”") : tr("Rename the folder “%1”");
    return m_library.change(label.arg(nameOf(from)), [&](Change &change) -> Result<> {
        LW_TRY(const BookExtras extras, extrasOf(book));
        if (has(extras, to))
            return failure(ErrorKind::Conflict, tr("There is already a folder “%1”.").arg(folderLabel(to)));
        return relocate(change, book, extras, from, to);
    });
}

Result<> FolderEditing::setEnabled(BookId book, const FolderPath &path, bool enabled)
{
    const QString label = enabled ? tr("Switch on the folder “%1”") : tr("Switch off the folder “%1”");
    return m_library.change(label.arg(nameOf(path)), [&](Change &change) -> Result<> {
        LW_TRY(BookExtras extras, extrasOf(book));
        const auto folder = std::ranges::find(extras.folders, path, &Folder::path);
        if (folder == extras.folders.end())
            return failure(ErrorKind::NotFound, tr("The folder “%1” is no longer there.").arg(nameOf(path)));
        folder->enabled = enabled;
        return change.updateBook(book, {.extras = extras});
    });
}

Result<> FolderEditing::remove(BookId book, const FolderPath &path)
{
    return m_library.change(tr("Delete the folder “%1”").arg(nameOf(path)), [&](Change &change) -> Result<> {
        LW_TRY(const BookExtras extras, extrasOf(book));
        if (!has(extras, path))
            return failure(ErrorKind::NotFound, tr("The folder “%1” is no longer there.").arg(nameOf(path)));
        return relocate(change, book, extras, path, path.first(path.size() - 1));
    });
}

Result<> FolderEditing::file(BookId book, const QList<EntryId> &entries, const FolderPath &path)
{
    const auto count = int(entries.size());
    const QString label = path.isEmpty() ? tr("Take %Ln entries out of their folders", nullptr, count)
                                         : tr("Move %Ln entries to “%1”", nullptr, count).arg(nameOf(path));
    return m_library.change(label, [&](Change &change) -> Result<> {
        LW_TRY(const BookExtras extras, extrasOf(book));
        LW_CHECK(change.updateBook(book, {.extras = extras}));
        return fileAll(change, entries, path);
    });
}

Result<> FolderEditing::adopt(Change &change, BookId book, Book &other) const
{
    const QList<Folder> &theirs = other.info.extras.folders;
    if (theirs.isEmpty())
        return {};
    LW_TRY(BookExtras extras, extrasOf(book));
    for (const Folder &folder : theirs) {
        if (!has(extras, folder.path))
            extras.folders.append(folder);
    }
    for (Entry &entry : other.entries) {
        if (!silencingFolder(theirs, entry.folder.value()).isEmpty()
            && silencingFolder(extras.folders, entry.folder.value()).isEmpty())
            entry.disabled = true;
    }
    return change.updateBook(book, {.extras = extras});
}

} // namespace lorewright
