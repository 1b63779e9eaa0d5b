#include "ui/shell/Discard.h"

#include "ui/shell/UserPrompts.h"

#include <QCoreApplication>
#include <QDialog>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Discard)
};

} // namespace

void rejectUnlessKept(QDialog &dialog, UserPrompts &prompts, bool isEdited)
{
    // If a save that was under way closes and deletes the dialog meanwhile, the answer is no.
    if (isEdited
        && !prompts.confirm(&dialog, Text::tr("What you wrote here is not saved, and will be lost."),
                            Text::tr("Discard It")))
        return;
    dialog.QDialog::reject();
    // After the question the window manager may still be turning to the dialog, and then activates nothing.
    if (isEdited && dialog.parentWidget())
        dialog.parentWidget()->activateWindow();
}

} // namespace lorewright
