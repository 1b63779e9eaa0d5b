#pragma once

#include <QComboBox>
#include <QSpinBox>

#include <optional>

namespace lorewright {

// A spin box's minimum stands for "not set", and shows as its special value text.

inline std::optional<int> optionalOf(const QSpinBox *box)
{
    return box->value() == box->minimum() ? std::nullopt : std::optional(box->value());
}

inline void setOptional(QSpinBox *box, std::optional<int> value)
{
    // Setting the same value again would disturb what is being typed.
    if (const int shown = value.value_or(box->minimum()); shown != box->value())
        box->setValue(shown);
}

// A combo box has three items: not set, yes and no.

inline std::optional<bool> optionalOf(const QComboBox *box)
{
    return box->currentIndex() <= 0 ? std::nullopt : std::optional(box->currentIndex() == 1);
}

inline void setOptional(QComboBox *box, std::optional<bool> value)
{
    box->setCurrentIndex(value ? 2 - int(*value) : 0);
}

} // namespace lorewright
