#pragma once

#include "core/Id.h"
#include "lore/Entry.h"

#include <QHashFunctions>

#include <array>

namespace lorewright {

/// The kinds of things that can be searched for. Their numbers are stored.
enum class ItemKind { Book, Entry, Resource, Rule };

inline constexpr std::array allItemKinds = {ItemKind::Book, ItemKind::Entry, ItemKind::Resource,
                                            ItemKind::Rule};

/// Those that a filter can name.
inline constexpr std::array allPositions = {Position::BeforeCharacter, Position::AfterCharacter,
                                            Position::AuthorsNoteTop,  Position::AuthorsNoteBottom,
                                            Position::AtDepth,         Position::ExamplesTop,
                                            Position::ExamplesBottom,  Position::Outlet,
                                            Position::AtStart,         Position::AtEnd};

struct ItemKey {
    ItemKind kind = ItemKind::Entry;
    qint64 id = 0; ///< Of its row.

    friend auto operator<=>(const ItemKey &, const ItemKey &) = default;
    friend size_t qHash(const ItemKey &key, size_t seed = 0)
    {
        return qHashMulti(seed, int(key.kind), key.id);
    }
};

/// Enough of a thing to list it and to open it.
struct Item {
    ItemKey key;
    QString name;
    QString place; ///< An entry's book, a resource's URI, a rule's category, or a book's character.
    BookId book;
};

/// What is empty or not set allows all. Books and a position leave out what cannot have them, as does an
/// aspect.
struct ItemFilter {
    QList<ItemKind> kinds = {};
    QList<BookId> books = {};
    std::optional<Position> position = {};
    QString aspect = {};

    bool allows(ItemKind kind) const
    {
        return (kinds.isEmpty() || kinds.contains(kind))
               && (books.isEmpty() || kind == ItemKind::Book || kind == ItemKind::Entry)
               && (!position || kind == ItemKind::Entry) && (aspect.isEmpty() || kind == ItemKind::Resource);
    }
    bool isNarrow() const { return !books.isEmpty() || position || !aspect.isEmpty(); }

    bool operator==(const ItemFilter &) const = default;
};

} // namespace lorewright
