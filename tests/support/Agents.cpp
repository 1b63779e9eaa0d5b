#include "support/Agents.h"

#include "agent/tools/Toolbox.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "services/review/Proposing.h"
#include "services/review/Reviewing.h"
#include "storage/AssistantJournal.h"
#include "storage/ProposalStore.h"
#include "support/Models.h"

namespace lorewright::test {

namespace {

QString nameOf(const Json &request)
{
    const QString name =
        json::textIn(json::member(json::member(request, "response_format"), "json_schema"), "name");
    return name.isEmpty() ? u"text"_s : name;
}

} // namespace

QString quoted(const QString &json)
{
    return QString(json).replace(u'\'', u'"');
}

Json jsonOf(const QString &json)
{
    return must(json::parse(quoted(json).toUtf8()));
}

ScriptedModel::ScriptedModel()
    : m_server(std::bind_front(&ScriptedModel::answer, this))
{
    on(u"goal"_s, {u"{'goal': 'Do as asked.'}"_s});
    on(u"decision"_s, {finalizing(u"Done."_s)});
    on(u"review"_s, {u"{'outcome': {'verdict': 'approve'}}"_s});
    on(u"text"_s, {u"A drafted text."_s});
}

void ScriptedModel::on(const QString &prompt, const QStringList &answers)
{
    const QMutexLocker lock(&m_mutex);
    m_replies.remove(prompt);
    for (const QString &text : answers)
        m_replies[prompt].append(saying(quoted(text)));
}

void ScriptedModel::on(const QString &prompt, const LoopbackServer::Reply &reply)
{
    const QMutexLocker lock(&m_mutex);
    m_replies.insert(prompt, {reply});
}

LoopbackServer::Reply ScriptedModel::answer(const LoopbackServer::Request &request)
{
    if (request.body.isEmpty())
        return {404};
    const QMutexLocker lock(&m_mutex);
    QList<LoopbackServer::Reply> &replies = m_replies[nameOf(must(json::parse(request.body)))];
    return replies.size() > 1 ? replies.takeFirst() : replies.value(0, saying(u"{}"_s));
}

QList<Json> ScriptedModel::requests() const
{
    return chatRequestsTo(m_server);
}

QString ScriptedModel::calls() const
{
    QStringList names;
    std::ranges::transform(requests(), std::back_inserter(names), nameOf);
    return names.join(u' ');
}

QStringList ScriptedModel::prompts(const QString &name) const
{
    QStringList texts;
    for (const Json &request : requests()) {
        if (name.isEmpty() || nameOf(request) == name)
            texts.append(messagesOf(request).join(u'\n'));
    }
    return texts;
}

QString expanding(const QString &tool)
{
    return u"{'expand_tools': ['%1']}"_s.arg(tool);
}

QString executing(const QString &tool, const QString &parameters)
{
    return u"{'decision': 'execute', 'execution': {'tool': '%1', 'params': %2}}"_s.arg(tool, parameters);
}

QString finalizing(const QString &response)
{
    return u"{'action': {'decision': 'finalize', 'finalization': {'status': 'success', 'response': '%1'}}}"_s
        .arg(response);
}

QString creating(const QString &uri, const QString &name)
{
    return u"{'operations': [{'action': 'create', 'uri': '%1', 'properties': [{'property': 'name', 'value': '%2'}]}]}"_s
        .arg(uri, name);
}

void ScriptedChannel::show(const Status &now)
{
    status = now;
    if (onStatus)
        onStatus(now);
}

bool ScriptedChannel::confirm(const QString &question)
{
    questions.append(question);
    return agrees;
}

QString ScriptedChannel::request(const QString &, const QStringList &choices)
{
    questions += choices;
    return choice;
}

AgentDesk::AgentDesk()
    : book(addBook(u"Coast"_s, {makeEntry(u"Bell"_s, {u"bell"_s}, u"It tolls at dusk."_s),
                                makeEntry(u"Kraken"_s, {u"kraken"_s}, u"It sleeps in the deep."_s)}))
{
    open(book);
}

Agent::Outcome AgentDesk::run(const std::function<Agent::Outcome(Agent &)> &work)
{
    Agent agent(*library, search, connection, settings, channel);
    channel.responses.clear();
    Agent::Outcome outcome = work(agent);
    if (channel.responses != QStringList{outcome.end.response} || outcome.end.response.trimmed().isEmpty())
        qFatal("The user did not get one response");
    return outcome;
}

Agent::Outcome AgentDesk::ask(const QString &request, const Progress &progress)
{
    return run([&](Agent &agent) { return agent.handleRequest(request, progress); });
}

Agent::Outcome AgentDesk::next(quint32 seed)
{
    QRandomGenerator dice(seed);
    return run([&](Agent &agent) { return agent.pursueNextGoal(dice); });
}

void AgentDesk::scriptNewCharacter()
{
    model.on(u"discovery"_s, {u"{'search_queries': ['cat'], 'expand_tools': ['resource_write']}"_s, u"{}"_s});
    model.on(
        u"decision"_s,
        {executing(
             u"resource_write"_s,
             u"{'operation_specification': 'Add Merrow.', 'content_generation_tasks': [{'description': 'Who she is.'}]}"_s),
         finalizing(u"Merrow is written."_s)});
    model.on(u"operations"_s, {creating(u"/character/merrow"_s, u"Merrow"_s)});
}

void AgentDesk::open(BookId id, bool isOpen) const
{
    must(library->assistantJournal([&](AssistantJournal &journal) { return journal.openBook(id, isOpen); }));
}

QList<Proposal> AgentDesk::pending() const
{
    return must(library->proposals().pending());
}

QStringList AgentDesk::pendingTitles() const
{
    QStringList titles;
    std::ranges::transform(pending(), std::back_inserter(titles), &Proposal::title);
    return titles;
}

void AgentDesk::acceptAll() const
{
    must(Reviewing(*library).accept(pending()));
}

Result<QString> AgentDesk::call(const QString &tool, const QString &arguments)
{
    Proposing proposing(*library, u"Client"_s);
    return allTools({proposing, search}).call(tool, quoted(arguments).toUtf8());
}

} // namespace lorewright::test
