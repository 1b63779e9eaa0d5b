#include "ui/widgets/TextQuestion.h"

#include <QInputDialog>
#include <QLabel>

namespace lorewright {

void askForText(QWidget *parent, const QString &title, const QString &question, const QString &text,
                const std::function<void(const QString &)> &answered)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    dialog->setTextValue(text);
    dialog->findChild<QLabel *>()->setTextFormat(Qt::PlainText);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [text, answered](const QString &answer) {
                         if (answer != text)
                             answered(answer.trimmed());
                     });
    dialog->open();
}

} // namespace lorewright
