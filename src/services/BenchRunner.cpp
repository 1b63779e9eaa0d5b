#include "services/BenchRunner.h"

#include "core/Literals.h"
#include "search/vectors/MeaningMeter.h"
#include "services/search/EmbedderSettings.h"

namespace lorewright {

using namespace std::chrono_literals;

BenchRunner::BenchRunner(LibrarySession &session, const EntryDraft &draft)
    : m_session(session)
    , m_draft(draft)
    , m_bench(Bench::load(session.library()))
    , m_meter(EmbedderSettings().makeMeter())
    , m_measurer(u"measuring"_s)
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

void BenchRunner::setTokenizer(std::shared_ptr<const Tokenizer> tokenizer)
{
    m_tokenizer = std::move(tokenizer);
    m_scanTimer.start();
}

void BenchRunner::setEmbedder(const EmbedderSettings &embedder)
{
    m_meter = embedder.makeMeter(m_session.library().path());
    measureMeaning();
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
        [bench = m_bench, book = m_openBook, unsaved = m_draft.unsaved(), tokenizer = m_tokenizer,
         meaning = m_meaning.value_or(Meaning())](const Library &library, BookCache &cache) {
            return bench.setUp(library, cache, book, unsaved).map([&](ScanSetup setup) {
                setup.tokenizer = tokenizer;
                Turn turn = bench.turn;
                if (MeaningMeter::isNeededFor(setup))
                    turn.meaning = meaning;
                return BenchScan{setup, turn, bench.seed, setup.scan(turn, bench.seed)};
            });
        },
        [this](Result<BenchScan> scanned) {
            if (!scanned)
                emit failed(scanned.error());
            m_scan = std::move(scanned).value_or(BenchScan());
            emit resultChanged();
            measureMeaning();
        });
}

void BenchRunner::measureMeaning()
{
    if (!MeaningMeter::isNeededFor(m_scan.setup))
        return;
    m_measurer.runLatest(
        m_measuring, this,
        [meter = m_meter, setup = m_scan.setup, turn = m_scan.turn](const Progress &progress) {
            return Result<std::optional<Meaning>>(meter->measure(setup, turn, progress));
        },
        [this](const Result<std::optional<Meaning>> &measured) {
            if (measured && std::exchange(m_meaning, *measured) != *measured)
                m_scanTimer.start();
        });
}

} // namespace lorewright
