#include "ui/widgets/LinkButtons.h"

#include "core/Literals.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/TabOrder.h"

#include <QBoxLayout>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>

namespace lorewright {

namespace {

/// Where it has too little room it ends in an ellipsis. QToolButton would cut off both ends.
class LinkButton final : public QToolButton
{
public:
    using QToolButton::QToolButton;

protected:
    void paintEvent(QPaintEvent *) override
    {
        QStyleOptionToolButton option;
        initStyleOption(&option);
        if (width() < sizeHint().width())
            option.text =
                fontMetrics().elidedText(option.text, Qt::ElideRight, width() - 8, Qt::TextShowMnemonic);
        QStylePainter(this).drawComplexControl(QStyle::CC_ToolButton, option);
    }
};

/// Walks the layouts in order, and leaves in `last` the tab stop that comes before `widget`.
bool findBefore(const QLayout &layout, const QWidget *widget, QWidget *&last)
{
    for (int at = 0; at < layout.count(); ++at) {
        QLayoutItem *item = layout.itemAt(at);
        if (item->widget() == widget || (item->layout() && findBefore(*item->layout(), widget, last)))
            return true;
        if (item->widget() && (item->widget()->focusPolicy() & Qt::TabFocus))
            last = item->widget();
    }
    return false;
}

/// A widget that is made late would come last in its window.
void tabToWhereItStands(QWidget *widget)
{
    QWidget *before = widget->parentWidget();
    findBefore(*before->layout(), widget, before);
    putInTabOrderAfter(before, widget);
}

} // namespace

void setLinkButtons(QBoxLayout *layout, const QList<Notice::Choice> &choices)
{
    // The buttons are reused, so that one which has the focus keeps it.
    while (layout->count() > choices.size()) {
        const std::unique_ptr<QLayoutItem> item(layout->takeAt(layout->count() - 1));
        passFocusBack(item->widget());
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (int at = 0; at < choices.size(); ++at) {
        if (at == layout->count()) {
            auto *added = new LinkButton(layout->parentWidget());
            added->setProperty("look", u"link"_s);
            added->setCursor(Qt::PointingHandCursor);
            added->setMinimumWidth(1);
            layout->addWidget(added, 0, Qt::AlignLeft);
            tabToWhereItStands(added);
            added->show();
        }
        auto *button = static_cast<QToolButton *>(layout->itemAt(at)->widget());
        button->setText(plainMenuText(choices[at].text));
        button->setToolTip(plainToolTip(choices[at].text));
        QObject::disconnect(button, &QToolButton::clicked, button, nullptr);
        QObject::connect(button, &QToolButton::clicked, button, choices[at].run);
    }
}

} // namespace lorewright
