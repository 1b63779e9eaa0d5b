#include "chat/ChatLine.h"

#include "lore/scan/Macros.h"

namespace lorewright {

Message ChatLine::expanded(const Macros &macros) const
{
    Message shown = message;
    if (model.isEmpty())
        shown.text = macros.expand(shown.text);
    return shown;
}

} // namespace lorewright
