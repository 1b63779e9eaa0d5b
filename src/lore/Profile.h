#pragma once

#include <QString>

#include <optional>

namespace lorewright {

/// A set of rules for choosing and placing entries; see docs/activation.md.
enum class Profile { SillyTavern, Classic };

/// The name in files and on the command line.
QString profileId(Profile profile);
std::optional<Profile> profileFromId(QStringView id);

/// The measures of a text from which both profiles estimate its tokens.
struct TextSize {
    qint64 bytes = 0;
    qint64 codePoints = 0;

    static TextSize of(QStringView text);
    bool operator==(const TextSize &) const = default;
};

/// SillyTavern's estimate: UTF-8 bytes / 3.35, rounded up.
constexpr qint64 sillyTavernTokens(qint64 bytes)
{
    return (20 * bytes + 66) / 67;
}

qint64 estimateTokens(Profile profile, TextSize size);
/// Says in a sentence how estimateTokens() counts.
QString describeTokenEstimate(Profile profile);

} // namespace lorewright
