#include "lore/Story.h"

#include "core/Literals.h"
#include "core/Unicode.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Story)
};

} // namespace

bool isSameName(QStringView a, QStringView b)
{
    return a.trimmed().compare(b.trimmed(), Qt::CaseInsensitive) == 0;
}

std::optional<double> storyNumber(QStringView text)
{
    bool isNumber = false;
    const double number = text.trimmed().toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString storyNumberText(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

std::optional<QString> StoryState::valueOf(const QString &variable) const
{
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        if (isSameName(name, variable) && !value.trimmed().isEmpty())
            return value.trimmed();
    }
    return std::nullopt;
}

void StoryState::set(const QString &variable, const QString &value)
{
    variables.removeIf([&](auto known) { return isSameName(known.key(), variable); });
    if (!variable.trimmed().isEmpty() && !value.trimmed().isEmpty())
        variables.insert(variable.trimmed(), value.trimmed());
}

QString StoryState::summary() const
{
    QStringList parts;
    if (!stage.trimmed().isEmpty())
        parts.append(Text::tr("stage “%1”").arg(unicode::excerpt(stage.trimmed())));
    if (time)
        parts.append(Text::tr("time %1").arg(storyNumberText(*time)));
    for (const auto &[name, value] : variables.asKeyValueRange())
        parts.append(u"%1 = %2"_s.arg(unicode::excerpt(name), unicode::excerpt(value)));
    return parts.join(u", ");
}

QStringList Condition::comparisonLabels()
{
    return {Text::tr("is"),         Text::tr("is not"),   Text::tr("is below"),
            Text::tr("is at most"), Text::tr("is above"), Text::tr("is at least"),
            Text::tr("contains"),   Text::tr("is set"),   Text::tr("is not set")};
}

bool Condition::holdsIn(const StoryState &story) const
{
    if (variable.trimmed().isEmpty())
        return true;
    const std::optional<QString> actual = story.valueOf(variable);
    const QString text = actual.value_or(QString());
    const std::optional<double> left = storyNumber(text);
    const std::optional<double> right = storyNumber(value);
    const std::partial_ordering order = left && right ? *left <=> *right : std::partial_ordering::unordered;
    const bool isEqual = std::is_eq(order) || isSameName(text, value);
    switch (comparison) {
    case Comparison::Is:
        return isEqual;
    case Comparison::IsNot:
        return !isEqual;
    case Comparison::Below:
        return std::is_lt(order);
    case Comparison::AtMost:
        return std::is_lteq(order);
    case Comparison::Above:
        return std::is_gt(order);
    case Comparison::AtLeast:
        return std::is_gteq(order);
    case Comparison::Contains:
        return actual && text.contains(value.trimmed(), Qt::CaseInsensitive);
    case Comparison::IsSet:
        return actual.has_value();
    case Comparison::IsNotSet:
        break;
    }
    return !actual;
}

QString Condition::describe() const
{
    return u"%1 %2 %3"_s
        .arg(variable.trimmed(), comparisonLabels().value(int(comparison)),
             needsValue() ? value.trimmed() : QString())
        .trimmed();
}

QString Range::describe() const
{
    if (from && to)
        return Text::tr("from %1 to %2").arg(storyNumberText(*from), storyNumberText(*to));
    if (from)
        return Text::tr("from %1 on").arg(storyNumberText(*from));
    return to ? Text::tr("up to %1").arg(storyNumberText(*to)) : Text::tr("always");
}

} // namespace lorewright
