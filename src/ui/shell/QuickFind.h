#pragma once

#include "search/LibrarySearch.h"
#include "ui/shell/Workspace.h"

#include <QDialog>
#include <QStandardItemModel>

namespace lorewright {

namespace Ui {
class QuickFind;
}

class SearchFilterBar;

/// A popup that finds entries, books, resources and rules, and commands by their names.
class QuickFind : public QDialog
{
    Q_OBJECT

public:
    QuickFind(Workspace &workspace, QWidget *parent);
    ~QuickFind() override;

signals:
    /// `entry` is none if the book itself was chosen.
    void chosen(lorewright::BookId book, lorewright::EntryId entry);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search();
    void list(QList<SearchHit> hits);
    void advise(const Found<SearchHit> &found);
    void showExcerpt(const QModelIndex &index);
    void addHit(const SearchHit &hit);
    void addCommands();
    void addRow(const QIcon &icon, const QString &text, const QString &note, std::function<void()> run);
    void choose(const QModelIndex &index);

    std::unique_ptr<Ui::QuickFind> m_ui;
    Workspace &m_workspace;
    SearchFilterBar *m_filters;
    QStandardItemModel m_model;
    QList<std::function<void()>> m_choices;
    QHash<int, ItemKey> m_keys; ///< By row. A command has none.
    JobHandle m_latest;
    bool m_searching = false;
    bool m_chooseWhenFound = false;
    bool m_hasMoved = false; ///< The user has gone to another row, which later results must not take away.
};

} // namespace lorewright
