#include "services/search/SearchService.h"

#include "search/vectors/VectorIndexer.h"
#include "services/LibrarySession.h"

#include <QFileInfo>
#include <QSettings>

namespace lorewright {

using namespace std::chrono_literals;

namespace {

constexpr auto pausedKey = "embedder/paused";

} // namespace

struct SearchService::Indexing {
    EmbedderSettings settings;
    std::unique_ptr<VectorCache> cache = {};
    std::unique_ptr<VectorIndexer> indexer = {};
    std::unique_ptr<Embedder> embedder = {};
    qsizetype updatedWhenReady = 0;

    Result<IndexStatus> step(const Library &library, const Progress &progress)
    {
        const QString path = VectorCache::pathFor(library.path());
        const bool isOff = settings.kind == EmbedderSettings::Kind::None;
        if (isOff && !QFileInfo::exists(path))
            return IndexStatus();
        if (!cache) {
            LW_TRY(cache, VectorCache::open(path));
            indexer = std::make_unique<VectorIndexer>(*cache);
        }
        LW_CHECK(indexer->survey(library, progress));
        // The vectors stay for when it is switched on again, but not those of what has been deleted.
        if (isOff)
            return IndexStatus();
        // The first step also shows whether the model is still the same.
        if (!embedder || indexer->waiting() > 0) {
            if (!embedder) {
                LW_TRY(embedder, settings.makeEmbedder(EmbedderSettings::Use::Background));
            }
            LW_CHECK(indexer->step(library, *embedder, progress));
        }
        if (indexer->waiting() > 0)
            return IndexStatus{State::Indexing, indexer->tally().updated - updatedWhenReady,
                               indexer->waiting()};
        updatedWhenReady = indexer->tally().updated;
        return IndexStatus{State::Ready};
    }
};

SearchService::SearchService(LibrarySession &session, QSettings &preferences)
    : m_path(session.library().path())
    , m_preferences(preferences)
    , m_settings(EmbedderSettings::load(preferences))
    , m_search(m_settings.makeSearch(m_path))
    , m_indexing(std::make_unique<Indexing>(Indexing{m_settings}))
    , m_searching(u"searching"_s, m_path, session.library().clientId())
    , m_embedding(u"embedding"_s, m_path, session.library().clientId())
{
    // A connection must be closed by the thread that opened it.
    m_searching.finishWith([this](Library &) { m_search.reset(); });
    m_embedding.finishWith([this](Library &) { m_indexing.reset(); });
    m_nextStep.setSingleShot(true);
    connect(&m_nextStep, &QTimer::timeout, this, &SearchService::index);
    // It waits for a pause in typing.
    connect(&session, &LibrarySession::changed, this, [this] {
        if (m_status.state != State::Failed)
            m_nextStep.start(1500ms);
    });
    setStatus({restingState()});
    m_nextStep.start(1s);
}

SearchService::~SearchService() = default;

SearchService::State SearchService::restingState() const
{
    if (!hasEmbedder())
        return State::Off;
    return m_preferences.value(pausedKey).toBool() ? State::Paused : State::Indexing;
}

void SearchService::setSettings(const EmbedderSettings &settings)
{
    m_settings = settings;
    settings.save(m_preferences);
    m_preferences.remove(pausedKey);
    restart();
}

void SearchService::setKey(const QString &key)
{
    if (std::exchange(m_settings.server.key, key) != key)
        restart();
}

void SearchService::renewSearch()
{
    m_searching.run(
        this,
        [this, settings = m_settings](const Library &, const Progress &) {
            m_search = settings.makeSearch(m_path);
            return Result<>();
        },
        [](const Result<> &) {});
}

void SearchService::restart()
{
    emit settingsChanged();
    m_step.request_stop();
    m_isStepping = false;
    renewSearch();
    m_embedding.run(
        this,
        [this, settings = m_settings](const Library &, const Progress &) {
            m_indexing = std::make_unique<Indexing>(Indexing{settings});
            return Result<>();
        },
        [](const Result<> &) {});
    setStatus({restingState()});
    index();
}

void SearchService::pause()
{
    m_step.request_stop();
    m_isStepping = false;
    m_preferences.setValue(pausedKey, true);
    setStatus({State::Paused, m_status.done, m_status.waiting});
}

void SearchService::resume()
{
    m_preferences.remove(pausedKey);
    if (m_status.state == State::Paused)
        setStatus({State::Indexing, m_status.done, m_status.waiting});
    index();
}

void SearchService::index()
{
    if (m_status.state == State::Paused)
        return;
    m_preferences.sync();
    // A key that was typed for one server must not go to another.
    EmbedderSettings stored = EmbedderSettings::load(m_preferences);
    if (stored.server.baseUrl == m_settings.server.baseUrl)
        stored.server.key = m_settings.server.key;
    if (std::exchange(m_settings, stored) != stored) {
        restart();
        return;
    }
    // The step that is under way may have read the log too early.
    if (std::exchange(m_isStepping, true)) {
        m_nextStep.start(500ms);
        return;
    }
    m_embedding.runLatest(
        m_step, this,
        [this](const Library &library, const Progress &progress) {
            Result<IndexStatus> step = m_indexing->step(library, progress);
            // The next try starts afresh, in case the cache or the model's files are at fault.
            if (!step && step.error().kind != ErrorKind::Cancelled) {
                m_indexing = std::make_unique<Indexing>(Indexing{m_indexing->settings});
                VectorCache::discardIfUnusable(VectorCache::pathFor(m_path));
            }
            return step;
        },
        [this](const Result<IndexStatus> &step) { takeStep(step); });
}

void SearchService::takeStep(const Result<IndexStatus> &step)
{
    m_isStepping = false;
    if (step && m_status.state == State::Failed)
        renewSearch();
    if (step)
        setStatus(*step);
    else if (hasEmbedder())
        setStatus({.state = State::Failed, .problem = step.error().message});
    emit indexed();

    if (m_status.state == State::Indexing)
        index();
    else if (m_status.state == State::Failed)
        m_nextStep.start(30s);
}

void SearchService::setStatus(const IndexStatus &status)
{
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

template<class Request, class Answer>
void SearchService::ask(JobHandle &latest, QObject *context, Request request,
                        Result<Answer> (LibrarySearch::*method)(const Library &, const Request &,
                                                                const Progress &),
                        const std::function<void(Result<Answer>)> &done)
{
    const auto workFor = [this, method](const Request &asked) {
        return [this, method, asked](const Library &library, const Progress &progress) {
            return (m_search.get()->*method)(library, asked, progress);
        };
    };
    const bool asksMeaning = std::exchange(request.byMeaning, false) && hasEmbedder();
    m_searching.runLatest(latest, context, workFor(request), done);
    if (!asksMeaning)
        return;
    request.byMeaning = true;
    // A word that is half typed is not worth a call to a server.
    QTimer::singleShot(150ms, context, [this, context, work = workFor(request), done, job = latest] {
        const auto finish = [this, done, job](Result<Answer> found) {
            if (job.stop_requested())
                return;
            // The model has changed behind its name, or the cache has been deleted.
            if (found && found->meaningProblem && found->meaningProblem->kind == ErrorKind::NotFound
                && m_status.state == State::Ready && m_noRestartBefore.hasExpired()) {
                m_noRestartBefore.setRemainingTime(1min);
                restart();
            }
            done(std::move(found));
        };
        m_searching.run(context, work, finish, job);
    });
}

void SearchService::find(JobHandle &latest, QObject *context, const SearchRequest &request,
                         const std::function<void(Result<Found<SearchHit>>)> &done)
{
    ask(latest, context, request, &LibrarySearch::everything, done);
}

void SearchService::find(JobHandle &latest, QObject *context, const RuleRequest &request,
                         const std::function<void(Result<Found<RuleHit>>)> &done)
{
    ask(latest, context, request, &LibrarySearch::rules, done);
}

} // namespace lorewright
