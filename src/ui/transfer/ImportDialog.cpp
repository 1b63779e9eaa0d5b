#include "ui/transfer/ImportDialog.h"

#include "ui_ImportDialog.h"

#include "core/Unicode.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

#include <QDir>
#include <QPushButton>

namespace lorewright {

ImportDialog::ImportDialog(const QStringList &paths, const BookSummary &openBook, UserPrompts &prompts,
                           QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ImportDialog>())
    , m_openBook(openBook.id)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->files->setItemDelegate(new FlatDelegate(10, Color::Selection, this));
    m_ui->intoOpenBook->setText(
        tr("Their entries &into “%1”").arg(plainMenuText(unicode::excerpt(openBook.shownName(), 40))));
    m_ui->intoOpenBook->setVisible(m_openBook.isValid());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    add(paths);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setFocus();

    connect(m_ui->addFilesButton, &QToolButton::clicked, this,
            [this, &prompts] { add(prompts.filesToImport(this)); });
    connect(m_ui->addFolderButton, &QToolButton::clicked, this,
            [this, &prompts] { add({prompts.choosePath(this, PathRequest::folder(tr("Import Folder")))}); });
    connect(m_ui->removeButton, &QToolButton::clicked, this, [this] {
        qDeleteAll(m_ui->files->selectedItems());
        updateButtons();
    });
    connect(m_ui->files, &QListWidget::itemSelectionChanged, this, &ImportDialog::updateButtons);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ImportDialog::~ImportDialog() = default;

void ImportDialog::add(const QStringList &added)
{
    const QStringList listed = paths();
    for (const QString &path : added) {
        if (path.isEmpty() || listed.contains(path))
            continue;
        const bool isFolder = QFileInfo(path).isDir();
        auto *item =
            new QListWidgetItem(themedIcon(isFolder ? "folder"_L1 : "book"_L1, Color::Secondary),
                                isFolder ? QDir(path).dirName() : QFileInfo(path).fileName(), m_ui->files);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    }
    updateButtons();
}

void ImportDialog::updateButtons()
{
    m_ui->removeButton->setEnabled(!m_ui->files->selectedItems().isEmpty());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(m_ui->files->count() > 0);
}

QStringList ImportDialog::paths() const
{
    QStringList all;
    for (int row = 0; row < m_ui->files->count(); ++row)
        all.append(m_ui->files->item(row)->data(Qt::UserRole).toString());
    return all;
}

ImportOptions ImportDialog::options() const
{
    return {.into = m_ui->intoOpenBook->isChecked() ? m_openBook : BookId(),
            .stripHtml = m_ui->stripHtml->isChecked(),
            .skipsRepeats = m_ui->skipRepeats->isChecked()};
}

} // namespace lorewright
