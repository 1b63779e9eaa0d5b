#pragma once

#include "ui/books/EntryListPane.h"

#include <QPointer>

namespace lorewright {

class ReplaceDialog;

/// Carries out the commands that make, change or move many entries at once.
class BulkCommands : public QObject
{
    Q_OBJECT

public:
    BulkCommands(Workspace &workspace, EntryListModel &model, EntryListPane &pane);

signals:
    /// `entry` may be none, and `field` null.
    void fieldChosen(lorewright::BookId book, lorewright::EntryId entry, const lorewright::EntryField *field);

private:
    QList<EntryId> selected() const { return m_pane.view().selectedEntries(); }
    void updateActions();
    void findSimilar(EntryId entry);
    void replace();
    void askForNames();
    void addFromText();
    void addNamed(const QList<QStringList> &names);
    void renumber();
    void fillTitles();
    void lock(bool on);
    void split();

    Workspace &m_workspace;
    EntryListModel &m_model;
    EntryListPane &m_pane;
    QPointer<ReplaceDialog> m_replaceDialog;
};

} // namespace lorewright
