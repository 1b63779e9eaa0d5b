#pragma once

#include "analysis/BoundBook.h"

namespace lorewright::fixes {

// The fixes that both an explanation and a lint check can offer.

/// Switches on the entry and all of its folders.
Fix switchOn(const Entry &entry, const BookInfo &book);
/// None if it has no title.
QList<Fix> titleAsKey(const Entry &entry);
/// None if the key cannot be made into a pattern that compiles.
QList<Fix> repairedRegex(const BoundBook &book, const Entry &entry, EntryMember<QStringList> list,
                         const QString &key);
Fix usualDepth(const Entry &entry);
Fix usualPosition(const Entry &entry);
Fix certainChance(const Entry &entry);
Fix noRecursionDelay(const Entry &entry);
Fix allowBeingPulledIn(const Entry &entry);
Fix onlyFirstGroup(const Entry &entry);
/// In whichever settings the budget comes from.
Fix budgetOf(qint64 tokens, const BoundBook &book);

/// The names in a `group` field, as SillyTavern reads them.
QStringList groupsOf(const Entry &entry);
/// With a backslash before each slash that lacks one.
QString withEscapedSlashes(QString pattern);

} // namespace lorewright::fixes
