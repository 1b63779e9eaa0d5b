#pragma once

#include <QString>

#include <array>
#include <optional>
#include <string>

namespace lorewright {

/// A stretch of a text, in UTF-16 code units.
struct Span {
    qsizetype start = 0;
    qsizetype length = 0;

    qsizetype end() const { return start + length; }
    bool operator==(const Span &) const = default;
};

/// What a regular expression takes for one character.
enum class CharacterUnit { CodePoint, CodeUnit };

/// A text with the other forms of it that keys are compared with, each made when it is first needed.
/// It belongs to one scan, and so to one thread.
class SearchText
{
public:
    explicit SearchText(QString text = {})
        : m_raw(std::move(text))
    {}

    const QString &raw() const { return m_raw; }
    const QString &lowered() const;
    const QString &caseFolded() const;

    /// The form that the index reads. If a key occurs in a text under any case rule, its indexed form
    /// occurs in the text's. It has the offsets of lowered().
    const QString &indexed() const;
    static QString indexedForm(const QString &text);

    /// UTF-8, for RE2. With CharacterUnit::CodeUnit each half of a surrogate pair is a character of its own.
    const std::string &bytes(CharacterUnit unit) const;
    /// The characters in reverse order, for matching backwards.
    const QString &reversed(CharacterUnit unit) const;

private:
    QString m_raw;
    mutable std::optional<QString> m_lowered;
    mutable std::optional<QString> m_caseFolded;
    mutable std::optional<QString> m_indexed;
    mutable std::array<std::optional<std::string>, 2> m_bytes;
    mutable std::array<std::optional<QString>, 2> m_reversed;
};

/// The outcome of looking for a key.
struct Search {
    std::optional<Span> found;
    bool gaveUp = false; ///< A regular expression used up its budget before it knew.
};

} // namespace lorewright
