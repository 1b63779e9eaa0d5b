#include "agent/AssistantService.h"

#include "agent/Agent.h"
#include "core/Literals.h"
#include "search/LibrarySearch.h"
#include "services/LibrarySession.h"
#include "services/chat/ChatService.h"
#include "services/search/SearchService.h"

#include <QRandomGenerator>

namespace lorewright {

/// Lives on the assistant's thread, and hands all over to the service's.
class AssistantService::Channel final : public AgentChannel
{
public:
    Channel(AssistantService &service, Progress progress)
        : m_service(service)
        , m_progress(std::move(progress))
    {}

    void tell(Level level, const QString &text) override
    {
        if (level != Level::Debug)
            post([text](AssistantService &service) { service.m_remarks.append(text); });
    }

    void show(const Status &status) override
    {
        post([status](AssistantService &service) { service.m_status = status; });
    }

    bool confirm(const QString &question) override { return ask({question}) == 1; }
    QString request(const QString &question, const QStringList &choices) override
    {
        return QString::number(ask({question, choices}));
    }

private:
    void post(const std::function<void(AssistantService &)> &update) const
    {
        QMetaObject::invokeMethod(&m_service, [service = &m_service, update] {
            update(*service);
            emit service->changed();
        });
    }

    int ask(const Question &question) const
    {
        const auto promise = std::make_shared<std::promise<int>>();
        std::future<int> answer = promise->get_future();
        post([=](AssistantService &service) {
            service.m_question = question;
            service.m_answer = promise;
        });
        while (answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            if (m_progress.isCancelled())
                return 0;
        }
        return answer.get();
    }

    AssistantService &m_service;
    Progress m_progress;
};

AssistantService::AssistantService(LibrarySession &session, ChatService &chat, const SearchService &search,
                                   QSettings &preferences)
    : m_session(session)
    , m_chat(chat)
    , m_search(search)
    , m_preferences(preferences)
    , m_worker(u"assistant"_s, session.library().path(), session.library().clientId())
{}

AssistantService::~AssistantService() = default;

void AssistantService::start(const JobHandle &job, const std::function<void(const ModelSettings &)> &run)
{
    m_isBusy = true;
    m_job = job;
    m_status = {};
    m_remarks.clear();
    emit changed();
    m_chat.keys().fetch(m_chat.settings().server, this,
                        [this, run, settings = m_chat.settings()](const QString &key) {
                            ModelSettings model = settings;
                            model.server.key = key;
                            // After the writes that are under way, such as the opening of a book.
                            m_session.write(
                                LibrarySession::Size::Small, this, [](Library &) { return Result<>(); },
                                [run, model](const Result<> &) { run(model); });
                        });
}

void AssistantService::finish()
{
    m_isBusy = false;
    m_question.reset();
    m_session.noticeOtherWriters();
    emit changed();
}

void AssistantService::request(const std::optional<QString> &request)
{
    if (m_isBusy)
        return;
    start({}, [this, request](const ModelSettings &model) {
        m_worker.run(
            this,
            [this, request, model, settings = AgentSettings::load(m_preferences),
             embedder = m_search.settings()](Library &library, const Progress &progress) -> Result<> {
                Channel channel(*this, progress);
                const std::unique_ptr<LibrarySearch> search = embedder.makeSearch(library.path());
                Agent agent(library, *search, model, settings, channel);
                request ? agent.handleRequest(*request, progress)
                        : agent.pursueNextGoal(*QRandomGenerator::global(), progress);
                return {};
            },
            [this](const Result<> &ran) {
                finish();
                if (!ran && ran.error().kind != ErrorKind::Cancelled)
                    emit failed(ran.error());
            },
            m_job);
    });
}

void AssistantService::help(BookId book, bool usesModel, const Help &work, const JobHandle &job,
                            const Progress::Listener &onProgress,
                            const std::function<void(const Result<Authoring::Outcome> &)> &done)
{
    if (m_isBusy)
        return done(failure(ErrorKind::Busy, tr("The assistant is busy with something else.")));
    start(job, [=, this](const ModelSettings &model) {
        m_worker.run(
            this,
            [=, this](Library &library, const Progress &progress) -> Result<Authoring::Outcome> {
                Channel channel(*this, progress);
                ModelCalls calls(library, model, channel, progress);
                Authoring authoring(library, book, usesModel ? &calls : nullptr, progress);
                return work(authoring);
            },
            [this, done](const Result<Authoring::Outcome> &outcome) {
                finish();
                done(outcome);
            },
            m_job, onProgress);
    });
}

void AssistantService::answer(int number)
{
    if (!std::exchange(m_question, {}))
        return;
    m_answer->set_value(number);
    emit changed();
}

} // namespace lorewright
