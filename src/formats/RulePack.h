#pragma once

#include "core/JsonFwd.h"
#include "rules/Rule.h"

namespace lorewright {

/// Reads a pack of the user's own rules: JSON as writeRulePack() or a search gives it, or Markdown as
/// readMarkdownRules() takes it. A pack that has no name gets `name`. Ids come out unique.
Result<RuleSet> readRulePack(const QByteArray &bytes, const QString &name);
QByteArray writeRulePack(const RuleSet &pack);
/// Whether the file starts as writeRulePack() writes one.
bool isRulePack(const QString &path);
bool isRulePackJson(const Json &document);

Json ruleToJson(const Rule &rule);

} // namespace lorewright
