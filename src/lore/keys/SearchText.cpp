#include "lore/keys/SearchText.h"

#include "core/Unicode.h"

#include <algorithm>

namespace lorewright {

namespace {

template<class T, class Make>
const T &cached(std::optional<T> &slot, Make make)
{
    if (!slot)
        slot = make();
    return *slot;
}

std::string encodeCodeUnits(QStringView text)
{
    std::string bytes;
    bytes.reserve(size_t(text.size()));
    for (const QChar c : text) {
        const char16_t unit = c.unicode();
        if (unit < 0x80) {
            bytes += char(unit);
            continue;
        }
        if (unit < 0x800) {
            bytes += char(0xC0 | (unit >> 6));
        } else {
            bytes += char(0xE0 | (unit >> 12));
            bytes += char(0x80 | ((unit >> 6) & 0x3F));
        }
        bytes += char(0x80 | (unit & 0x3F));
    }
    return bytes;
}

} // namespace

const QString &SearchText::lowered() const
{
    return cached(m_lowered, [this] { return unicode::lowered(m_raw); });
}

const QString &SearchText::caseFolded() const
{
    return cached(m_caseFolded, [this] { return unicode::caseFolded(m_raw); });
}

const QString &SearchText::indexed() const
{
    return cached(m_indexed, [this] { return unicode::caseFolded(lowered()); });
}

QString SearchText::indexedForm(const QString &text)
{
    return SearchText(text).indexed();
}

const std::string &SearchText::bytes(CharacterUnit unit) const
{
    return cached(m_bytes[size_t(unit)], [&] {
        return unit == CharacterUnit::CodeUnit ? encodeCodeUnits(m_raw)
                                               : unicode::toUtf8(m_raw).toStdString();
    });
}

const QString &SearchText::reversed(CharacterUnit unit) const
{
    return cached(m_reversed[size_t(unit)], [&] {
        QString text = m_raw;
        std::ranges::reverse(text);
        for (qsizetype at = 1; unit == CharacterUnit::CodePoint && at < text.size(); ++at) {
            if (text.at(at - 1).isLowSurrogate() && text.at(at).isHighSurrogate()) {
                std::swap(text[at - 1], text[at]);
                ++at;
            }
        }
        return text;
    });
}

} // namespace lorewright
