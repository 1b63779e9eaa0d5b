#pragma once

#include "search/vectors/SimilarEntries.h"
#include "services/LibraryWorker.h"

#include <QDialog>
#include <QTimer>

namespace lorewright {

namespace Ui {
class SimilarDialog;
}

class Workspace;

/// Lists entries that say much the same, and shows how two of them differ. It stays open, and up to date,
/// while they are edited.
class SimilarDialog : public QDialog
{
    Q_OBJECT

public:
    /// `entry` may be none.
    SimilarDialog(Workspace &workspace, BookId book, EntryId entry, QWidget *parent);
    ~SimilarDialog() override;

private:
    void compare();
    void showPairs(const SimilarEntries &similar);
    void showCurrent();
    void openEntry(Item SimilarEntries::Pair::*side);
    void deleteEntry(Item SimilarEntries::Pair::*side);
    QVariant cell(int row, int column, int role) const;

    std::unique_ptr<Ui::SimilarDialog> m_ui;
    Workspace &m_workspace;
    BookId m_book;
    EntryId m_entry;
    QList<SimilarEntries::Pair> m_pairs;
    bool m_isComplete = false;
    QTimer m_again;
    JobHandle m_latest;
    LibraryWorker m_worker; ///< Of its own, since a large book takes minutes.
};

} // namespace lorewright
