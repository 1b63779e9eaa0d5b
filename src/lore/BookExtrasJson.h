#pragma once

#include "core/JsonFwd.h"
#include "lore/BookExtras.h"

namespace lorewright {

// The JSON form of a book's extras, which the library and the file formats share.

/// An object with a member for each part that is in use.
Json writeBookExtras(const BookExtras &extras);

/// Reads the parts that `object` has, and removes them from it. One that cannot be read stays there.
BookExtras takeBookExtras(Json &object);
BookExtras readBookExtras(Json object);

} // namespace lorewright
