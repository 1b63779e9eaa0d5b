#include "ui/shell/UserPrompts.h"

#include "core/Literals.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace lorewright {

namespace {

/// Starts in the folder that was last used for this kind of file.
QStringList ask(QFileDialog &dialog, QSettings &preferences, const QString &suffix,
                const QString &suggestedName = {})
{
    const QString key = u"folders/"_s + suffix;
    dialog.setDirectory(
        preferences.value(key, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            .toString());
    if (!suggestedName.isEmpty()) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(suffix);
        dialog.selectFile(suggestedName + u'.' + suffix);
    }
    if (dialog.exec() != QDialog::Accepted)
        return {};
    preferences.setValue(key, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QStringList DialogPrompts::filesToImport(QWidget *parent)
{
    QFileDialog dialog(parent, tr("Import"), {}, tr("SillyTavern world files (*.json);;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return ask(dialog, m_preferences, u"json"_s);
}

QString DialogPrompts::fileToExport(QWidget *parent, const QString &suggestedName)
{
    QFileDialog dialog(parent, tr("Export Book"), {}, tr("SillyTavern world files (*.json)"));
    return ask(dialog, m_preferences, u"json"_s, suggestedName).value(0);
}

QString DialogPrompts::libraryToOpen(QWidget *parent)
{
    QFileDialog dialog(parent, tr("Open Library"), {},
                       tr("Lorewright libraries (*.lorewright);;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return ask(dialog, m_preferences, u"lorewright"_s).value(0);
}

QString DialogPrompts::libraryToCreate(QWidget *parent)
{
    QFileDialog dialog(parent, tr("New Library"), {}, tr("Lorewright libraries (*.lorewright)"));
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // A library is never replaced.
    return ask(dialog, m_preferences, u"lorewright"_s, tr("My world")).value(0);
}

bool DialogPrompts::confirm(QWidget *parent, const QString &question, const QString &button)
{
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), {}, QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    const QPushButton *yes = box.addButton(button, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

} // namespace lorewright
