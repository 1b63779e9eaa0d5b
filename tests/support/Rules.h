#pragma once

#include "services/rules/RuleEditing.h"
#include "support/Fixtures.h"

namespace lorewright::test {

Rule ownRule(RuleCategory category, const QString &title, const QString &content, const QString &pack = {});

/// A few made-up records in the shapes of the 5e-database.
QString madeUpSrd();
/// The real one; see LW_NEEDS_SHARED_DATA.
QString realSrd();

/// The titles of the rules that count.
QStringList ruleTitles(const Library &library);

} // namespace lorewright::test
