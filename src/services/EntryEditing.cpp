#include "services/EntryEditing.h"

#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "formats/OwnFields.h"
#include "services/BookNames.h"
#include "services/FolderEditing.h"

namespace lorewright {

namespace {

/// In the order of their source file, so that ties fall the same way in the copy.
Result<QList<Entry>> load(const Library &library, const QList<EntryId> &ids)
{
    QList<Entry> entries;
    for (const EntryId id : ids) {
        LW_TRY(StoredEntry stored, library.entries().get(id));
        entries.append(std::move(stored.entry));
    }
    std::sort(entries.begin(), entries.end(),
              [](const Entry &a, const Entry &b) { return a.place < b.place; });
    return entries;
}

/// The entries of one book, with those of their folders that are off.
Result<Book> portion(const Library &library, const QList<EntryId> &ids)
{
    Book book;
    LW_TRY(book.entries, load(library, ids));
    if (ids.isEmpty())
        return book;
    LW_TRY(const StoredEntry first, library.entries().get(ids.first()));
    LW_TRY(const StoredBook home, library.books().get(first.book));
    for (const Folder &folder : home.info.extras.folders) {
        const auto isInside = [&](const Entry &entry) { return isWithin(entry.folder.value(), folder.path); };
        if (!folder.enabled && std::ranges::any_of(book.entries, isInside))
            book.info.extras.folders.append(folder);
    }
    return book;
}

} // namespace

QString EntryEditing::describe(const QList<EntryId> &ids) const
{
    if (ids.size() == 1) {
        if (const auto stored = m_library.entries().get(ids.first()))
            return tr("“%1”").arg(unicode::excerpt(stored->entry.displayName()));
    }
    return tr("%Ln entries", nullptr, int(ids.size()));
}

Result<QList<EntryId>> EntryEditing::add(BookId book, const Entry &entry)
{
    return m_library.change(tr("New entry"),
                            [&](Change &change) { return change.createEntries(book, {entry}); });
}

Result<QList<EntryId>> EntryEditing::duplicate(BookId book, const QList<EntryId> &ids)
{
    return m_library.change(
        tr("Duplicate %1").arg(describe(ids)), [&](Change &change) -> Result<QList<EntryId>> {
            LW_TRY(QList<Entry> copies, load(m_library, ids));
            for (Entry &copy : copies) {
                copy.testTag = {};
                copy.title = tr("%1 (copy)")
                                 .arg(copy.title.value().isEmpty() ? copy.displayName() : copy.title.value());
            }
            return change.createEntries(book, copies);
        });
}

Result<> EntryEditing::remove(const QList<EntryId> &ids)
{
    return m_library.change(tr("Delete %1").arg(describe(ids)), [&](Change &change) -> Result<> {
        for (const EntryId id : ids)
            LW_CHECK(change.deleteEntry(id));
        return {};
    });
}

Result<> EntryEditing::setEnabled(const QList<EntryId> &ids, bool enabled)
{
    QList<EntryEdit> edits;
    for (const EntryId id : ids)
        edits.append({id, EntryPatch().set(&Entry::disabled, !enabled)});
    return m_library.change((enabled ? tr("Switch on %1") : tr("Switch off %1")).arg(describe(ids)),
                            [&](Change &change) { return change.updateEntries(edits); });
}

Result<ReorderPlan> EntryEditing::reorder(BookId book, const QList<EntryId> &moved, const DropTarget &target,
                                          Profile profile)
{
    return m_library.change(tr("Move %1").arg(describe(moved)), [&](Change &change) -> Result<ReorderPlan> {
        LW_TRY(const auto entries, m_library.entries().summaries(book));
        ReorderPlan plan = planMove(entries, moved, target, profile);
        LW_CHECK(change.updateEntries(plan.edits));
        return plan;
    });
}

Result<> EntryEditing::makeOrder(const QList<EntrySummary> &sequence, Profile profile)
{
    return m_library.change(tr("Renumber the entries"), [&](Change &change) {
        return change.updateEntries(planSequence(sequence, profile).edits);
    });
}

Result<> EntryEditing::moveToBook(const QList<EntryId> &ids, BookId target)
{
    LW_TRY(const StoredBook book, m_library.books().get(target));
    const QString label =
        tr("Move %1 to “%2”").arg(describe(ids), unicode::excerpt(shownNameOf(m_library, book.info.id)));
    return m_library.change(label, [&](Change &change) -> Result<> {
        LW_TRY(Book moved, portion(m_library, ids));
        LW_CHECK(FolderEditing(m_library).adopt(change, target, moved));
        QList<EntryId> inFileOrder;
        for (const Entry &entry : std::as_const(moved.entries)) {
            inFileOrder.append(entry.id);
            if (entry.disabled.value())
                LW_CHECK(change.updateEntries({{entry.id, EntryPatch().set(&Entry::disabled, true)}}));
        }
        return change.moveEntries(inFileOrder, target);
    });
}

Result<> EntryEditing::copyToBook(const QList<EntryId> &ids, BookId target)
{
    LW_TRY(const StoredBook book, m_library.books().get(target));
    const QString label =
        tr("Copy %1 to “%2”").arg(describe(ids), unicode::excerpt(shownNameOf(m_library, book.info.id)));
    return m_library.change(label, [&](Change &change) -> Result<> {
        LW_TRY(Book copied, portion(m_library, ids));
        LW_CHECK(FolderEditing(m_library).adopt(change, target, copied));
        LW_CHECK(change.createEntries(target, copied.entries));
        return {};
    });
}

Result<QByteArray> EntryEditing::copy(const Library &library, const QList<EntryId> &ids, Notes notes)
{
    LW_TRY(Book book, portion(library, ids));
    if (notes == Notes::Without)
        own_fields::removeNotes(book.entries);
    return defaultBookFormat().write(own_fields::packed(book)).bytes;
}

Result<QList<EntryId>> EntryEditing::paste(BookId book, const QByteArray &worldFile, const FolderPath &folder)
{
    const auto imported = readBook(worldFile);
    if (!imported || imported->book.entries.isEmpty())
        return failure(ErrorKind::Input, tr("The clipboard holds no entries. Copy some from a book first."));
    Book pasted = imported->book;
    if (!folder.isEmpty()) {
        pasted.info.extras.folders.clear();
        for (Entry &entry : pasted.entries)
            entry.folder = folder;
    }
    return m_library.change(tr("Paste %Ln entries", nullptr, int(pasted.entries.size())),
                            [&](Change &change) -> Result<QList<EntryId>> {
                                LW_CHECK(FolderEditing(m_library).adopt(change, book, pasted));
                                return change.createEntries(book, pasted.entries);
                            });
}

} // namespace lorewright
