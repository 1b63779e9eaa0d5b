#pragma once

#include "core/JsonFwd.h"
#include "formats/Report.h"
#include "lore/Book.h"

namespace lorewright::own_fields {

// How folders, locks, notes and tests travel in files: in `extensions.lorewright`, only where they are used.

/// Moves an entry's own fields out of its kept members. An entry that was switched off only for its folder's
/// sake is on again, and the folder off.
void unpack(Book &book);

/// After unpack(): the story features that were not written as Lorewright reads them, and so have no effect.
void reportUnreadable(const Book &book, Report &report);
/// The reverse. Other tools have no folders, so the entries of one that is off are switched off.
Book packed(Book book);
/// The same for a format that has no place for them. It reports what is lost.
Book dropped(Book book, Report &report);

/// A line for each story feature in use, with what other tools do without it. `kept` is whether the file has
/// it.
void reportStoryFeatures(const Book &book, bool kept, Report &report);

void removeNotes(QList<Entry> &entries);
void removeNotes(Book &book);

/// `owner` is the book's object in a file.
BookExtras takeExtras(Json &owner);
void putExtras(Json &owner, const BookExtras &extras);
/// For a format that has no place for them.
void reportLost(const Book &book, Report &report);

} // namespace lorewright::own_fields
