#include "formats/books/NovelAiKeys.h"

#include "core/Unicode.h"
#include "formats/books/CardEntryMapping.h"
#include "lore/keys/KeyList.h"

#include <QRegularExpression>

namespace lorewright::novelai_keys {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::NovelAiKeys)
};

constexpr QStringView conjunction = u" & ";
constexpr QStringView lookahead = uR"((?=[\s\S]*)";
constexpr qsizetype mostPairs = 1000;

QStringList partsOf(const QString &key)
{
    if (isRegexKey(key) || !key.contains(conjunction))
        return {key};
    QStringList parts;
    for (const QStringView part : QStringView(key).split(conjunction)) {
        if (const QStringView trimmed = unicode::trimmed(part); !trimmed.isEmpty())
            parts.append(trimmed.toString());
    }
    return parts.size() > 1 ? parts : QStringList{key};
}

QString asWord(const QString &text)
{
    const auto boundaryAt = [](QChar c) {
        return c.unicode() < 0x80 && c.isLetterOrNumber() ? u"\\b"_s : QString();
    };
    return boundaryAt(text.front()) + regexEscaped(text) + boundaryAt(text.back());
}

QString regexForAll(const QStringList &parts)
{
    QString key = u"/^"_s;
    for (const QString &part : parts)
        key += lookahead.toString() + asWord(part) + u')';
    return key + u"/i"_s;
}

/// The "a & b" that regexForAll() made this key of, if it did.
std::optional<QString> conjunctionIn(const QString &key)
{
    if (!key.startsWith(u"/^"_s + lookahead.toString()) || !key.endsWith(u")/i"))
        return std::nullopt;
    static const QRegularExpression escape(uR"(\\b|\\(.))"_s);
    QStringList parts;
    for (const QStringView piece : QStringView(key).sliced(2).chopped(2).split(lookahead, Qt::SkipEmptyParts))
        parts.append(piece.chopped(1).toString().replace(escape, u"\\1"_s));
    const QString joined = parts.join(conjunction);
    const QStringList back = partsOf(joined);
    return back.size() > 1 && regexForAll(back) == key ? std::optional(joined) : std::nullopt;
}

bool canBePart(const QString &key)
{
    return !isRegexKey(key) && !(u' ' + key + u' ').contains(conjunction);
}

QString alone(const QString &key, bool caseSensitive)
{
    if (auto literal = splitRegexLiteral(key))
        return conjunctionIn(key).value_or(
            u"/%1/%2"_s.arg(literal->pattern, literal->flags.remove(u'g').remove(u'y')));
    if (caseSensitive)
        return u'/' + regexEscaped(key) + u'/';
    return key.contains(conjunction) ? u'/' + asWord(key) + u"/i"_s : key;
}

QStringList trimmedKeys(const QStringList &keys)
{
    QStringList trimmed;
    for (const QString &key : keys) {
        if (const QStringView text = unicode::trimmed(key); !text.isEmpty())
            trimmed.append(text.toString());
    }
    return trimmed;
}

/// The keys with the secondary keys worked in, if "&" can say that.
std::optional<QStringList> withSecondaryKeys(const Entry &entry, const QStringList &keys)
{
    const QStringList secondary = trimmedKeys(entry.secondaryKeys.value());
    const bool needsAll = entry.secondaryLogic == SecondaryLogic::AndAll;
    const bool needsAny = entry.secondaryLogic == SecondaryLogic::AndAny;
    if (!entry.selective.value() || keys.isEmpty() || secondary.isEmpty() || !(needsAll || needsAny)
        || keys.size() * secondary.size() > mostPairs || !std::ranges::all_of(keys + secondary, canBePart))
        return std::nullopt;
    QStringList joined;
    for (const QString &key : keys) {
        for (const QString &rest : needsAll ? QStringList{secondary.join(conjunction)} : secondary)
            joined.append(QStringList{key, rest}.join(conjunction));
    }
    return joined;
}

} // namespace

void read(Entry &entry)
{
    QStringList keys = entry.keys.value();
    for (QString &key : keys) {
        const QStringList parts = partsOf(key);
        if (parts.size() == 1)
            continue;
        key = keys.size() == 1 ? parts.first() : regexForAll(parts);
        if (keys.size() == 1) {
            entry.secondaryKeys = parts.mid(1);
            entry.secondaryLogic = SecondaryLogic::AndAll;
        }
    }
    entry.keys = keys;
}

QStringList write(const Entry &entry, ItemWriter &target)
{
    QStringList keys = trimmedKeys(entry.keys.value());
    if (auto joined = withSecondaryKeys(entry, keys)) {
        if (keys.size() > 1 || entry.secondaryLogic != SecondaryLogic::AndAll)
            target.note(Text::tr("Its secondary keys are joined to its keys with “&”."),
                        {u"key"_s, u"keysecondary"_s, u"selectiveLogic"_s});
        return *joined;
    }
    const bool caseSensitive = entry.caseSensitive.value() && !std::ranges::all_of(keys, isRegexKey);
    if (caseSensitive)
        target.note(
            Text::tr("To match case, its keys become regular expressions, which also match inside words."),
            {u"key"_s, u"caseSensitive"_s});
    for (QString &key : keys)
        key = alone(key, caseSensitive);
    return keys;
}

} // namespace lorewright::novelai_keys
