#include "ui/widgets/EditableList.h"

#include "core/Literals.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/ProseEdit.h"
#include "ui/widgets/TabOrder.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace lorewright {

EditableList::EditableList(QWidget *parent)
    : QWidget(parent)
    , m_layout(new QVBoxLayout(this))
    , m_add(new QToolButton(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(6);
    m_layout->addWidget(m_add);
    m_add->setProperty("look", u"link"_s);
    m_add->setPopupMode(QToolButton::InstantPopup);
    connect(m_add, &QToolButton::clicked, this, [this] {
        // Leaving a field may save it and show the stored rows again, which must not undo the new one.
        m_add->setFocus();
        appendRow();
        // Not by a focus proxy: Tab would stop at the row itself, wherever Qt has left that in the order.
        const QList<QWidget *> controls = m_rows.last()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
        controls.value(0, m_rows.last())->setFocus();
        emit edited();
    });
}

void EditableList::setUp(const QString &addText, std::function<QWidget *()> makeRow)
{
    m_add->setText(addText);
    m_makeRow = std::move(makeRow);
}

void EditableList::setCount(qsizetype count)
{
    while (m_rows.size() < count)
        appendRow();
    while (m_rows.size() > count)
        removeRow(m_rows.last());
}

void EditableList::appendRow()
{
    auto *frame = new QWidget(this);
    auto *layout = new QHBoxLayout(frame);
    QWidget *row = m_makeRow();
    auto *remove = new QToolButton;
    remove->setIcon(themedIcon("close"_L1, Color::Secondary));
    remove->setToolTip(tr("Remove"));
    remove->setAccessibleName(remove->toolTip());
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(row, 1);
    layout->addWidget(remove, 0, Qt::AlignTop);
    m_layout->insertWidget(int(m_rows.size()), frame);
    m_rows.append(row);
    chainTabsAfter(m_add->previousInFocusChain(), frame);
    frame->show();

    connect(remove, &QToolButton::clicked, this, [this, row] {
        m_add->setFocus();
        removeRow(row);
        emit edited();
    });
    for (const QLineEdit *edit : row->findChildren<QLineEdit *>())
        connect(edit, &QLineEdit::textChanged, this, &EditableList::edited);
    for (const ProseEdit *edit : row->findChildren<ProseEdit *>())
        connect(edit, &ProseEdit::edited, this, &EditableList::edited);
    for (const QComboBox *box : row->findChildren<QComboBox *>())
        connect(box, &QComboBox::currentIndexChanged, this, &EditableList::edited);
    for (const QSpinBox *box : row->findChildren<QSpinBox *>())
        connect(box, &QSpinBox::valueChanged, this, &EditableList::edited);
}

void EditableList::removeRow(QWidget *row)
{
    m_rows.removeAll(row);
    QWidget *frame = row->parentWidget();
    m_layout->removeWidget(frame);
    frame->hide();
    frame->deleteLater();
}

void showText(QLineEdit *edit, const QString &text)
{
    if (edit->text() == text)
        return;
    edit->setText(text);
    if (!edit->hasFocus())
        edit->setCursorPosition(0);
}

} // namespace lorewright
