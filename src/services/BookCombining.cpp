#include "services/BookCombining.h"

#include "analysis/Fix.h"
#include "analysis/LoreTests.h"
#include "core/Unicode.h"
#include "lore/EntryValues.h"
#include "services/BookNames.h"
#include "services/FolderEditing.h"

namespace lorewright {

using Choice = Duplicate::Choice;

Result<> BookCombining::settle(Change &change, const Duplicate &duplicate) const
{
    LW_TRY(const StoredEntry stored, m_library.entries().get(duplicate.mine.id));
    Entry changed = stored.entry;
    if (duplicate.choice == Choice::AddTheirKeys) {
        addingKeys(&Entry::keys, duplicate.theirs.keys.value())(changed);
    } else {
        // It keeps its history, and what only Lorewright knows of it: its folder, notes, lock and tests.
        for (const auto fields : {entryFields(), storyEntryFields()}) {
            for (const EntryField &field : fields) {
                if (!isEditorState(field))
                    copyValue(duplicate.theirs, changed, field);
            }
        }
    }
    return change.updateEntries({{changed.id, EntryPatch::between(stored.entry, changed)}});
}

Result<BookCombining::Merged> BookCombining::merge(BookId target, Book other,
                                                   const QList<Duplicate> &duplicates)
{
    return m_library.change(
        tr("Merge in “%1”").arg(unicode::excerpt(shownNameOf(m_library, other.info.id, other.info.name))),
        [&](Change &change) -> Result<Merged> {
            Merged merged;
            QSet<EntryId> covered;
            QSet<EntryId> replaced;
            for (const Duplicate &duplicate : duplicates) {
                // If two of theirs are to replace one of mine, the second is added, and not written over the
                // first.
                if (duplicate.choice == Choice::KeepBoth
                    || (duplicate.choice == Choice::TakeTheirs && replaced.contains(duplicate.mine.id)))
                    continue;
                covered.insert(duplicate.theirs.id);
                if (duplicate.choice == Choice::TakeTheirs)
                    replaced.insert(duplicate.mine.id);
                ++(duplicate.choice == Choice::KeepMine ? merged.leftOut : merged.changed);
                if (duplicate.choice != Choice::KeepMine)
                    LW_CHECK(settle(change, duplicate));
            }
            other.entries.removeIf([&](const Entry &entry) { return covered.contains(entry.id); });
            LW_CHECK(FolderEditing(m_library).adopt(change, target, other));
            LW_CHECK(change.createEntries(target, other.entries));
            merged.added = int(other.entries.size());
            return merged;
        });
}

Result<BookId> BookCombining::split(BookId source, const QList<EntryId> &entries)
{
    return m_library.change(
        tr("Split off %Ln entries", nullptr, int(entries.size())), [&](Change &change) -> Result<BookId> {
            LW_TRY(StoredBook old, m_library.books().get(source));
            LW_TRY(const QList<Entry> moved, m_library.entries().inFileOrder(source, entries));
            BookInfo info = {
                .settings = old.info.settings,
                .extras = {.folders = old.info.extras.folders, .mutedChecks = old.info.extras.mutedChecks}};
            info.extras.folders.removeIf([&](const Folder &folder) {
                return std::ranges::none_of(
                    moved, [&](const Entry &entry) { return isWithin(entry.folder.value(), folder.path); });
            });
            const auto goesAlong = [tagged = taggedEntries(moved)](const LoreTest &test) {
                return !test.expectations.isEmpty()
                       && std::ranges::all_of(test.expectations,
                                              [&](const auto &each) { return tagged.contains(each.tag); });
            };
            std::ranges::copy_if(old.info.extras.tests, std::back_inserter(info.extras.tests), goesAlong);
            old.info.extras.tests.removeIf(goesAlong);
            LW_CHECK(change.updateBook(source, {.extras = old.info.extras}));
            LW_TRY(info.name, m_library.books().freeName(old.info.name, tr("part")));
            LW_TRY(const BookId book, change.createBook(info));
            QList<EntryId> inFileOrder;
            for (const Entry &entry : moved)
                inFileOrder.append(entry.id);
            LW_CHECK(change.moveEntries(inFileOrder, book));
            return book;
        });
}

} // namespace lorewright
