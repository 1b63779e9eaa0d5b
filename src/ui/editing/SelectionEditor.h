#pragma once

#include "ui/shell/Workspace.h"

#include <QWidget>

namespace lorewright {

namespace Ui {
class SelectionEditor;
}

class MixedFields;

/// Takes the entry editor's place while several entries are selected.
class SelectionEditor : public QWidget
{
    Q_OBJECT

public:
    SelectionEditor(Workspace &workspace, QWidget *parent);
    ~SelectionEditor() override;

    void setEntries(const QList<EntryId> &entries);

private:
    void refresh();
    void showKeys(const QList<std::pair<QString, int>> &keys);
    void rewrite(const QString &label, const EntryRewrite &rewrite);
    void addKeys();
    void removeKeys();

    std::unique_ptr<Ui::SelectionEditor> m_ui;
    Workspace &m_workspace;
    MixedFields *m_fields = nullptr;
    QList<EntryId> m_entries;
    QList<std::pair<QString, int>>
        m_keys; ///< With the number of entries that have each, the commonest first.
    QTimer m_refreshTimer;
    JobHandle m_surveying;
};

} // namespace lorewright
