#pragma once

#include "storage/ResourceStore.h"
#include "ui/widgets/GraphView.h"

namespace lorewright {

/// What relates to a resource on the left, and what it relates to on the right. What it is in, and what is in
/// it, hang on dashed arrows.
Result<QList<GraphView::Node>> graphAround(const ResourceStore &resources, const DirectiveElement &centre);

} // namespace lorewright
