#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"

#include <optional>

namespace lorewright {

/// A kind of file, known by its content. Lorewright recognises more kinds than it can read.
struct FileKind {
    QString id;
    QString description; ///< Such as "a NovelAI lorebook".
};

/// The kinds that are not one JSON document.
std::optional<FileKind> recogniseBytes(const QByteArray &bytes);
Result<FileKind> recogniseJson(const Json &document);

} // namespace lorewright
