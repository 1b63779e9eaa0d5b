#pragma once

#include "lore/Profile.h"
#include "lore/regex/Pattern.h"

#include <QHashFunctions>

namespace lorewright {

/// SillyTavern joins the parts of its scan text with a line break and this character.
inline constexpr char16_t partMarker = u'\x01';

/// What tells two keys apart for compiling.
struct KeySpec {
    enum class Variant : std::uint8_t {
        Usual,
        CaseSensitiveRegex, ///< Only under `classic`, whose regex keys obey the entry's setting.
        Unexpanded,         ///< It holds macros, and cannot be compiled before it is known who is chatting.
    };

    QString text;
    Variant variant = Variant::Usual;

    bool operator==(const KeySpec &) const = default;
    friend size_t qHash(const KeySpec &spec, size_t seed = 0)
    {
        return qHashMulti(seed, spec.text, int(spec.variant));
    }
};

/// How an entry compares its plain keys. `classic` always has its own rule for words.
struct MatchOptions {
    bool caseSensitive = false;
    bool wholeWords = true;
    Patience patience = Patience::Full;
};

/// One key, compiled for a profile. Immutable, so threads can share it.
class Key
{
public:
    /// Takes the text exactly as given: trimming and macros are the caller's business.
    Key(const KeySpec &spec, Profile profile);
    /// A key that matches no text.
    static Key never();

    const QString &text() const { return m_text; }
    bool isRegex() const { return m_pattern != nullptr; }
    /// Why a key that is written like a regular expression does not work as one; otherwise empty.
    const QString &fault() const { return m_fault; }

    /// Whether a match could cross from one part of a scan text into the next.
    bool needsWholeText() const { return isRegex() || m_text.isEmpty() || m_text.contains(partMarker); }

    /// Strings in SearchText::indexed() form, of which every match holds at least one within one part.
    /// Empty if the key can match nothing, and nullopt if nothing is known of its matches.
    std::optional<QStringList> requiredText() const;

    /// The first match that starts at or after `from`. Offsets are those of SearchText::raw().
    Search find(const SearchText &text, MatchOptions options, qsizetype from = 0) const;
    /// A pattern that tells its groups, which the one for scans need not. Null if it is no regex.
    std::shared_ptr<const Pattern> capturingPattern() const;

private:
    Key() = default;
    void compileRegex(const KeySpec &spec);
    std::optional<Span> findSillyTavern(const SearchText &text, MatchOptions options, qsizetype from) const;
    std::optional<Span> findClassic(const SearchText &text, MatchOptions options, qsizetype from) const;

    QString m_text;
    QString m_caseless;
    QString m_fault;
    std::shared_ptr<const Pattern> m_pattern;
    Profile m_profile = Profile::SillyTavern;
    bool m_never = false;
};

} // namespace lorewright
