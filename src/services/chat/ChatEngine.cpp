#include "services/chat/ChatEngine.h"

#include "core/Literals.h"
#include "storage/Library.h"

namespace lorewright {

namespace {

using namespace std::chrono_literals;
using Kind = ChatProblem::Kind;

constexpr int mostToolRounds = 4;
constexpr int mostShortenings = 3;

QString joined(const QString &earlier, const QString &later)
{
    return earlier.trimmed().isEmpty() ? later
           : later.trimmed().isEmpty() ? earlier
                                       : earlier + u"\n\n"_s + later;
}

double undercountFrom(qint64 serversCount, qint64 ownCount)
{
    constexpr double margin = 1.03;
    return std::max(1.0, margin * double(serversCount) / double(std::max<qint64>(ownCount, 1)));
}

} // namespace

/// One turn: a request, and another after each round of tool calls.
class ChatEngine::Reply
{
public:
    Reply(ChatEngine &engine, const TurnAsk &ask, const Listener &listener, const Progress &progress)
        : m_engine(engine)
        , m_ask(ask)
        , m_listener(listener)
        , m_progress(progress)
        , m_room(engine.room(progress))
    {
        m_line = {.message = {Speaker::Assistant},
                  .model = engine.m_setup.model.name(),
                  .time = QDateTime::currentMSecsSinceEpoch()};
    }

    Result<TurnOutcome> run()
    {
        ChatReply reply;
        for (int round = 0; round == 0 || !reply.toolCalls.isEmpty(); ++round) {
            reply = askShortening(round == mostToolRounds);
            if (round == mostToolRounds && !std::exchange(reply.toolCalls, {}).isEmpty())
                reply.problem = {Kind::Server,
                                 tr("The model kept calling tools, and was stopped after %n round(s).",
                                    nullptr, mostToolRounds)};
            m_line = lineWith(reply);
            callTools(reply);
        }
        if (!reply.problem && m_line.message.text.trimmed().isEmpty())
            reply.problem = {Kind::Server, tr("The model gave an empty reply.")};
        m_line.problem = reply.problem ? reply.problem->message : QString();
        noteWhatTheServerSaid(reply);
        if (m_line.isEmpty() && !m_line.id.isValid())
            return TurnOutcome{m_line, m_plan.record, reply.problem};
        m_listener.onLine(m_line);
        const Result<> stored = store(m_engine.m_library, m_line, true);
        return TurnOutcome{m_line, m_plan.record, reply.problem,
                           stored ? std::nullopt : std::optional(stored.error())};
    }

private:
    /// Counts are estimates, and the context can be a guess, so a refusal for length gets a shorter prompt.
    ChatReply askShortening(bool forbidsCalls)
    {
        ChatReply reply;
        for (int tries = 0;; ++tries) {
            Result<TurnPlan> plan = m_engine.m_planner.plan(m_ask, m_room, m_calls, m_progress);
            if (!plan && tries > 0 && plan.error().kind == ErrorKind::Input)
                return reply;
            if (!plan) {
                const ErrorKind cause = plan.error().kind;
                const Kind kind = cause == ErrorKind::Cancelled ? Kind::Stopped
                                  : cause == ErrorKind::Input   ? Kind::TooLong
                                                                : Kind::Server;
                return {.problem = ChatProblem{kind, plan.error().message}};
            }
            plan->request.forbidsCalls = forbidsCalls;
            plan->record.requests = m_plan.record.requests;
            plan->record.requests.append(m_engine.m_client.bodyOf(plan->request));
            m_plan = std::move(*plan);
            m_line.message.name = m_plan.speaker;
            m_line.loreCount = int(m_plan.record.givenCount());

            reply = m_engine.m_client.complete(
                m_plan.request, m_progress,
                {[this](const ChatReply &soFar) { show(lineWith(soFar)); }, m_listener.onWait});
            m_plan.record.requests.last() = reply.request;
            const bool isTooLong = reply.problem && reply.problem->kind == Kind::TooLong;

            if (!isTooLong || tries == mostShortenings)
                return reply;
            m_plan.record.requests.removeLast();
            shorten(*reply.problem);
        }
    }

    void shorten(const ChatProblem &refusal)
    {
        const qint64 counted = m_plan.record.promptTokens;
        m_wasShortened = true;
        if (refusal.contextSize > 0 && refusal.contextSize < m_room.context) {
            m_room.context = m_engine.m_serversContext = int(refusal.contextSize);
            m_room.reply = std::min(m_room.reply, m_room.context / 2);
        }
        // What the server has counted holds for later turns too. The guess below does not.
        if (refusal.promptTokens > 0)
            m_room.undercount = m_engine.m_undercount = undercountFrom(refusal.promptTokens, counted);
        if (m_room.forPrompt() >= counted)
            m_room.undercount = (m_room.context - m_room.reply) / (0.7 * double(counted));
    }

    void callTools(const ChatReply &reply)
    {
        if (reply.toolCalls.isEmpty())
            return;
        m_calls.append(reply.asMessage());
        // As for the rules in the system prompt, a character for each token of room.
        const qsizetype longest = std::max<qsizetype>(200, m_room.forPrompt() / reply.toolCalls.size());
        for (const ToolCall &call : reply.toolCalls) {
            const Result<QString> result = m_plan.tools.call(call.name, call.arguments, m_progress);
            QString text = result ? *result : result.error().message;
            if (text.size() > longest)
                text = text.first(longest) + u"…"_s;
            m_calls.append(
                {.role = ChatMessage::Role::Tool, .text = text, .answers = call.id, .isError = !result});
            m_line.tools.append({call.name, QString::fromUtf8(call.arguments), text, !result});
        }
        show(m_line);
    }

    ChatLine lineWith(const ChatReply &reply) const
    {
        ChatLine line = m_line;
        line.message.text = joined(line.message.text, reply.text.trimmed());
        line.reasoning = joined(line.reasoning, reply.reasoning.trimmed());
        return line;
    }

    void show(ChatLine line)
    {
        if (line.isEmpty())
            return;
        if (m_engine.m_hasty && m_nextCheckpoint.hasExpired()) {
            ChatLine unfinished = line;
            unfinished.problem = tr("This reply is unfinished.");
            // A failure here is made up for, or reported, at the end.
            std::ignore = store(*m_engine.m_hasty, unfinished, false);
            m_nextCheckpoint.setRemainingTime(1s);
        }
        line.id = m_line.id;
        m_listener.onLine(line);
    }

    Result<> store(Library &library, ChatLine line, bool isLast)
    {
        const bool isFirst = !m_line.id.isValid();
        LW_CHECK(library.journal([&](ChatJournal &journal) -> Result<> {
            if (isFirst) {
                LW_TRY(line.id, m_plan.replaces.isValid() ? journal.addAlternative(m_plan.replaces, line)
                                                          : journal.append(m_ask.conversation, line));
            } else {
                LW_CHECK(journal.rewrite(line));
            }
            if (isFirst || isLast)
                LW_CHECK(journal.setRecord(line.id, m_plan.record, m_plan.quoted));
            return isLast ? journal.finishTurn(m_ask.conversation, m_plan.turn) : Result<>();
        }));
        m_line.id = m_ask.writing = line.id;
        return {};
    }

    void noteWhatTheServerSaid(const ChatReply &reply)
    {
        TurnRecord &record = m_plan.record;
        record.serverPromptTokens = reply.promptTokens.value_or(0);
        record.serverReplyTokens = reply.outputTokens.value_or(0);
        if (record.serverPromptTokens > 0)
            m_engine.m_undercount = std::min(m_engine.m_undercount,
                                             undercountFrom(record.serverPromptTokens, record.promptTokens));
        if (m_wasShortened)
            record.notes.append(tr("The server refused a longer prompt, so this one was shortened."));
        if (!reply.refusedFields.isEmpty())
            record.notes.append(tr("The server does not take %1, so the request went without.")
                                    .arg(reply.refusedFields.join(u", ")));
        // An estimate can be half as high again as the true count.
        const double mostExcess = m_engine.m_setup.tokenizer ? 1.15 : 1.5;
        if (record.serverPromptTokens > 0
            && double(record.promptTokens) > mostExcess * double(record.serverPromptTokens) + 200)
            record.notes.append(tr("The server read far less than was sent, so it has probably cut the "
                                   "prompt. Set its true context size in the model’s settings."));
    }

    ChatEngine &m_engine;
    TurnAsk m_ask;
    const Listener &m_listener;
    const Progress &m_progress;
    TurnPlanner::Room m_room;
    TurnPlan m_plan;
    QList<ChatMessage> m_calls;
    ChatLine m_line; ///< Without the round that is under way.
    QDeadlineTimer m_nextCheckpoint{0};
    bool m_wasShortened = false;
};

ChatEngine::ChatEngine(Library &library, const ChatSetup &setup, const ModelServer::Patience &patience)
    : m_library(library)
    , m_setup(setup)
    , m_hasty(Library::open(library.path(), {library.clientId(), false, true}).value_or(nullptr))
    , m_planner(library, setup)
    , m_client(setup.model.server, setup.model.preset(), patience)
{}

TurnPlanner::Room ChatEngine::room(const Progress &progress)
{
    const ModelSettings &model = m_setup.model;
    if (model.contextSize <= 0 && model.isSetUp() && m_askAgain.hasExpired()) {
        if (const int told = model.askContextSize(progress); told > 0) {
            m_serversContext = told;
            m_askAgain.setRemainingTime(1min);
        } else if (model.preset().needsKey && !progress.isCancelled()) {
            m_askAgain.setRemainingTime(
                1h); // Unlike a local server, a service does not learn it by loading a model.
        }
    }
    int context = m_serversContext > 0 ? m_serversContext : ModelSettings::usualContextSize;
    if (model.contextSize > 0)
        context = m_serversContext > 0 ? std::min(model.contextSize, m_serversContext) : model.contextSize;
    return {context, std::max(1, std::min(model.replyTokens, context / 2)), m_undercount,
            m_serversContext <= 0 && model.contextSize <= 0};
}

Result<TurnRecord> ChatEngine::preview(const TurnAsk &ask, const Progress &progress)
{
    LW_TRY(TurnPlan plan, m_planner.plan(ask, room(progress), {}, progress));
    plan.record.requests = {m_client.bodyOf(plan.request)};
    return std::move(plan.record);
}

Result<TurnOutcome> ChatEngine::reply(const TurnAsk &ask, const Listener &listener, const Progress &progress)
{
    if (!m_setup.model.isSetUp())
        return failure(ErrorKind::Input, tr("No model is set up."));
    return Reply(*this, ask, listener, progress).run();
}

} // namespace lorewright
