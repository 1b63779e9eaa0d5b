#pragma once

#include "core/Id.h"
#include "core/Result.h"

namespace lorewright {

class Library;

/// Adds the sample book, and its bible if the library has none. If the test bench is empty, it gets a chat
/// that shows the book at work.
Result<BookId> addSampleWorld(Library &library);

} // namespace lorewright
