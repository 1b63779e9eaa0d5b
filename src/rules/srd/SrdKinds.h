#pragma once

#include "rules/Rule.h"
#include "rules/srd/SrdRecord.h"

namespace lorewright {

// Each fills in the content, and where it has them the keywords and the section, from a record of its kind.
// The content is English, like the records.

void describeSpell(const SrdRecord &spell, Rule &rule);
void describeMonster(const SrdRecord &monster, Rule &rule);
void describeEquipment(const SrdRecord &item, Rule &rule);
void describeMagicItem(const SrdRecord &item, Rule &rule);
void describePoison(const SrdRecord &poison, Rule &rule);

} // namespace lorewright
