#pragma once

#include "agent/AgentSettings.h"
#include "agent/authoring/Authoring.h"
#include "services/LibraryWorker.h"

#include <future>

namespace lorewright {

class ChatService;
class LibrarySession;
class SearchService;

/// The assistant as a window uses it: one piece of work at a time, on a thread of its own.
class AssistantService : public QObject
{
    Q_OBJECT

public:
    struct Question {
        QString text;
        QStringList choices; ///< None if it is for yes or no.
    };

    using Help = std::function<Authoring::Outcome(Authoring &)>;

    AssistantService(LibrarySession &session, ChatService &chat, const SearchService &search,
                     QSettings &preferences);
    ~AssistantService() override;

    bool isBusy() const { return m_isBusy; }
    const AgentChannel::Status &status() const { return m_status; }
    /// What it has said while working on the last request.
    const QStringList &remarks() const { return m_remarks; }
    const std::optional<Question> &question() const { return m_question; }

    /// Without a request it chooses a goal by itself.
    void request(const std::optional<QString> &request);
    void help(BookId book, bool usesModel, const Help &work, const JobHandle &job,
              const Progress::Listener &onProgress,
              const std::function<void(const Result<Authoring::Outcome> &)> &done);
    /// The number of a choice from 1, or 1 for yes.
    void answer(int number);
    void stop() { m_job.request_stop(); }

signals:
    void changed();
    void failed(const lorewright::Error &error);

private:
    class Channel;

    void start(const JobHandle &job, const std::function<void(const ModelSettings &)> &run);
    void finish();

    LibrarySession &m_session;
    ChatService &m_chat;
    const SearchService &m_search;
    QSettings &m_preferences;
    bool m_isBusy = false;
    AgentChannel::Status m_status;
    QStringList m_remarks;
    std::optional<Question> m_question;
    std::shared_ptr<std::promise<int>> m_answer;
    JobHandle m_job;
    LibraryWorker m_worker;
};

} // namespace lorewright
