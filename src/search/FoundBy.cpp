#include "search/FoundBy.h"

#include "core/Literals.h"

#include <QCoreApplication>
#include <QLocale>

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
    return QLocale().createSeparatedList(
        pick(*this, {Text::tr("name"), Text::tr("words"), Text::tr("spelling"), Text::tr("meaning")}));
}

} // namespace lorewright
