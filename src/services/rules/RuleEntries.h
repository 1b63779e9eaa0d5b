#pragma once

#include "storage/Library.h"

namespace lorewright {

struct AddedRules {
    BookId book;
    QList<EntryId> entries;  ///< One for each rule.
    qsizetype updated = 0;   ///< They had a built-in version of their rule, as it was added.
    qsizetype present = 0;   ///< They were there as they are.
    qsizetype namesakes = 0; ///< They are new, beside another entry of their title.

    qsizetype created() const { return entries.size() - updated - present; }
    QString describe(const QString &bookName) const;
};

/// Makes entries of rules, in one undo step, and in a new book if `book` is none.
Result<AddedRules> addRulesToBook(Library &library, const QList<RuleId> &rows, BookId book);

} // namespace lorewright
