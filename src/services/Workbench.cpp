#include "services/Workbench.h"

#include "analysis/WhyNot.h"
#include "services/Discarding.h"

namespace lorewright {

using namespace std::chrono_literals;

namespace {

WhyNot questionerOf(const BenchScan &scan)
{
    return {scan.setup, scan.turn, scan.seed, scan.result};
}

bool stillHolds(const LinkGraph &graph, const BoundBook &now)
{
    const BoundBook &then = graph.book();
    return &then.compiled() == &now.compiled() && then.settings() == now.settings()
           && then.limits() == now.limits() && then.participants() == now.participants();
}

} // namespace

Workbench::Workbench(LibrarySession &session, const BenchRunner &bench, const EntryDraft &draft)
    : m_bench(bench)
    , m_draft(draft)
    , m_quick(u"explaining"_s)
    , m_checker(u"checking"_s)
    , m_onDemand(u"analysis"_s, session.library().path(), session.library().clientId())
{
    // Checking a big book takes a moment, which is not worth starting between two keystrokes.
    m_checkTimer.setSingleShot(true);
    connect(&m_checkTimer, &QTimer::timeout, this, &Workbench::check);
    connect(&bench, &BenchRunner::resultChanged, this, &Workbench::takeScan);
    connect(&draft, &EntryDraft::changed, this, &Workbench::followDraft);
}

Workbench::~Workbench()
{
    discardInBackground(std::move(m_checked));
}

void Workbench::takeScan()
{
    explain();
    m_quick.runLatest(
        m_searching, this,
        [why = questionerOf(m_bench.lastScan())](const Progress &) -> Result<QList<Reason>> {
            return why.nearMisses();
        },
        [this](Result<QList<Reason>> found) {
            m_nearMisses = std::move(found).value_or(QList<Reason>());
            emit nearMissesChanged();
        });

    m_checking.request_stop();
    if (m_checked.graph && m_checked.graph->book().info().id != m_bench.openBook()) {
        discardInBackground(std::exchange(m_checked, {}));
        emit checked();
    }
    m_checkTimer.start(m_checked.graph ? 250ms : 0ms);
}

void Workbench::followDraft()
{
    const EntryId open = m_draft.openId();
    if (std::exchange(m_openEntry, open) == open)
        return;
    m_reason.reset();
    emit reasonChanged();
    explain();
}

void Workbench::explain()
{
    m_quick.runLatest(
        m_explaining, this,
        [why = questionerOf(m_bench.lastScan()),
         id = m_openEntry](const Progress &) -> Result<std::optional<Reason>> { return why.explain(id); },
        [this](Result<std::optional<Reason>> reason) {
            m_reason = std::move(reason).value_or(std::nullopt);
            emit reasonChanged();
        });
}

void Workbench::check()
{
    const BenchScan &scan = m_bench.lastScan();
    const BookId id = m_bench.openBook();
    if (!scan.setup.find(id))
        return;
    const auto work = [setup = scan.setup, chat = scan.turn.chat, id,
                       known = m_checked](const Progress &progress) -> Result<Checked> {
        Checked fresh = known;
        if (BoundBook book(setup, id); !known.graph || !stillHolds(*known.graph, book)) {
            LW_TRY(LinkGraph graph, LinkGraph::of(std::move(book), progress));
            fresh.graph = makeSharedAndDiscardInBackground<LinkGraph>(std::move(graph));
            LW_TRY(fresh.outcomes, runLoreTests(setup.find(id), progress));
        }
        LW_TRY(fresh.findings, lint(*fresh.graph, chat, progress));
        return fresh;
    };
    m_checker.runLatest(m_checking, this, work, [this](Result<Checked> fresh) {
        discardInBackground(std::exchange(m_checked, std::move(fresh).value_or(Checked())));
        emit checked();
    });
}

} // namespace lorewright
