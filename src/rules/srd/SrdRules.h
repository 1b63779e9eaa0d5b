#pragma once

#include "rules/Rule.h"

#include <QMap>

namespace lorewright {

/// The files of one edition of the 5e-database, by their names, such as "5e-SRD-Spells.json".
using SrdFiles = QMap<QString, QByteArray>;

/// Turns them into rules. An error names the file.
Result<RuleSet> readSrd(const SrdFiles &files, RuleSource::Kind edition);

} // namespace lorewright
