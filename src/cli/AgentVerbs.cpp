#include "cli/AgentVerbs.h"

#include "agent/Agent.h"
#include "agent/mcp/McpServer.h"
#include "cli/Interruption.h"
#include "cli/ModelOptions.h"
#include "cli/ProposalVerbs.h"
#include "cli/SearchOptions.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "storage/Proposal.h"
#include "storage/ProposalStore.h"

#include <QRandomGenerator>
#include <QSettings>
#include <QTextStream>

#include <iostream>

namespace lorewright {

namespace {

/// Questions are asked only with --ask. Otherwise the answer is no, and proposals wait.
class TerminalChannel final : public AgentChannel
{
public:
    TerminalChannel(Invocation &call, Library &library)
        : m_call(call)
        , m_library(library)
    {}

    void tell(Level level, const QString &text) override
    {
        if (level != Level::Debug)
            m_call.note(text);
    }

    void show(const Status &status) override
    {
        if (!status.goal.isEmpty() && std::exchange(m_goal, status.goal) != status.goal)
            m_call.note(AgentVerb::tr("Goal: %1").arg(status.goal));
    }

    void output(const QString &response) override
    {
        if (!m_call.wantsJson())
            m_call.print(response);
    }

    bool confirm(const QString &question) override
    {
        //: Keep the letter y, which is what must be typed.
        return ask(AgentVerb::tr("%1 [y/N]").arg(question)).startsWith(u'y');
    }

    QString request(const QString &question, const QStringList &choices) override
    {
        QStringList lines = {question};
        for (const QString &choice : choices)
            lines.append(u"%1. %2"_s.arg(QString::number(lines.size()), choice));
        return ask(lines.join(u'\n'));
    }

    Verdict review(const Proposal &proposal) override
    {
        if (!m_call.options().isSet(u"ask"_s))
            return Verdict::Later;
        //: Keep the letters y and n, which are what must be typed.
        const QString answer = ask(describeProposal(m_library, proposal).value_or(proposal.title) + u'\n'
                                   + AgentVerb::tr("Accept it? [y]es, [n]o, or Enter to review it later"));
        return answer.startsWith(u'y')   ? Verdict::Accept
               : answer.startsWith(u'n') ? Verdict::Reject
                                         : Verdict::Later;
    }

private:
    QString ask(const QString &question)
    {
        if (!m_call.options().isSet(u"ask"_s))
            return {};
        m_call.note(question);
        return m_input.readLine().trimmed().toLower();
    }

    Invocation &m_call;
    Library &m_library;
    QTextStream m_input{stdin};
    QString m_goal;
};

Json toJson(const Agent::Outcome &outcome, qint64 waiting)
{
    Json steps = Json::array();
    for (const StepOutcome &step : outcome.steps)
        steps.push_back({{"tool", json::fromText(step.action.tool)},
                         {"parameters", json::parse(step.action.parameters).value_or(Json())},
                         {"status", json::fromText(step.statusId())},
                         {"result", json::fromText(step.text())}});
    return {{"status", json::fromText(outcome.end.statusId())},
            {"response", json::fromText(outcome.end.response)},
            {"goal", json::fromText(outcome.goal)},
            {"steps", steps},
            {"calls", outcome.calls},
            {"tokens", outcome.tokens},
            {"waiting", waiting}};
}

} // namespace

Verb::Declaration AgentVerb::declare() const
{
    return {u"agent"_s,
            tr("REQUEST | --next"),
            tr("Have the assistant answer or propose changes."),
            0,
            anyNumber,
            QList<QCommandLineOption>{
                {u"next"_s, tr("Let it choose a goal, from the backlog or by exploring.")},
                {u"thorough"_s, tr("Run all four phases in full.")},
                {u"calls"_s, tr("The most model calls for this request."), tr("N")},
                {u"ask"_s, tr("Review each proposal as it comes, and answer the assistant’s questions.")}}
                + modelOptions()};
}

Result<ExitCode> AgentVerb::run(Invocation &call) const
{
    const QString request = call.arguments().join(u' ').trimmed();
    if (request.isEmpty() != call.options().isSet(u"next"_s))
        return failure(ErrorKind::Input, tr("Give either a request, or --next."));
    LW_TRY(const ModelSettings model, modelFromOptions(call.options()));
    LW_TRY(Library * library, call.library());
    AgentSettings settings = AgentSettings::load(QSettings());
    settings.isThorough |= call.options().isSet(u"thorough"_s);
    LW_CHECK(readCount(call.options(), u"calls"_s, settings.mostCalls));

    TerminalChannel channel(call, *library);
    const std::unique_ptr<LibrarySearch> search = searchIn(*library);
    Agent agent(*library, *search, model, settings, channel);
    const Interruption interruption;
    const Agent::Outcome outcome =
        request.isEmpty() ? agent.pursueNextGoal(*QRandomGenerator::global(), interruption.progress())
                          : agent.handleRequest(request, interruption.progress());
    LW_TRY(const qint64 waiting, library->proposals().pendingCount());
    if (call.wantsJson())
        call.print(toJson(outcome, waiting));
    else
        call.note(tr("Calls: %L1. Tokens: %L2. Proposals that wait for “proposal list”: %L3.")
                      .arg(outcome.calls)
                      .arg(outcome.tokens)
                      .arg(waiting));
    using enum OrchestrationFinalization::Status;
    return outcome.end.status == Success      ? ExitCode::Done
           : outcome.end.status == Incomplete ? ExitCode::FoundNothing
                                              : ExitCode::Failed;
}

Verb::Declaration McpVerb::declare() const
{
    return {u"mcp"_s, {}, tr("Serve the assistant’s tools to an MCP client, over standard input and output."),
            0,        0,  {}};
}

Result<ExitCode> McpVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library());
    const std::unique_ptr<LibrarySearch> search = searchIn(*library);
    McpServer server(*library, *search);
    // As bytes, since the protocol is UTF-8 whatever the locale, and its control characters are escaped.
    for (std::string line; std::getline(std::cin, line);)
        std::cout << server.answer(QByteArray::fromStdString(line)).toStdString() << std::flush;
    return ExitCode::Done;
}

} // namespace lorewright
