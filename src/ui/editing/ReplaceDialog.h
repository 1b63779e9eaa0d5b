#pragma once

#include "analysis/Replacement.h"
#include "ui/shell/Workspace.h"

#include <QDialog>

#include <map>

namespace lorewright {

namespace Ui {
class ReplaceDialog;
}

/// Find and replace, with a tick box for each hit. It stays open beside the window, and follows edits.
class ReplaceDialog : public QDialog
{
    Q_OBJECT

public:
    ReplaceDialog(Workspace &workspace, QWidget *parent);
    ~ReplaceDialog() override;

    void setSelection(const QList<EntryId> &entries);
    /// Comes to the front. An empty text keeps the last one.
    void start(const QString &text);

signals:
    void fieldChosen(lorewright::BookId book, lorewright::EntryId entry, const lorewright::EntryField *field);

private:
    enum Scope { ThisBook, Selection, AllBooks };
    enum Column { EntryColumn, FieldColumn, TextColumn };
    using HitKey = std::tuple<EntryId, const EntryField *, qsizetype, qsizetype>;

    static HitKey keyOf(const TextHit &hit) { return {hit.entry.id, hit.field, hit.item, hit.span.start}; }
    QVariant cell(int row, int column, int role) const;
    ReplaceQuery query() const;
    void search();
    void take(Result<QList<TextHit>> hits);
    void tick(qsizetype row, bool on);
    void tickAll(bool on);
    void showCount();
    void replace();

    std::unique_ptr<Ui::ReplaceDialog> m_ui;
    Workspace &m_workspace;
    QList<EntryId> m_selection;
    QList<TextHit> m_hits;
    QList<bool> m_ticked;
    std::map<HitKey, QString> m_unticked; ///< With their texts. They last until another text is looked for.
    bool m_searching = false;
    QString m_outcome; ///< Of the last replacement, until the search is changed.
    JobHandle m_job;
};

} // namespace lorewright
