#pragma once

#include <nlohmann/json_fwd.hpp>

namespace lorewright {

/// For files and stored rows only: inside the program, data has real types.
using Json = nlohmann::ordered_json;

} // namespace lorewright
