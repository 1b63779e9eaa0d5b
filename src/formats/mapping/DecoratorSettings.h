#pragma once

#include "formats/mapping/ItemReader.h"

namespace lorewright {

/// Sets the fields that the "@@name value" lines at the start of the entry's content stand for, as Character
/// Card V3 and Risu define them. The lines stay in the content.
void readDecorators(ItemReader &source);

} // namespace lorewright
