#include "ui/bible/NewPropertyRow.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace lorewright {

NewPropertyRow::NewPropertyRow(const QString &name, const QString &linkText, QWidget *parent)
    : QWidget(parent)
{
    auto *link = new QToolButton(this);
    link->setObjectName(name);
    link->setText(linkText);
    link->setProperty("look", u"link"_s);
    auto *question = new QWidget(this);
    auto *typed = new QLineEdit(question);
    typed->setObjectName(name + u"Name"_s);
    typed->setPlaceholderText(tr("Its name"));
    typed->setAccessibleName(tr("The new property’s name"));
    auto *kinds = new QComboBox(question);
    kinds->setObjectName(name + u"Kind"_s);
    kinds->setAccessibleName(tr("The new property’s kind"));
    for (const ValueKind kind : allValueKinds)
        kinds->addItem(kindLabel(kind));
    auto *add = new QPushButton(tr("Add"), question);
    add->setAutoDefault(false);

    auto *row = new QHBoxLayout(question);
    row->setContentsMargins({});
    row->addWidget(typed, 1);
    row->addWidget(kinds);
    row->addWidget(add);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(link, 0, Qt::AlignLeft);
    layout->addWidget(question);
    question->hide();

    const auto ask = [=](bool asking) {
        (asking ? static_cast<QWidget *>(question) : link)->show();
        (asking ? static_cast<QWidget *>(typed) : link)->setFocus();
        (asking ? static_cast<QWidget *>(link) : question)->hide();
    };
    const auto answer = [=, this] {
        emit wanted(typed->text().trimmed(), allValueKinds[size_t(kinds->currentIndex())]);
    };
    connect(link, &QToolButton::clicked, this, [ask] { ask(true); });
    connect(add, &QPushButton::clicked, this, answer);
    // As shortcuts, so that a dialog around it does not take them for its own.
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, question, this, answer, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::Key_Escape, question, this, [ask] { ask(false); }, Qt::WidgetWithChildrenShortcut);
}

} // namespace lorewright
