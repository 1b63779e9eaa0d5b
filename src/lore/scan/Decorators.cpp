#include "lore/scan/Decorators.h"

#include <QStringTokenizer>

namespace lorewright {

Decorators Decorators::of(QStringView content)
{
    Decorators found;
    if (!content.startsWith(u"@@"))
        return found;

    bool wantsFallback = false;
    qsizetype offset = 0;
    for (QStringView line : content.tokenize(u'\n')) {
        if (!line.startsWith(u"@@")) {
            found.contentStart = offset;
            break;
        }
        offset += line.size() + 1;
        if (line.startsWith(u"@@@")) {
            if (!wantsFallback)
                continue;
            line = line.sliced(1);
        }
        wantsFallback = !line.startsWith(u"@@activate") && !line.startsWith(u"@@dont_activate");
        found.activate |= line == u"@@activate";
        found.dontActivate |= line == u"@@dont_activate";
    }
    return found;
}

} // namespace lorewright
