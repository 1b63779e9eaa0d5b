#pragma once

#include "storage/Library.h"

namespace lorewright {

/// An entry as one step left it.
struct EntryVersion {
    Entry entry;
    QString label; ///< Of the step.
    qint64 time = 0;
};

/// The moment just before a step that changed a book.
struct BookMoment {
    qint64 position = 0; ///< In the change log.
    QString label;       ///< Of the step.
    qint64 time = 0;
};

/// Works out earlier states from the change log, as far back as that reaches.
class History
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::History)

public:
    explicit History(const Library &library)
        : m_library(library)
    {}

    /// The newest first, which is the entry as it is now. Neighbours always differ in a field.
    Result<QList<EntryVersion>> versionsOf(EntryId id) const;
    /// The newest first.
    Result<QList<BookMoment>> momentsOf(BookId id, qint64 limit = 200) const;
    Result<Book> bookAt(BookId id, qint64 position) const;

private:
    Result<QString> labelOf(const LogRecord &record) const;

    const Library &m_library;
};

} // namespace lorewright
