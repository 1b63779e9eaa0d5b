#pragma once

#include "services/BenchRunner.h"
#include "services/EntryDraft.h"
#include "services/LinkKeeper.h"
#include "services/ResourceDraft.h"
#include "services/Workbench.h"
#include "ui/shell/ActionRegistry.h"
#include "ui/shell/Navigation.h"
#include "ui/shell/Notices.h"
#include "ui/shell/UserPrompts.h"

#include <QAction>
#include <QSettings>

namespace lorewright {

class ChatService;
class SearchService;
class Spelling;

/// What the window hands down to its pages. It lasts as long as one library is open, and outlives them.
class Workspace
{
public:
    Workspace(std::unique_ptr<LibrarySession> open, ActionRegistry &registry, Notices &messages,
              UserPrompts &questions, QSettings &settings);
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    std::unique_ptr<LibrarySession> session;
    ActionRegistry &actions;
    Notices &notices;
    UserPrompts &prompts;
    QSettings &preferences;
    EntryDraft draft{*session};
    BenchRunner bench{*session, draft};
    Workbench workbench{*session, bench, draft};
    LinkKeeper links{*session};
    ResourceDraft resourceDraft{*session};
    /// For reads of the bible that grow with its size.
    LibraryWorker lookUps{u"look-ups"_s, library().path(), library().clientId()};
    const std::unique_ptr<SearchService> search;
    const std::unique_ptr<ChatService> chat;
    Navigation navigation;
    std::shared_ptr<Spelling> spelling; ///< See Spelling::of().

    /// Set while a change to the test bench is the last thing that the author did. Undo then takes that back.
    std::function<void()> takeBackBenchChange;

    const Library &library() const { return session->library(); }

    std::array<Draft *, 2> drafts() { return {&draft, &resourceDraft}; }
    bool hasUnsaved() const { return draft.hasUnsaved() || resourceDraft.hasUnsaved(); }
    void commitDrafts()
    {
        for (Draft *each : drafts())
            each->commit();
    }

    /// Runs `work(library, progress)` on one state of the library. The newest request for `latest` wins.
    template<class Work, class Done>
    void lookUp(JobHandle &latest, QObject *context, Work work, Done done)
    {
        const auto consistently = [work](const Library &open, const Progress &progress) {
            decltype(work(open, progress)) found = failure(Error());
            const Result<> read = open.read([&] {
                found = work(open, progress);
                return Result<>();
            });
            return read ? found : failure(read.error());
        };
        lookUps.runLatest(latest, context, consistently, std::move(done));
    }

    /// Writes to the library, and calls `done` with the value if that succeeds. A failure gets a banner.
    template<class Work, class Done>
    void write(qsizetype rows, QObject *context, Work work, Done done)
    {
        commitDrafts();
        session->write(LibrarySession::sizeFor(rows), context, std::move(work), reporting(std::move(done)));
    }

    /// The same for long work, which gets a progress bar and Cancel.
    template<class Work, class Done>
    void runTask(const QString &label, QObject *context, Work work, Done done)
    {
        const JobHandle job;
        const Notices::Task task = notices.startTask(label, job);
        const auto finish = [task, report = reporting(std::move(done))](auto result) {
            task.finish();
            report(std::move(result));
        };
        commitDrafts();
        session->runJob(context, std::move(work), finish, job, task.report);
    }

    /// Returns a function that says whether the author has edited an entry or a resource since this call.
    /// Work that finishes later must then leave the selection alone, or the typing would go into another
    /// entry.
    std::function<bool()> watchTyping() const
    {
        const auto edits = [this] { return draft.editCount() + resourceDraft.editCount(); };
        return [edits, before = edits()] { return edits() != before; };
    }

    /// Says what was just done, and offers to undo it.
    void offerUndo(const QString &text, QList<Notice::Choice> choices = {}) const
    {
        QAction *undo = actions.action("edit.undo");
        choices.append({Notices::tr("Undo"), [undo] { undo->trigger(); }});
        notices.showToast({text, choices});
    }

    /// The same for a change to the test bench, which is no part of the history.
    void offerBenchBack(const QString &text, const Bench &before)
    {
        takeBackBenchChange = [this, before, after = bench.bench()] {
            // Messages that were typed since then stay.
            Bench restored = before;
            if (before.turn == after.turn)
                restored.turn = bench.bench().turn;
            bench.setBench(restored);
        };
        QAction *undo = actions.action("edit.undo");
        undo->setEnabled(true);
        undo->setText(Notices::tr("&Undo the Change to the Test Bench"));
        notices.showToast({text, {{Notices::tr("Put it back"), [undo] { undo->trigger(); }}}});
    }

    /// The value of a read, or an empty one and a banner.
    template<class T>
    T shown(Result<T> read) const
    {
        if (!read)
            notices.showError(read.error());
        return std::move(read).value_or(T());
    }

private:
    template<class T, class Done>
    void deliver(Result<T> result, const Done &done) const
    {
        if (!result)
            notices.showError(result.error());
        else if constexpr (std::is_void_v<T>)
            done();
        else
            done(std::move(*result));
    }

    template<class Done>
    auto reporting(Done done) const
    {
        return [this, done = std::move(done)](auto result) { this->deliver(std::move(result), done); };
    }
};

} // namespace lorewright
