#include "services/BookNames.h"

#include "storage/Library.h"

namespace lorewright {

QString shownNameOf(const Library &library, BookId book, const QString &ifGone)
{
    const Result<StoredBook> stored = library.books().get(book);
    if (!stored)
        return ifGone;
    if (!stored->info.character.isValid())
        return stored->info.name;
    const Result<StoredCharacter> owner = library.characters().get(stored->info.character);
    return owner ? owner->texts.name : stored->info.name;
}

} // namespace lorewright
