#pragma once

#include <QKeyEvent>
#include <QSpinBox>

namespace lorewright {

/// A spin box in which a typed digit replaces a word such as "Off". QSpinBox would ignore it.
class CountBox : public QSpinBox
{
    Q_OBJECT

public:
    using QSpinBox::QSpinBox;

    /// Puts "message" or "messages" after the number.
    void countMessages()
    {
        const auto label = [this](int count) { setSuffix(tr(" message(s)", nullptr, count)); };
        connect(this, &QSpinBox::valueChanged, this, label);
        label(value());
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (!event->text().isEmpty() && event->text().front().isDigit() && text() == specialValueText())
            clear();
        QSpinBox::keyPressEvent(event);
    }
};

} // namespace lorewright
