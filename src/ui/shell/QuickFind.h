#pragma once

#include "ui/shell/Workspace.h"

#include <QDialog>
#include <QStandardItemModel>

namespace lorewright {

namespace Ui {
class QuickFind;
}

/// A popup that finds entries, books and resources by their words, and commands by their names.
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
    struct Found {
        QList<BookSummary> books;
        QList<EntryHit> entries;
        QList<ResourceLabel> resources;
    };

    void search();
    void list(const Found &found);
    void addResources(const QList<ResourceLabel> &resources);
    void addRow(const QIcon &icon, const QString &text, const QString &note, std::function<void()> run);
    void choose(const QModelIndex &index);

    std::unique_ptr<Ui::QuickFind> m_ui;
    Workspace &m_workspace;
    QStandardItemModel m_model;
    QList<std::function<void()>> m_choices;
    JobHandle m_latest;
    bool m_searching = false;
    bool m_chooseWhenFound = false;
};

} // namespace lorewright
