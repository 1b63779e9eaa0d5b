#pragma once

#include "core/Result.h"

#include <QByteArray>

#include <functional>
#include <span>

namespace lorewright {

/// Fills a buffer with the next unpacked bytes and returns how many there are: none at the end.
using UnpackedStream = std::function<Result<qsizetype>(std::span<char> buffer)>;

/// Reads a compressed stream, whatever size it claims to have. A large one is first only measured, and so
/// opened twice, so that refusing one past limits::fileBytes takes little memory.
Result<QByteArray> unpackWithinLimit(const std::function<Result<UnpackedStream>()> &open);

/// A zlib stream.
Result<QByteArray> inflated(QByteArrayView compressed);

} // namespace lorewright
