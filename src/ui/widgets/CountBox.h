#pragma once

#include <QKeyEvent>
#include <QSpinBox>

namespace lorewright {

/// A spin box whose word for its minimum, such as "Off", gives way to a typed digit and comes back when the
/// box is emptied. QSpinBox would ignore both.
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
    QValidator::State validate(QString &text, int &position) const override
    {
        return meansMinimum(text) ? QValidator::Acceptable : QSpinBox::validate(text, position);
    }

    int valueFromText(const QString &text) const override
    {
        return meansMinimum(text) ? minimum() : QSpinBox::valueFromText(text);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (!event->text().isEmpty() && event->text().front().isDigit() && text() == specialValueText())
            clear();
        QSpinBox::keyPressEvent(event);
    }

private:
    bool meansMinimum(const QString &text) const
    {
        return !specialValueText().isEmpty() && (text.isEmpty() || text == suffix());
    }
};

} // namespace lorewright
