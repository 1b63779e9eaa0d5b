#include "formats/books/KeyStrings.h"

#include "core/Json.h"
#include "core/Unicode.h"
#include "lore/keys/KeyList.h"

namespace lorewright {

QStringList keysForString(const QStringList &keys, RegexKeys regexKeys)
{
    QStringList fitting;
    for (const QString &whole : keys) {
        const QString key = unicode::trimmed(whole).toString();
        if (splitKeys(key, KeySeparators::Comma) == QStringList{key} && !key.contains(u'\n')
            && (regexKeys == RegexKeys::Keep || !isRegexKey(key)))
            fitting.append(key);
    }
    return fitting;
}

Json keyString(const QStringList &keys, RegexKeys regexKeys, QStringView separator)
{
    return json::fromText(keysForString(keys, regexKeys).join(separator));
}

} // namespace lorewright
