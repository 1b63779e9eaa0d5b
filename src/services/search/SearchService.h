#pragma once

#include "services/LibraryWorker.h"
#include "services/search/EmbedderSettings.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace lorewright {

class LibrarySession;

/// Search for an open library: answers on one thread, and keeps the vectors up to date on another. Neither
/// ever writes to the library, so no edit waits for them.
class SearchService : public QObject
{
    Q_OBJECT

public:
    struct IndexStatus {
        enum class State { Off, Indexing, Paused, Ready, Failed };

        State state = State::Off;
        qsizetype done = 0; ///< Since it was last ready.
        qsizetype waiting = 0;
        QString problem = {};

        bool operator==(const IndexStatus &) const = default;
    };

    /// It follows the choice of embedder in `preferences`, also when another program changes it.
    SearchService(LibrarySession &session, QSettings &preferences);
    ~SearchService() override;

    const EmbedderSettings &settings() const { return m_settings; }
    /// Stores them too.
    void setSettings(const EmbedderSettings &settings);
    /// For the server that is set up.
    void setKey(const QString &key);
    bool hasEmbedder() const { return m_settings.kind != EmbedderSettings::Kind::None; }

    const IndexStatus &status() const { return m_status; }
    /// It stays paused after a restart.
    void pause();
    /// Also tries again at once after a failure.
    void resume();

    /// The newest request for `latest` wins. `done` gets what the words find, and then, if there is an
    /// embedder, all that is found, so that a slow one holds nothing up.
    void find(JobHandle &latest, QObject *context, const SearchRequest &request,
              const std::function<void(Result<Found<SearchHit>>)> &done);
    void find(JobHandle &latest, QObject *context, const RuleRequest &request,
              const std::function<void(Result<Found<RuleHit>>)> &done);

signals:
    void settingsChanged();
    void statusChanged();
    /// After each round, whether or not there was anything to do.
    void indexed();

private:
    using State = IndexStatus::State;
    struct Indexing;

    template<class Request, class Answer>
    void ask(JobHandle &latest, QObject *context, Request request,
             Result<Answer> (LibrarySearch::*method)(const Library &, const Request &, const Progress &),
             const std::function<void(Result<Answer>)> &done);
    void restart();
    void renewSearch();
    State restingState() const;
    void index();
    void takeStep(const Result<IndexStatus> &step);
    void setStatus(const IndexStatus &status);

    QString m_path;
    QSettings &m_preferences;
    EmbedderSettings m_settings;
    IndexStatus m_status;
    QTimer m_nextStep;
    JobHandle m_step;
    QDeadlineTimer m_noRestartBefore;
    bool m_isStepping = false;
    std::unique_ptr<LibrarySearch> m_search; ///< Only the searching thread touches it.
    std::unique_ptr<Indexing> m_indexing;    ///< Only the embedding thread touches it.
    LibraryWorker m_searching;
    LibraryWorker m_embedding;
};

} // namespace lorewright
