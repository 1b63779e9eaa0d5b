#pragma once

#include <QDoubleSpinBox>

namespace lorewright {

/// A spin box for numbers that are usually whole: it shows decimals only when there are some.
class NumberBox : public QDoubleSpinBox
{
    Q_OBJECT

public:
    using QDoubleSpinBox::QDoubleSpinBox;

    QString textFromValue(double value) const override
    {
        QLocale ungrouped = locale();
        ungrouped.setNumberOptions(QLocale::OmitGroupSeparator);
        return ungrouped.toString(value, 'f', QLocale::FloatingPointShortest);
    }
};

} // namespace lorewright
