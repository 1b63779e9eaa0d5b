#include "storage/TextQuery.h"

#include "core/Json.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "storage/TextIndex.h"

namespace lorewright {

TextQuery TextQuery::of(const QString &typed)
{
    QStringList phrases;
    QStringList substrings;
    for (const QString &word :
         QString(typed).replace(u'\0', u' ').simplified().split(u' ', Qt::SkipEmptyParts)) {
        const std::u32string characters = word.toStdU32String();
        if (std::ranges::any_of(characters, unicode::isUnspacedScript)
            || std::ranges::none_of(characters, [](char32_t c) { return QChar::isLetterOrNumber(c); }))
            substrings.append(word);
        else
            phrases.append(TextIndex::phrase(word) + u'*');
    }
    return {phrases.join(u' '), unicode::fromUtf8(json::compact(json::fromTextList(substrings))),
            phrases.isEmpty() && substrings.isEmpty()};
}

} // namespace lorewright
