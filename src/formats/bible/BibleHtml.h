#pragma once

#include "bible/ElementLookUpTable.h"

namespace lorewright {

/// The bible, an aspect or a resource with all inside it, as one page that needs no other file and has no
/// secret property.
Result<QByteArray> bibleAsHtml(const ElementLookUpTable &table, const ResourceUri &scope,
                               const QString &title);

} // namespace lorewright
