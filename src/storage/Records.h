#pragma once

#include "lore/Book.h"

#include <QDateTime>

namespace lorewright {

/// Whether a row counts. Nothing is erased while the history can still bring it back.
enum class RowState {
    Live,
    Deleted, ///< A book that the user can restore or purge.
    Absent,  ///< A deleted entry, or anything whose creation was undone.
    Staging, ///< A book that an import is still filling.
};

QLatin1StringView rowStateName(RowState state);
RowState rowStateFromName(QStringView name);

/// Who writes, and when.
struct Author {
    QString clientId;
    qint64 time = QDateTime::currentMSecsSinceEpoch();
};

struct Stamp {
    qint64 createdAt = 0; ///< Milliseconds since 1970, UTC.
    qint64 lastModified = 0;
    QString clientId;
    qint64 version = 1;

    static Stamp first(const Author &author) { return {author.time, author.time, author.clientId, 1}; }
    Stamp next(const Author &author) const { return {createdAt, author.time, author.clientId, version + 1}; }
    bool operator==(const Stamp &) const = default;
};

struct StoredBook {
    BookInfo info;
    RowState state = RowState::Live;
    Stamp stamp;

    qint64 rowId() const { return info.id.value(); }
    BookId bookId() const { return info.id; }
};

struct StoredEntry {
    Entry entry;
    BookId book;
    RowState state = RowState::Live;
    Stamp stamp;

    qint64 rowId() const { return entry.id.value(); }
    BookId bookId() const { return book; }
};

struct StoredCharacter {
    CharacterId id;
    CardTexts texts;
    QString picture; ///< A hash for CharacterStore::file(); empty if there is none.
    Stamp stamp;

    /// It has no state of its own, and its history is not any one book's.
    static constexpr RowState state = RowState::Live;
    qint64 rowId() const { return id.value(); }
    static BookId bookId() { return {}; }
};

/// A row of a list of books.
struct BookSummary {
    BookId id;
    QString name;
    QString description;
    bool enabled = true;
    qint64 entryCount = 0;
    qint64 lastModified = 0;
    CharacterId character; ///< The one that it is embedded in, if any.
    QString characterName;

    /// An embedded book goes by its character's name.
    const QString &shownName() const { return character.isValid() ? characterName : name; }
    bool operator==(const BookSummary &) const = default;
};

} // namespace lorewright
