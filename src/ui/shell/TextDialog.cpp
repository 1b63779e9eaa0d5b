#include "ui/shell/TextDialog.h"

#include "ui_TextDialog.h"

namespace lorewright {

void showTextDialog(QWidget *parent, const QString &title, const QString &text)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::TextDialog ui;
    ui.setupUi(dialog);
    dialog->setWindowTitle(title);
    ui.text->setAccessibleName(title);
    ui.text->setTabStopDistance(dialog->fontMetrics().horizontalAdvance(u'x') * 20);
    ui.text->setPlainText(text);
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->show();
}

} // namespace lorewright
