#pragma once

#include "rules/Rule.h"

namespace lorewright {

/// Splits a section of the rules at every heading. A piece keeps the headings above it as its section. One
/// that starts with a table stays with the piece before it, since its heading is only the table's.
QList<Rule> splitSection(const QString &markdown, const QString &name, RuleCategory category);
/// Keeps each part within the size that a model can be given three of.
QList<Rule> cutAtParagraphs(const Rule &whole);

} // namespace lorewright
