#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"

#include <optional>

namespace lorewright {

/// A kind of file, known by its content.
struct FileKind {
    QString id;
    QString description; ///< Such as "a NovelAI lorebook".
};

/// Images, archives and chat logs.
std::optional<FileKind> recogniseBytes(const QByteArray &bytes);
Result<FileKind> recogniseJson(const Json &document);

} // namespace lorewright
