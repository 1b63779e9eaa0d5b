#pragma once

#include <QFrame>

#include <functional>

namespace lorewright {

struct Notice {
    struct Choice {
        QString text;
        std::function<void()> run;
        bool closes = true;
    };

    QString text;
    QList<Choice> choices = {};
    bool dismissible = true;
};

/// A message inside the window, with buttons for the ways out. As a rule any of them closes it.
class Banner : public QFrame
{
    Q_OBJECT

public:
    enum class Look { Problem, Toast };

    Banner(const Notice &notice, Look look, QWidget *parent);

    const QString &text() const { return m_text; }
    void dismiss();

private:
    QString m_text;
};

} // namespace lorewright
