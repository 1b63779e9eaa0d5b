#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"

namespace lorewright {
class Proposing;
}

namespace lorewright::mcp_resources {

// The bible and the open books as MCP's resources. Each gives the result of its method.

Json templates();
Result<Json> list(const Proposing &proposing, const Json &cursor);
Result<Json> read(const Proposing &proposing, const QString &uri);

} // namespace lorewright::mcp_resources
