#include "ui/widgets/OptionalNumberEdit.h"

#include "core/Literals.h"

#include <QRegularExpressionValidator>

namespace lorewright {

OptionalNumberEdit::OptionalNumberEdit(QWidget *parent)
    : QLineEdit(parent)
{
    setValidator(
        new QRegularExpressionValidator(QRegularExpression(uR"(-?[0-9]{0,15}([.,][0-9]*)?)"_s), this));
}

std::optional<double> OptionalNumberEdit::number() const
{
    bool isNumber = false;
    const double value = text().replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

void OptionalNumberEdit::setNumber(std::optional<double> value)
{
    if (value != number())
        setText(value ? QString::number(*value, 'f', QLocale::FloatingPointShortest) : QString());
}

} // namespace lorewright
