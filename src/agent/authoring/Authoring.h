#pragma once

#include "agent/ModelCalls.h"
#include "services/review/Proposing.h"

#include <QCoreApplication>

namespace lorewright {

/// Help with one book that needs no planning. Each result is proposed as it comes, so a failure or Stop keeps
/// those before it.
class Authoring
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Authoring)

public:
    struct Outcome {
        QSet<ProposalId> proposals;
        QStringList notes; ///< What was passed over, and why it ended early.
    };

    /// Without a model, only suggestKeys() works.
    Authoring(Library &library, BookId book, ModelCalls *model, Progress progress);

    /// The text may have any length. What the book has already is updated, not repeated.
    Outcome draftEntries(const QString &text, const QString &source);
    Outcome suggestKeys(const QList<EntryId> &entries);
    Outcome sortIntoFolders(const QList<EntryId> &entries);
    Outcome shorten(const QList<EntryId> &entries, int tokens, const TokenCounter &counter);

    /// Cuts at the strongest breaks that it has.
    static QStringList piecesOf(const QString &text, qsizetype longest);

private:
    using Wishes = QList<Proposing::EntryWish>;

    /// Runs `work` for each number below `count`. An answer that cannot be used costs only its own part.
    Outcome inParts(qsizetype count, const std::function<Result<Wishes>(qsizetype part)> &work);
    /// Without those that are locked against the model.
    QList<Entry> load(const QList<EntryId> &ids);
    Result<Wishes> draftFrom(const QString &piece, const QString &reason);

    Proposing m_proposing;
    BookId m_book;
    ModelCalls *m_model;
    Progress m_progress;
    Outcome m_outcome;
};

} // namespace lorewright
