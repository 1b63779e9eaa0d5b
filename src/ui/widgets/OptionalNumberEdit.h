#pragma once

#include <QLineEdit>

#include <optional>

namespace lorewright {

/// A number that may be left out. It takes a point or a comma before the fraction, but reads
/// "1,200" as a whole number in locales that write it so.
class OptionalNumberEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit OptionalNumberEdit(QWidget *parent = nullptr);

    std::optional<double> number() const;
    /// Leaves what is being typed alone if that means the same.
    void setNumber(std::optional<double> value);
};

} // namespace lorewright
