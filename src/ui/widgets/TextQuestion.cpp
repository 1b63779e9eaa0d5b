#include "ui/widgets/TextQuestion.h"

#include <QInputDialog>
#include <QLabel>

namespace lorewright {

namespace {

QInputDialog *makeDialog(QWidget *parent, const QString &title, const QString &question)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    dialog->findChild<QLabel *>()->setTextFormat(Qt::PlainText);
    return dialog;
}

} // namespace

void askForText(QWidget *parent, const QString &title, const QString &question, const QString &text,
                const std::function<void(const QString &)> &answered)
{
    QInputDialog *dialog = makeDialog(parent, title, question);
    dialog->setTextValue(text);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [text, answered](const QString &answer) {
                         if (answer != text)
                             answered(answer.trimmed());
                     });
    dialog->open();
}

void askForNumber(QWidget *parent, const QString &title, const QString &question, int suggested,
                  const std::function<void(int)> &answered)
{
    QInputDialog *dialog = makeDialog(parent, title, question);
    dialog->setIntRange(1, std::numeric_limits<int>::max());
    dialog->setIntValue(suggested);
    QObject::connect(dialog, &QInputDialog::intValueSelected, parent, answered);
    dialog->open();
}

} // namespace lorewright
