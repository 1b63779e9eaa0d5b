#include "lore/keys/KeyList.h"

#include "core/Unicode.h"

namespace lorewright {

namespace {

bool isSeparator(QChar c, KeySeparators separators)
{
    return c == u',' || (separators == KeySeparators::Typed && QStringView(u"，、\t\n\r").contains(c));
}

qsizetype closingSlash(QStringView item)
{
    for (qsizetype at = 1; at < item.size(); ++at) {
        if (item[at] == u'\\')
            ++at;
        else if (item[at] == u'/')
            return at;
    }
    return -1;
}

qsizetype nextSeparator(QStringView text, qsizetype from, KeySeparators separators)
{
    while (from < text.size() && !isSeparator(text[from], separators))
        ++from;
    return from;
}

/// The length of the item at the start of `rest`.
qsizetype itemLength(QStringView rest, KeySeparators separators)
{
    if (const qsizetype slash = rest.startsWith(u'/') ? closingSlash(rest) : -1; slash > 0) {
        const qsizetype end = nextSeparator(rest, slash, separators);
        const QStringView flags = unicode::trimmed(rest.first(end).sliced(slash)).sliced(1);
        if (std::ranges::all_of(flags, [](QChar c) { return QStringView(u"gimsuy").contains(c); }))
            return end;
    }
    return nextSeparator(rest, 0, separators);
}

} // namespace

QStringList splitKeys(QStringView list, KeySeparators separators)
{
    QStringList keys;
    for (list = unicode::trimmed(list); !list.isEmpty();) {
        const qsizetype length = itemLength(list, separators);
        if (const QStringView key = unicode::trimmed(list.first(length)); !key.isEmpty())
            keys.append(key.toString());
        list = unicode::trimmed(list.mid(length + 1));
    }
    if (separators == KeySeparators::Typed)
        keys.removeDuplicates();
    return keys;
}

bool endsInOpenRegex(QStringView typed)
{
    typed = unicode::trimmed(typed);
    return typed.startsWith(u'/') && closingSlash(typed) < 0;
}

QString joinKeys(const QStringList &keys)
{
    return keys.join(u", ");
}

std::optional<RegexLiteral> splitRegexLiteral(const QString &key)
{
    const qsizetype slash = key.startsWith(u'/') ? key.lastIndexOf(u'/') : 0;
    if (slash < 2)
        return std::nullopt;
    const QString flags = key.sliced(slash + 1);
    if (!std::ranges::all_of(flags, [](QChar c) { return QStringView(u"gimsuy").contains(c); }))
        return std::nullopt;
    return RegexLiteral{key.sliced(1, slash - 1), flags};
}

bool isRegexKey(const QString &key)
{
    return splitRegexLiteral(key).has_value();
}

QString regexEscaped(QStringView text)
{
    QString pattern;
    for (const QChar c : text) {
        if (QStringView(u"\\^$.*+?()[]{}|/").contains(c))
            pattern += u'\\';
        pattern += c;
    }
    return pattern;
}

} // namespace lorewright
