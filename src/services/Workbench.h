#pragma once

#include "analysis/LoreTests.h"
#include "analysis/Reason.h"
#include "analysis/lint/Lint.h"
#include "services/BenchRunner.h"

namespace lorewright {

/// Keeps the analyses of the open book current. They work on the compiled books of the test bench's last
/// scan, on threads of their own, so that neither the window nor the next scan waits for them.
class Workbench : public QObject
{
    Q_OBJECT

public:
    Workbench(LibrarySession &session, const BenchRunner &bench, const EntryDraft &draft);
    ~Workbench() override;

    /// For the open entry; nullopt while that is not known.
    const std::optional<Reason> &reason() const { return m_reason; }
    const QList<Reason> &nearMisses() const { return m_nearMisses; }

    /// Null until the open book has been checked.
    const std::shared_ptr<const LinkGraph> &graph() const { return m_checked.graph; }
    const QList<Finding> &findings() const { return m_checked.findings; }
    const QList<TestOutcome> &testOutcomes() const { return m_checked.outcomes; }

    /// Runs `work(progress)`, which must be short. The newest request for `latest` wins.
    template<class Work, class Done>
    void runQuickly(JobHandle &latest, QObject *context, Work work, Done done)
    {
        m_quick.runLatest(latest, context, std::move(work), std::move(done));
    }

    /// The same for `work(library, progress)` that may take long, such as a replay.
    template<class Work, class Done>
    void run(JobHandle &latest, QObject *context, Work work, Done done)
    {
        m_onDemand.runLatest(latest, context, std::move(work), std::move(done));
    }

signals:
    void reasonChanged();
    void nearMissesChanged();
    /// The graph, the findings and the tests' outcomes.
    void checked();

private:
    struct Checked {
        std::shared_ptr<const LinkGraph> graph;
        QList<Finding> findings;
        QList<TestOutcome> outcomes;
    };

    void takeScan();
    void followDraft();
    void explain();
    void check();

    const BenchRunner &m_bench;
    const EntryDraft &m_draft;
    EntryId m_openEntry;
    std::optional<Reason> m_reason;
    QList<Reason> m_nearMisses;
    Checked m_checked;
    JobHandle m_explaining;
    JobHandle m_searching;
    JobHandle m_checking;
    QTimer m_checkTimer;
    Worker m_quick;
    Worker m_checker;
    LibraryWorker m_onDemand;
};

} // namespace lorewright
