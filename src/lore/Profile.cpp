#include "lore/Profile.h"

#include "core/Literals.h"
#include "core/Unicode.h"

#include <QCoreApplication>

namespace lorewright {

QString profileId(Profile profile)
{
    return profile == Profile::SillyTavern ? u"sillytavern"_s : u"classic"_s;
}

std::optional<Profile> profileFromId(QStringView id)
{
    for (const Profile profile : {Profile::SillyTavern, Profile::Classic}) {
        if (id == profileId(profile))
            return profile;
    }
    return std::nullopt;
}

TextSize TextSize::of(QStringView text)
{
    return {unicode::utf8Size(text), unicode::codePointCount(text)};
}

qint64 estimateTokens(Profile profile, TextSize size)
{
    if (profile == Profile::SillyTavern)
        return sillyTavernTokens(size.bytes);
    return std::max<qint64>(1, size.codePoints / 4);
}

QString describeTokenEstimate(Profile profile)
{
    if (profile == Profile::SillyTavern) {
        return QCoreApplication::translate(
            "lorewright::Profile", "Tokens are SillyTavern’s estimate: one for every 3.35 bytes of text.");
    }
    return QCoreApplication::translate("lorewright::Profile",
                                       "Tokens are the classic estimate: one for every four characters.");
}

} // namespace lorewright
