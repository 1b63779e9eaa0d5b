#include "services/BenchRunner.h"

namespace lorewright {

using namespace std::chrono_literals;

BenchRunner::BenchRunner(LibrarySession &session, const EntryDraft &draft)
    : m_session(session)
    , m_draft(draft)
    , m_bench(Bench::load(session.library()))
{
    // One edit sends several signals, which this turns into one scan.
    m_scanTimer.setSingleShot(true);
    connect(&m_scanTimer, &QTimer::timeout, this, &BenchRunner::scan);
    connect(&session, &LibrarySession::changed, this, [this](const ChangeSet &changes) {
        if (changes.touchesBooks())
            m_scanTimer.start();
    });
    connect(&draft, &EntryDraft::changed, &m_scanTimer, qOverload<>(&QTimer::start));

    m_saveTimer.setInterval(2s);
    connect(&m_saveTimer, &QTimer::timeout, this, &BenchRunner::flush);
}

void BenchRunner::setBench(const Bench &bench)
{
    if (bench != m_bench && !m_saveTimer.isActive())
        m_saveTimer.start();
    adopt(bench);
}

void BenchRunner::reload()
{
    adopt(Bench::load(m_session.library()));
}

void BenchRunner::adopt(const Bench &bench)
{
    if (bench == m_bench)
        return;
    const Profile before = std::exchange(m_bench, bench).settings.profile;
    m_scanTimer.start();
    emit benchChanged();
    if (before != profile())
        emit profileChanged();
}

void BenchRunner::flush()
{
    if (!m_saveTimer.isActive())
        return;
    m_saveTimer.stop();
    m_session.write(
        LibrarySession::Size::Small, this,
        [bench = m_bench](Library &library) { return bench.save(library); },
        [this](const Result<> &saved) {
            if (!saved)
                emit failed(saved.error());
        });
}

void BenchRunner::setOpenBook(BookId book)
{
    m_openBook = book;
    m_scanTimer.start();
}

void BenchRunner::scan()
{
    m_session.match(
        m_latest, this,
        [bench = m_bench, book = m_openBook, unsaved = m_draft.unsaved()](const Library &library,
                                                                          BookCache &cache) {
            return bench.setUp(library, cache, book, unsaved).map([&](const ScanSetup &setup) {
                return BenchScan{setup, bench.turn, bench.seed, setup.scan(bench.turn, bench.seed)};
            });
        },
        [this](Result<BenchScan> scanned) {
            if (!scanned)
                emit failed(scanned.error());
            m_scan = std::move(scanned).value_or(BenchScan());
            emit resultChanged();
        });
}

} // namespace lorewright
