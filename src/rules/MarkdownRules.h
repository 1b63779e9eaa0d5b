#pragma once

#include "rules/Rule.h"

namespace lorewright {

/// Reads rules from Markdown in which "## " starts a rule, whose first line may be "Keywords: " and a list.
/// "# " names the category. If it names none, it is the pack's name at the top of the file, and later a
/// section.
Result<RuleSet> readMarkdownRules(const QString &markdown, const RuleSource &source);

/// The rules that come with Lorewright.
Result<RuleSet> quickReference();
/// Differs between releases whose quick references do.
QByteArray quickReferenceVersion();

} // namespace lorewright
