#include "search/FoundBy.h"

#include "core/Literals.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::FoundBy)
};

QStringList pick(const FoundBy &found, const std::array<QString, 4> &wordings)
{
    const bool isByName = found.name != FoundBy::Name::Other;
    const std::array applies = {isByName && !found.spelling, found.words && !isByName && !found.spelling,
                                found.spelling, found.likeness.has_value()};
    QStringList picked;
    for (size_t way = 0; way < applies.size(); ++way) {
        if (applies[way])
            picked.append(wordings[way]);
    }
    return picked;
}

} // namespace

QStringList FoundBy::ids() const
{
    return pick(*this, {u"name"_s, u"words"_s, u"spelling"_s, u"meaning"_s});
}

QString FoundBy::label() const
{
    const QStringList ways =
        pick(*this, {Text::tr("name"), Text::tr("words"), Text::tr("spelling"), Text::tr("meaning")});
    return ways.size() > 1 ? Text::tr("%1 and %2").arg(ways[0], ways[1]) : ways.value(0);
}

} // namespace lorewright
