#pragma once

#include "ui/books/FieldBinder.h"
#include "ui/books/KeyStyles.h"
#include "ui/shell/Workspace.h"

#include <QTimer>
#include <QWidget>

namespace lorewright {

namespace Ui {
class EntryEditor;
}

class EntryListModel;
class FoldHeader;
class StoryFields;

/// The right column: every field of the workspace's draft.
class EntryEditor : public QWidget
{
    Q_OBJECT

public:
    EntryEditor(Workspace &workspace, const EntryListModel &entries, QWidget *parent = nullptr);
    ~EntryEditor() override;

    /// What it says while no entry is open.
    void setPlaceholderText(const QString &text);
    void focusTitle();
    void focusContent();
    /// Unfolds its section, scrolls to it and gives it the focus.
    void showField(const EntryField &field);

signals:
    void entryChosen(lorewright::BookId book, lorewright::EntryId entry);

private:
    void bindMainFields();
    void bindPlacement();
    void bindConditions();
    void bindFilters();
    void bindOwnFields();
    void setUpSections();
    QWidget *sectionOf(const FoldHeader *header) const;
    void refresh();
    void showHints(const Entry &entry);
    void showSummaries(const Entry &entry);
    void showSharedKeysSoon(bool isAnotherEntry);
    void showSharedKeys();

    std::unique_ptr<Ui::EntryEditor> m_ui;
    Workspace &m_workspace;
    const EntryListModel &m_entries;
    FieldBinder m_binder;
    KeyStyles m_keyStyles;
    StoryFields *m_story = nullptr;
    EntryId m_shown;
    QStringList m_shownKeys;
    QTimer m_sharedKeysTimer;
};

} // namespace lorewright
