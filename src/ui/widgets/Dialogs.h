#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace lorewright {

/// Makes a dialog delete itself when it is closed, and its Cancel or Close button close it.
inline void setUpDialog(QDialog *dialog, QDialogButtonBox *buttons, const QString &okText = {})
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    if (!okText.isEmpty())
        buttons->button(QDialogButtonBox::Ok)->setText(okText);
}

/// Qt takes "[*]" in a window's title for a placeholder, unless it is doubled.
inline QString plainWindowTitle(QString text)
{
    return text.replace(QLatin1StringView("[*]"), QLatin1StringView("[*][*]"));
}

} // namespace lorewright
