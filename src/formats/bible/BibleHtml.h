#pragma once

#include "bible/ElementLookUpTable.h"

namespace lorewright {

struct PageOptions {
    ResourceUri scope;
    QString title;
    QStringList omittedAspects = {}; ///< The relations into them are left out too.
    bool hasRelations = true;
};

/// The bible, an aspect or a resource with all inside it, as one page that needs no other file and has no
/// secret property.
Result<QByteArray> bibleAsHtml(const ElementLookUpTable &table, const PageOptions &options);

} // namespace lorewright
