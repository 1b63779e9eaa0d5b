#pragma once

#include "ui/shell/Workspace.h"

namespace lorewright {

/// Applies fixes to a book as one step, or to the test bench's settings, and offers to take that back.
void applyFixes(Workspace &workspace, QObject *context, const QString &label, BookId book,
                const QList<Fix> &fixes);

} // namespace lorewright
