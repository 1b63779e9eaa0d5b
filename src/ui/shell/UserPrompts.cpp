#include "ui/shell/UserPrompts.h"

#include "core/Literals.h"

#include <QFileDialog>
#include <QFileIconProvider>
#include <QHeaderView>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTreeView>

namespace lorewright {

namespace {

/// Qt's own provider opens each file to learn its type, which disturbs the locks on a library; see
/// LockAnchor.
class IconsByName final : public QFileIconProvider
{
public:
    using QFileIconProvider::icon;
    QIcon icon(const QFileInfo &file) const override { return icon(file.isDir() ? Folder : File); }
    QString type(const QFileInfo &file) const override
    {
        return file.isDir() ? DialogPrompts::tr("Folder") : file.suffix().toUpper();
    }
};

/// The dialog takes the end of "Coast v1.2" for a suffix, and so adds none.
QString withSuffix(const QString &path, const QString &suffix)
{
    const QString typed = QFileInfo(path).suffix();
    const QString completed = path + u'.' + suffix;
    return std::ranges::all_of(typed, [](QChar c) { return c.isLetter(); }) || QFileInfo::exists(path)
                   || QFileInfo::exists(completed)
               ? path
               : completed;
}

/// Starts in the folder that was last used for this kind of file.
QStringList ask(QWidget *parent, QSettings &preferences, const PathRequest &request, bool several = false)
{
    using enum PathRequest::Kind;
    const QString key = u"folders/"_s + (request.place.isEmpty() ? request.suffix : request.place);
    IconsByName icons;
    QFileDialog dialog(parent, request.title, QDir::rootPath(), request.filter);
    dialog.setIconProvider(&icons);
    // Qt's own dialog, which stands in where the desktop has none, would cut sizes and dates short.
    if (const auto *files = dialog.findChild<QTreeView *>()) {
        dialog.resize(860, 520);
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    const std::array folders = {preferences.value(key).toString(),
                                QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                                QDir::homePath()};
    dialog.setDirectory(*std::find_if(folders.begin(), folders.end() - 1,
                                      [](const QString &folder) { return QFileInfo(folder).isDir(); }));
    if (request.kind == Folder) {
        dialog.setFileMode(QFileDialog::Directory);
        dialog.setOption(QFileDialog::ShowDirsOnly);
    } else if (request.kind == OpenFile) {
        dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    } else {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite, request.kind == AnyFile);
        if (request.kind == AnyFile)
            dialog.setLabelText(QFileDialog::Accept, DialogPrompts::tr("&Choose"));
        dialog.setDefaultSuffix(request.suffix);
        dialog.selectFile(request.suggestedName + u'.' + request.suffix);
    }
    if (dialog.exec() != QDialog::Accepted)
        return {};
    preferences.setValue(key, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    if (dialog.acceptMode() == QFileDialog::AcceptSave)
        return {withSuffix(dialog.selectedFiles().value(0), request.suffix)};
    return dialog.selectedFiles();
}

} // namespace

QString DialogPrompts::choosePath(QWidget *parent, const PathRequest &request)
{
    return ask(parent, m_preferences, request).value(0);
}

QStringList DialogPrompts::chooseFiles(QWidget *parent, const PathRequest &request)
{
    return ask(parent, m_preferences, request, true);
}

QStringList DialogPrompts::filesToImport(QWidget *parent)
{
    const QString filter =
        tr("Lorebooks and cards (%1);;All files (*)")
            .arg(
                "*.json *.png *.charx *.byaf *.jpg *.jpeg *.lorebook *.scenario *.story *.csv *.tsv *.txt *.md"_L1);
    return ask(parent, m_preferences, {PathRequest::Kind::OpenFile, tr("Import"), filter, u"json"_s}, true);
}

QString DialogPrompts::fileToExport(QWidget *parent, const QString &suggestedName)
{
    return choosePath(parent, {PathRequest::Kind::SaveFile, tr("Export Book"),
                               tr("SillyTavern world files (*.json)"), u"json"_s, suggestedName});
}

QString DialogPrompts::libraryToOpen(QWidget *parent)
{
    return choosePath(parent, {PathRequest::Kind::OpenFile, tr("Open Library"),
                               tr("Lorewright libraries (*.lorewright);;All files (*)"), u"lorewright"_s});
}

QString DialogPrompts::libraryToCreate(QWidget *parent)
{
    return choosePath(parent, {PathRequest::Kind::AnyFile, tr("New Library"),
                               tr("Lorewright libraries (*.lorewright)"), u"lorewright"_s, tr("My world")});
}

bool DialogPrompts::confirm(QWidget *parent, const QString &question, const QString &button)
{
    // The parent may be deleted while the question stands, and takes the box with it.
    const QPointer box = new QMessageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(), {},
                                         QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    const QPushButton *yes = box->addButton(button, QMessageBox::DestructiveRole);
    box->setDefaultButton(QMessageBox::Cancel);
    box->exec();
    const bool agreed = box && box->clickedButton() == yes;
    delete box;
    return agreed;
}

} // namespace lorewright
