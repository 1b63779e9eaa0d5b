#include "core/Unicode.h"

#include <QStringDecoder>

#include <algorithm>

namespace lorewright::unicode {
namespace {

constexpr char16_t capitalSigma = 0x03A3;
constexpr char16_t finalSigma = 0x03C2;
constexpr char16_t dottedCapitalI = 0x0130;

qsizetype width(char32_t c)
{
    return QChar::requiresSurrogates(c) ? 2 : 1;
}

bool isCased(char32_t c)
{
    return QChar::isLower(c) || QChar::isUpper(c) || QChar::isTitleCase(c) || QChar::toUpper(c) != c
           || QChar::toLower(c) != c || c == 0x00AA || c == 0x00BA;
}

bool isCaseIgnorable(char32_t c)
{
    switch (QChar::category(c)) {
    case QChar::Mark_NonSpacing:
    case QChar::Mark_Enclosing:
    case QChar::Other_Format:
    case QChar::Letter_Modifier:
    case QChar::Symbol_Modifier:
        return true;
    default:
        // The punctuation that Unicode's word-break rules allow inside a word.
        constexpr std::u32string_view midWord = U"'.:\u00B7\u0387\u055F\u05F4\u2018\u2019\u2024\u2027"
                                                U"\uFE13\uFE52\uFE55\uFF07\uFF0E\uFF1A";
        return midWord.find(c) != std::u32string_view::npos;
    }
}

bool endsWord(QStringView text, qsizetype sigma)
{
    qsizetype before = sigma;
    while (isCaseIgnorable(codePointBefore(text, before)))
        before -= width(codePointBefore(text, before));
    qsizetype after = sigma + 1;
    while (isCaseIgnorable(codePointAt(text, after)))
        after += width(codePointAt(text, after));
    return isCased(codePointBefore(text, before)) && !isCased(codePointAt(text, after));
}

} // namespace

bool isSpace(char32_t c)
{
    return c == 0xFEFF || (c != 0x0085 && QChar::isSpace(c));
}

bool containsSpace(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return isSpace(c.unicode()); });
}

QStringView trimmed(QStringView text)
{
    while (!text.isEmpty() && isSpace(text.front().unicode()))
        text = text.sliced(1);
    while (!text.isEmpty() && isSpace(text.back().unicode()))
        text.chop(1);
    return text;
}

QString lowered(const QString &text)
{
    QString result = text;
    for (qsizetype at = text.indexOf(capitalSigma); at >= 0; at = text.indexOf(capitalSigma, at + 1)) {
        if (endsWord(text, at))
            result[at] = finalSigma;
    }
    return std::move(result).toLower();
}

qsizetype offsetBeforeLowering(QStringView text, qsizetype offset)
{
    qsizetype original = 0;
    for (qsizetype grown = 0; grown < offset && original < text.size(); ++original)
        grown += text[original] == dottedCapitalI ? 2 : 1;
    return original;
}

QString caseFolded(QStringView text)
{
    QString result = text.toString();
    QChar *units = result.data();
    for (qsizetype at = 0; at < result.size(); ++at) {
        const char16_t unit = units[at].unicode();
        if (unit < 0x80) {
            if (unit >= u'A' && unit <= u'Z')
                units[at] = char16_t(unit + (u'a' - u'A'));
        } else if (const char32_t c = QChar::toCaseFolded(codePointAt(text, at)); width(c) == 1) {
            units[at] = char16_t(c);
        } else {
            units[at] = QChar::highSurrogate(c);
            units[++at] = QChar::lowSurrogate(c);
        }
    }
    return result;
}

char32_t codePointAt(QStringView text, qsizetype offset)
{
    if (offset < 0 || offset >= text.size())
        return 0;
    if (text[offset].isHighSurrogate() && offset + 1 < text.size() && text[offset + 1].isLowSurrogate())
        return QChar::surrogateToUcs4(text[offset], text[offset + 1]);
    return text[offset].unicode();
}

char32_t codePointBefore(QStringView text, qsizetype offset)
{
    const char32_t pair = codePointAt(text, offset - 2);
    return width(pair) == 2 ? pair : codePointAt(text.first(offset), offset - 1);
}

qsizetype codePointCount(QStringView text)
{
    qsizetype count = 0;
    for (qsizetype at = 0; at < text.size(); at += width(codePointAt(text, at)))
        ++count;
    return count;
}

bool isUnspacedScript(char32_t c)
{
    switch (QChar::script(c)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul:
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
    case QChar::Script_Myanmar:
        return true;
    default:
        return c == 0x30FC; // The long-vowel mark is shared by both kana, so it has no script of its own.
    }
}

qsizetype utf8Size(QStringView text)
{
    qsizetype size = text.size();
    for (const QChar c : text)
        size += int(c.unicode() >= 0x80) + int(c.unicode() >= 0x800 && !c.isSurrogate());
    return size;
}

QString fromUtf8(QByteArrayView bytes)
{
    if (!bytes.startsWith("\xEF\xBB\xBF"))
        return QString::fromUtf8(bytes);
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom).decode(bytes);
}

QByteArray toUtf8(QStringView text)
{
    if (text.isValidUtf16())
        return text.toUtf8();
    QString repaired = text.toString();
    for (qsizetype at = 0; at < text.size(); at += width(codePointAt(text, at))) {
        if (QChar::isSurrogate(codePointAt(text, at)))
            repaired[at] = QChar::ReplacementCharacter;
    }
    return repaired.toUtf8();
}

QCollator naturalCollator()
{
    // The C locale would compare code points.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    return collator;
}

QString excerpt(QStringView text, qsizetype length)
{
    text = trimmed(text);
    qsizetype end = 0;
    while (end < text.size() && end < length && text[end] != u'\n' && text[end] != u'\r')
        end += width(codePointAt(text, end));
    return end == text.size() ? text.toString() : text.first(end).toString() + u'…';
}

} // namespace lorewright::unicode
