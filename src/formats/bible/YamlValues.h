#pragma once

#include "bible/PropertyValue.h"
#include "formats/text/YamlTree.h"

namespace lorewright::yaml {

/// The value of a node in YAML 1.1, as PyYAML reads it. What JSON has no form for stays text: a date,
/// infinity, and a number past 64 bits.
PropertyValue valueOf(const Node &node);

/// The members of a map, with those that `<<` merges into it. Of a repeated name the last counts.
QMap<QString, Node> membersOf(const Node &map);

/// The members whose names an earlier member of the same map has too, at any depth.
QList<Node> repeatedMembers(const Node &node);

} // namespace lorewright::yaml
