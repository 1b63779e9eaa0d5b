#pragma once

#include "core/JsonFwd.h"
#include "core/ObjectReader.h"
#include "lore/Story.h"

namespace lorewright::story_json {

Json write(const StoryState &story);
Json write(const QList<Condition> &conditions);
Json write(const QList<StageContent> &stages);
Json write(const Range &range);

/// From the member "story", if `owner` has it.
void read(ObjectReader &owner, StoryState &into);
// False for a value of any other shape, which a file then keeps as it came.
bool read(const Json &value, QList<Condition> &into);
bool read(const Json &value, QList<StageContent> &into);
bool read(const Json &value, Range &into);

} // namespace lorewright::story_json
