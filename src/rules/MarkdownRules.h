#pragma once

#include "rules/Rule.h"

namespace lorewright {

/// Reads rules from Markdown in which "# " names a category and "## " starts a rule. A rule's first line may
/// be "Keywords: " and a list.
Result<QList<Rule>> readMarkdownRules(const QString &markdown, const RuleSource &source);

/// The rules that come with Lorewright.
Result<RuleSet> quickReference();
/// Differs between releases whose quick references do.
QByteArray quickReferenceVersion();

} // namespace lorewright
