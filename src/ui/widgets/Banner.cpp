#include "ui/widgets/Banner.h"

#include "core/Literals.h"
#include "ui/widgets/Icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace lorewright {

Banner::Banner(const Notice &notice, Look look, QWidget *parent)
    : QFrame(parent)
    , m_text(notice.text)
{
    const bool problem = look == Look::Problem;
    setProperty("look", problem ? u"problem"_s : u"toast"_s);
    setAccessibleName(notice.text);
    auto *layout = new QHBoxLayout(this);
    // A toast of one line is no taller than the status bar, on which it lies.
    const int margin = problem ? 6 : 0;
    layout->setContentsMargins(10, margin, 8, margin);
    layout->setSpacing(8);

    // A button, because a label would keep its icon's tint when the theme changes.
    auto *icon = new QToolButton(this);
    icon->setIcon(problem ? themedIcon("warning"_L1, Color::Warning)
                          : themedIcon("activated"_L1, Color::Success));
    icon->setAttribute(Qt::WA_TransparentForMouseEvents);
    icon->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(icon);

    auto *label = new QLabel(this);
    label->setTextFormat(Qt::PlainText);
    label->setText(notice.text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(label, 1);

    const auto addButton = [&](const Notice::Choice &choice) {
        auto *button = new QToolButton(this);
        button->setText(choice.text);
        button->setProperty("look", u"link"_s);
        connect(button, &QToolButton::clicked, this, [this, choice] {
            if (choice.closes)
                dismiss();
            if (choice.run)
                choice.run();
        });
        layout->addWidget(button);
        return button;
    };
    for (const Notice::Choice &choice : notice.choices)
        addButton(choice);
    if (notice.dismissible)
        addButton({tr("Close"), {}})->setIcon(themedIcon("close"_L1, Color::Secondary));
}

void Banner::dismiss()
{
    hide();
    deleteLater();
}

} // namespace lorewright
