#pragma once

#include "services/Mentions.h"
#include "ui/workbench/Spelling.h"

#include <QTextCursor>

namespace lorewright {

class ProseEdit;

/// Marks the names of resources and misspelt words in a text, and in an entry's content also other entries'
/// keys. Ctrl+click opens what a mark stands for.
class ContentMarker : public QObject
{
    Q_OBJECT

public:
    /// Whose text it is: the open entry's, or the open resource's.
    enum class Subject { Entry, Resource };

    ContentMarker(Workspace &workspace, ProseEdit *edit, Subject subject = Subject::Entry);

signals:
    void entryChosen(lorewright::BookId book, lorewright::EntryId entry);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// A big book has too many to free on the window's thread.
    using Names = std::shared_ptr<const QSet<QString>>;

    struct Marks {
        QList<Mention> mentions;
        QList<Span> misspellings;
        Names names;
    };

    /// A cursor follows its text through edits, so a mark stays right until the next search.
    struct Mark {
        QTextCursor place;
        QList<EntryLabel> entries;
        QList<ResourceLabel> resources;

        bool isLink() const { return !entries.isEmpty() || !resources.isEmpty(); }
    };

    void search();
    void searchNames();
    void take(const Marks &marks);
    void takeNames(const QList<NameMark> &names);
    void open(const Mark &link);
    void paint();
    /// All that is marked there, as one.
    std::optional<Mark> markAt(int position) const;
    std::optional<Mark> linkAt(const QPoint &point) const;
    void extendMenu(QMenu *menu, int position);

    Workspace &m_workspace;
    ProseEdit *m_edit;
    Subject m_subject;
    Spelling &m_spelling;
    EntryId m_entry;
    QList<Mark> m_marks;
    QList<Mark> m_nameMarks;
    Names m_names;
    QTimer m_timer;
    JobHandle m_job;
    JobHandle m_nameJob;
};

} // namespace lorewright
