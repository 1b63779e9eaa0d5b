#pragma once

#include "bible/Element.h"

namespace lorewright {

/// An aspect's name is also its id, so it is shown as a heading.
inline QString shownName(const ResourceUri &uri, const QString &name)
{
    return uri.isAspect() ? captionOf(name) : name;
}

} // namespace lorewright
