#pragma once

#include "ui/books/SortedEntries.h"
#include "ui/shell/Workspace.h"

#include <QAbstractTableModel>

namespace lorewright {

/// The entries of one book, from the library's summary columns. In prompt order, a book that uses several
/// places has a heading row above each. It follows the library, and the test bench for its last column.
class EntryListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { OnColumn, TitleColumn, KeysColumn, OrderColumn, TokensColumn, StatusColumn, ColumnCount };

    explicit EntryListModel(Workspace &workspace, QObject *parent = nullptr);
    ~EntryListModel() override;

    BookId book() const { return m_book; }
    void setBook(BookId book);
    /// A big book is read and sorted on another thread. Until then the list is empty, or as it was.
    bool isLoading() const { return m_isLoading; }
    /// There is a book, and entries() has its entries.
    bool hasBook() const { return m_book.isValid() && !(m_isLoading && entries().isEmpty()); }
    Profile profile() const { return m_workspace.bench.profile(); }
    EntrySort sorting() const { return m_sort; }
    void setSorting(EntrySort sort);
    /// Shows only these entries; nullopt shows all.
    void setFilter(std::optional<QSet<EntryId>> visible);
    /// Only the entries within it are shown; an empty path shows all.
    const FolderPath &folder() const { return m_folder; }
    void setFolder(const FolderPath &folder);
    /// See BookExtras::folders.
    const QList<Folder> &folders() const { return m_folders; }
    /// By its own switch and those of its folders.
    bool isOn(const EntrySummary &entry) const
    {
        return entry.enabled && silencingFolder(m_folders, entry.folder).isEmpty();
    }

    /// All of the book's, visible or not, in no particular order.
    const QList<EntrySummary> &entries() const { return m_entries.all(); }
    /// Visible or not; null if the book lacks it.
    const EntrySummary *find(EntryId id) const;
    int visibleCount() const { return m_visibleCount; }
    QList<EntrySummary> sortedEntries() const;
    /// Null for a heading.
    const EntrySummary *entryAt(int row) const;
    const Placement &sectionAt(int row) const
    {
        return m_layout.sections[m_layout.rows[size_t(row)].section];
    }
    QModelIndex indexOf(EntryId id) const;

    /// Moves entries to just above `row`, as a drop there does.
    void moveAbove(const QList<EntryId> &entries, int row);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    Qt::DropActions supportedDragActions() const override { return Qt::MoveAction | Qt::CopyAction; }
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

signals:
    /// Some of entries() differ, whether or not they are visible.
    void entriesChanged();
    /// The book's folders, or the entries in them, may differ.
    void foldersChanged();
    /// See isLoading().
    void loaded();
    /// The author has sorted or moved rows, so the selection may have left the view.
    void rearranged();

private:
    struct Row {
        int entry = -1;  ///< An index into entries(); negative for a heading.
        int section = 0; ///< An index into Layout::sections.

        bool operator==(const Row &) const = default;
    };
    struct Layout {
        std::vector<Row> rows;
        QList<Placement> sections;

        bool operator==(const Layout &) const = default;
    };

    void applyChanges(const ChangeSet &changes);
    void readFolders();
    void load();
    void takeLoaded(SortedEntries entries, qint64 logPosition);
    bool updateInPlace(const EntrySummary &fresh);
    void rearrange();
    void replaceEntries(SortedEntries entries);
    Layout arrange(const SortedEntries &entries) const;
    void reset(const std::function<Layout()> &change);
    void takeScanResult();
    QVariant text(const EntrySummary &entry, int column) const;
    QVariant status(const EntrySummary &entry, int role) const;

    Workspace &m_workspace;
    BookId m_book;
    FolderPath m_folder;
    QList<Folder> m_folders;
    EntrySort m_sort;
    std::optional<QSet<EntryId>> m_filter;
    SortedEntries m_entries;
    Layout m_layout;
    std::vector<int> m_rowOfEntry; ///< By index into entries(); negative if it is hidden.
    int m_visibleCount = 0;
    JobHandle m_loading;
    bool m_isLoading = false;
    QHash<EntryId, TraceItem> m_trace;
};

} // namespace lorewright
