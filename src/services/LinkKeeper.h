#pragma once

#include "services/LibrarySession.h"
#include "services/Linking.h"
#include "services/WatchedFolders.h"

#include <QMap>

namespace lorewright {

/// Keeps a session's linked books in step with their files, and looks for new files in its watched folders.
/// It polls, on a thread of its own, because notifications miss files that are replaced, and network folders.
class LinkKeeper : public QObject
{
    Q_OBJECT

public:
    explicit LinkKeeper(LibrarySession &session);
    /// Writes out the edits that the files do not have yet.
    ~LinkKeeper() override;

    /// Null unless the book is linked.
    const LinkStatus *statusOf(BookId book) const;
    const QMap<BookId, LinkStatus> &statuses() const { return m_view.statuses; }
    const QStringList &watchedFolders() const { return m_view.folders; }
    /// The files in those that could become books.
    const QStringList &offers() const { return m_view.offers; }
    /// Whether work that run() was given is unfinished.
    bool isBusy() const { return m_requests > 0; }

    /// Runs `work(library)` in turn with the syncs, and calls `done(result)` once the statuses show its
    /// effect.
    template<class Work, class Done>
    void run(QObject *context, Work work, Done done)
    {
        using Outcome = std::invoke_result_t<Work, Library &>;
        const auto outcome = std::make_shared<Outcome>(failure(Error()));
        refresh([outcome, work](Library &library) { *outcome = work(library); },
                [outcome, done, receiver = QPointer(context)](const Result<> &opened) {
                    if (receiver)
                        done(opened ? std::move(*outcome) : Outcome(failure(opened.error())));
                });
    }

signals:
    void changed();
    /// A sync that nobody asked for has changed a book.
    void tookChanges(const lorewright::LinkStatus &status);

private:
    struct View {
        QMap<BookId, LinkStatus> statuses;
        QStringList folders;
        QStringList offers;
    };

    /// What the worker remembers between rounds, so that it syncs only what has changed.
    class Rounds;

    void refresh(std::function<void(Library &)> work, std::function<void(const Result<> &)> done);
    void show(View view);

    LibrarySession &m_session;
    View m_view;
    QTimer m_timer;
    int m_running = 0;
    int m_requests = 0;               ///< Those of the running rounds that run() asked for.
    std::shared_ptr<Rounds> m_rounds; ///< Only the worker's thread touches it.
    LibraryWorker m_worker;
};

} // namespace lorewright
