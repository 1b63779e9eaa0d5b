#pragma once

#include "ui/workbench/Spelling.h"

#include <QTextCursor>

namespace lorewright {

class ProseEdit;

/// Marks other entries' keys and misspelt words in the open entry's content. Ctrl+click on a key opens its
/// entry.
class ContentMarker : public QObject
{
    Q_OBJECT

public:
    ContentMarker(Workspace &workspace, ProseEdit *edit);

signals:
    void entryChosen(lorewright::BookId book, lorewright::EntryId entry);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Marks {
        QList<Mention> mentions;
        QList<Span> misspellings;
        QSet<QString> names;
    };

    /// A cursor follows its text through edits, so a mark stays right until the next search.
    struct Mark {
        QTextCursor place;
        QList<EntryLabel> entries; ///< None for a misspelling.
    };

    void search();
    void take(const Marks &marks);
    void paint();
    const Mark *markAt(int position) const;
    const Mark *linkAt(const QPoint &point) const;
    void extendMenu(QMenu *menu, int position);

    Workspace &m_workspace;
    ProseEdit *m_edit;
    Spelling m_spelling;
    EntryId m_entry;
    QList<Mark> m_marks;
    QSet<QString> m_names;
    QTimer m_timer;
    JobHandle m_job;
};

} // namespace lorewright
