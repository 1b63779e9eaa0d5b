#pragma once

#include "services/chat/TurnPlanner.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace lorewright {

struct TurnOutcome {
    ChatLine line; ///< It has an id if anything arrived, and was then stored.
    TurnRecord record;
    std::optional<ChatProblem> problem;
    std::optional<Error> unsaved = {}; ///< Why the library does not have all of the line.
};

/// Takes the turns of a library's conversations. Its calls block, and it belongs to one thread.
class ChatEngine
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ChatEngine)

public:
    /// Both are called on the engine's thread.
    struct Listener {
        std::function<void(const ChatLine &soFar)> onLine = [](const ChatLine &) {};
        std::function<void(const QString &reason)> onWait = [](const QString &) {};
    };

    ChatEngine(Library &library, const ChatSetup &setup,
               const ModelServer::Patience &patience = ChatClient::usualPatience);

    const ChatSetup &setup() const { return m_setup; }
    /// What reply() would send first. It needs no model.
    Result<TurnRecord> preview(const TurnAsk &ask, const Progress &progress = {});
    /// Stores the reply as it grows, so a failure keeps what had arrived. It fails only if no model is set
    /// up.
    Result<TurnOutcome> reply(const TurnAsk &ask, const Listener &listener, const Progress &progress = {});

private:
    class Reply;

    TurnPlanner::Room room(const Progress &progress);

    Library &m_library;
    ChatSetup m_setup;
    std::unique_ptr<Library> m_hasty; ///< For checkpoints, which must not wait for another writer.
    TurnPlanner m_planner;
    ChatClient m_client;
    int m_serversContext = 0;
    QDeadlineTimer m_askAgain{0}; ///< A server can be restarted with another context.
    double m_undercount = 1;
};

} // namespace lorewright
