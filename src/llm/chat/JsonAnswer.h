#pragma once

#include "core/Result.h"

namespace lorewright {

/// The first JSON value in what a model wrote, if it follows the schema. The error is in English, since the
/// model is told it too.
Result<QByteArray> checkedJsonIn(const QString &text, const QByteArray &schema);

} // namespace lorewright
