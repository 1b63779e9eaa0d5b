#pragma once

#include "ui/books/EntryListModel.h"
#include "ui/books/EntryListView.h"

#include <QFrame>

namespace lorewright {

namespace Ui {
class EntryListPane;
}

/// The entry list with its toolbar, its filter and its hints.
class EntryListPane : public QFrame
{
    Q_OBJECT

public:
    EntryListPane(Workspace &workspace, EntryListModel &model, QWidget *parent = nullptr);
    ~EntryListPane() override;

    EntryListView &view() const;
    void setBook(BookId book);
    /// Selects entries, and clears the filter if it hides them.
    void reveal(const QList<EntryId> &entries);

signals:
    /// An entry that is to be shown is outside the open folder.
    void wholeBookNeeded();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void connectSorting();
    void connectFilter();
    void applyFilter(const QList<EntryId> &keepVisible);
    void refresh();

    std::unique_ptr<Ui::EntryListPane> m_ui;
    Workspace &m_workspace;
    EntryListModel &m_model;
    JobHandle m_filterJob;
    QList<EntryId> m_toReveal; ///< Once the model has loaded.
};

} // namespace lorewright
