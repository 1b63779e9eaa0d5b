#include "ui/widgets/OptionalNumberEdit.h"

#include "core/Literals.h"

#include <QRegularExpressionValidator>

namespace lorewright {

namespace {

constexpr QStringView plain = uR"(-?[0-9]{0,15}([.,][0-9]*)?)";
/// Its last group may still be being typed.
constexpr QStringView grouped = uR"(-?[1-9][0-9]{0,2}(,[0-9]{3}){1,4}(,[0-9]{0,2}|\.[0-9]*)?)";

bool groupsWithCommas(const QLocale &locale)
{
    return locale.groupSeparator() == u",";
}

} // namespace

OptionalNumberEdit::OptionalNumberEdit(QWidget *parent)
    : QLineEdit(parent)
{
    const QString pattern = groupsWithCommas(locale()) ? u"%1|%2"_s.arg(plain, grouped) : plain.toString();
    setValidator(new QRegularExpressionValidator(QRegularExpression(pattern), this));
}

std::optional<double> OptionalNumberEdit::number() const
{
    static const QRegularExpression thousands(QRegularExpression::anchoredPattern(grouped));
    const bool isGrouped = groupsWithCommas(locale()) && thousands.match(text()).hasMatch();
    bool isNumber = false;
    const double value = text().replace(u',', isGrouped ? QString() : u"."_s).toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

void OptionalNumberEdit::setNumber(std::optional<double> value)
{
    if (value != number())
        setText(value ? QString::number(*value, 'f', QLocale::FloatingPointShortest) : QString());
}

} // namespace lorewright
