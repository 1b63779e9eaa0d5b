#pragma once

#include "core/Result.h"

/// Input past one of these is refused with a message that names the limit.
namespace lorewright::limits {

inline constexpr qint64 kibibyte = 1024;
inline constexpr qint64 mebibyte = 1024 * kibibyte;

inline constexpr qint64 fileBytes = 512 * mebibyte;
inline constexpr qint64 textBytes = 16 * mebibyte;
inline constexpr qint64 regexBytes = 16 * kibibyte;
/// For one block. The parser can take a hundred times that in memory.
inline constexpr qint64 yamlBytes = mebibyte;
/// For a file of a NovelRAG project.
inline constexpr qint64 yamlFileBytes = 64 * mebibyte;
inline constexpr int nesting = 200;
/// Each level of resources takes two of a file's nesting, and their properties need some too.
inline constexpr int resourceDepth = 80;
inline constexpr int entriesPerBook = 1'000'000;

Error textTooLong();
Error tooManyEntries();
Error unpacksTooLarge();

} // namespace lorewright::limits
