#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

class ZipArchive;

/// The first character of a Backyard AI archive, as a card with its lore items for a book.
Result<Unpacked> unpackByaf(const ZipArchive &archive);

} // namespace lorewright
