#pragma once

#include "storage/Library.h"

namespace lorewright {

/// Books to start new ones from. A template and its books are copies, so later edits are independent.
class Templates
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Templates)

public:
    explicit Templates(Library &library)
        : m_library(library)
    {}

    /// Those that come with Lorewright. They are in no library, and have no ids.
    static Result<QList<Book>> shipped();

    Result<BookId> makeTemplate(BookId book, const Progress &progress = {});
    Result<BookId> makeBook(Book pattern, const Progress &progress = {});

private:
    Library &m_library;
};

} // namespace lorewright
