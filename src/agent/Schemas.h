#pragma once

#include "core/Json.h"

namespace lorewright::schema {

// Builds JSON Schemas.

using Members = std::vector<std::pair<std::string, Json>>;

Json text(const char *description = nullptr);
Json integer(const char *description = nullptr);
Json boolean(const char *description = nullptr);
Json choice(const QStringList &values);
/// Small models go on for ever in a list that has no `most`.
Json list(const Json &item, int most = 0);
Json object(const Members &required, const Members &optional = {});
/// As servers that enforce a schema want it: every member is required, and one that was optional can be null.
Json strict(Json schema);

} // namespace lorewright::schema
