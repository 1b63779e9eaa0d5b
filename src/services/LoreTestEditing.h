#pragma once

#include "storage/Library.h"

namespace lorewright {

/// What an author does to a book's lore tests. Each call is one undo step.
class LoreTestEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::LoreTestEditing)

public:
    struct Expectation {
        EntryId entry;
        bool fires = true;
    };

    explicit LoreTestEditing(Library &library)
        : m_library(library)
    {}

    /// Saves the test with these expectations, in the place of the one named `replaced` if there is one.
    Result<> save(BookId book, LoreTest test, const QList<Expectation> &expectations,
                  const QString &replaced = {});
    Result<> remove(BookId book, const QString &name);

private:
    Library &m_library;
};

} // namespace lorewright
