#pragma once

#include "core/Result.h"

#include <QByteArrayView>

namespace lorewright::json {

/// Refuses JSON with a text or a list of entries past the limits, in one pass that allocates nothing.
/// Parsing it to find that out would take several times its size in memory.
Result<> checkBounds(QByteArrayView text);

} // namespace lorewright::json
