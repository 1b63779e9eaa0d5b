#include "ui/links/WatchedFoldersDialog.h"

#include "ui_WatchedFoldersDialog.h"

#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

#include <QDir>

namespace lorewright {

WatchedFoldersDialog::WatchedFoldersDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::WatchedFoldersDialog>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    m_ui->buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    m_ui->problem->hide();
    for (QListWidget *list : {m_ui->folders, m_ui->offers}) {
        list->setItemDelegate(new FlatDelegate(10, Color::Selection, this));
        connect(list, &QListWidget::itemSelectionChanged, this, &WatchedFoldersDialog::updateButtons);
    }
    connect(m_ui->watchButton, &QPushButton::clicked, this, [this] {
        if (const QString folder =
                m_workspace.prompts.choosePath(this, PathRequest::folder(tr("Watch Folder")));
            !folder.isEmpty())
            change([folder](Library &library) { return WatchedFolders::watch(library, folder); });
    });
    connect(m_ui->stopButton, &QPushButton::clicked, this, [this] {
        change([folder = m_ui->folders->currentItem()->data(Qt::UserRole).toString()](Library &library) {
            return WatchedFolders::stopWatching(library, folder);
        });
    });
    connect(m_ui->declineButton, &QPushButton::clicked, this, [this] {
        const QStringList files = selectedOffers();
        change([files](Library &library) { return WatchedFolders::decline(library, files); },
               tr("%Ln file(s) will not be offered again. Open as Linked Book still takes any file.", nullptr,
                  int(files.size())));
    });
    connect(m_ui->addButton, &QPushButton::clicked, this, [this] {
        emit booksWanted(selectedOffers());
        accept();
    });
    connect(&workspace.links, &LinkKeeper::changed, this, &WatchedFoldersDialog::refresh);
    refresh();
}

WatchedFoldersDialog::~WatchedFoldersDialog() = default;

void WatchedFoldersDialog::refresh()
{
    QStringList unselected;
    for (int row = 0; row < m_ui->offers->count(); ++row) {
        if (const QListWidgetItem *item = m_ui->offers->item(row); !item->isSelected())
            unselected.append(item->data(Qt::UserRole).toString());
    }
    const auto addRow = [](QListWidget *list, QLatin1StringView icon, const QString &path,
                           const QString &note) {
        auto *item = new QListWidgetItem(themedIcon(icon, Color::Secondary), QDir(path).dirName(), list);
        item->setData(Qt::UserRole, path);
        item->setData(FlatDelegate::NoteRole, note);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        return item;
    };
    m_ui->folders->clear();
    for (const QString &folder : m_workspace.links.watchedFolders())
        addRow(m_ui->folders, "folder"_L1, folder, QDir::toNativeSeparators(QFileInfo(folder).path()));
    m_ui->folders->setCurrentRow(0);
    m_ui->offers->clear();
    for (const QString &file : m_workspace.links.offers())
        addRow(m_ui->offers, "book"_L1, file, QFileInfo(file).dir().dirName())
            ->setSelected(!unselected.contains(file));
    m_ui->offersHeading->setText(m_ui->offers->count() > 0 ? tr("FILES THAT NO BOOK IS LINKED TO")
                                                           : tr("NO NEW FILES"));
    updateButtons();
}

void WatchedFoldersDialog::updateButtons()
{
    m_ui->stopButton->setEnabled(!m_ui->folders->selectedItems().isEmpty());
    for (QPushButton *button : {m_ui->addButton, m_ui->declineButton})
        button->setEnabled(!m_ui->offers->selectedItems().isEmpty());
}

void WatchedFoldersDialog::change(std::function<Result<>(Library &)> work, const QString &news)
{
    m_workspace.links.run(this, std::move(work), [this, news](const Result<> &changed) {
        m_ui->problem->setVisible(!changed);
        if (!changed)
            m_ui->problem->setText(changed.error().message);
        else if (!news.isEmpty())
            m_workspace.notices.showToast({news});
    });
}

QStringList WatchedFoldersDialog::selectedOffers() const
{
    QStringList files;
    for (const QListWidgetItem *item : m_ui->offers->selectedItems())
        files.append(item->data(Qt::UserRole).toString());
    return files;
}

} // namespace lorewright
