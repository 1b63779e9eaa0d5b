#pragma once

#include "core/Json.h"
#include "formats/BookFormat.h"

/// The JSON of a character card, whatever it travels in.

namespace lorewright::card_json {

enum class Version { V2, V3 };

/// The book has a card. If the card has no book, it is empty and ImportedBook::missingBook says so.
Result<ImportedBook> read(const Json &document, const Progress &progress);

/// The book's card with the book in it and all else as it came. A book without a card gets a new one.
Json write(const Book &book, Report &report);

/// The same card under the name of that version, with the members that it requires.
Json asVersion(Json card, Version version);

} // namespace lorewright::card_json
