#pragma once

#include "analysis/lint/Lint.h"
#include "formats/Report.h"

namespace lorewright {

/// The faults that only a file can have, since importing repairs them. `report` is from reading it.
QList<Finding> findingsOfImport(const Book &book, const Report &report);

/// What an export with this report loses or changes.
QList<Finding> findingsOfExport(const Book &book, const Report &report);

} // namespace lorewright
