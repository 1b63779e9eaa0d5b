#pragma once

#include "agent/Agent.h"
#include "search/LibrarySearch.h"
#include "services/AgentChannel.h"
#include "storage/Proposal.h"
#include "support/Bibles.h"
#include "support/LoopbackServer.h"

namespace lorewright::test {

/// JSON written with single quotes, which moc reads where it stumbles over raw strings.
QString quoted(const QString &json);
Json jsonOf(const QString &json);

/// A model server that answers by the name of the prompt. "text" stands for all that want no JSON. Unless
/// told otherwise it looks for nothing, answers "Done." and approves.
class ScriptedModel
{
public:
    ScriptedModel();

    /// These in turn, and the last from then on. They go through quoted().
    void on(const QString &prompt, const QStringList &answers);
    void on(const QString &prompt, const LoopbackServer::Reply &reply);

    QString address() const { return m_server.address(); }
    /// The names of the prompts that it has had, with spaces between them.
    QString calls() const;
    /// The texts of those of one name, or of all.
    QStringList prompts(const QString &name = {}) const;
    QList<Json> requests() const;

private:
    LoopbackServer::Reply answer(const LoopbackServer::Request &request);

    QMutex m_mutex;
    QHash<QString, QList<LoopbackServer::Reply>> m_replies;
    LoopbackServer m_server;
};

// Answers for ScriptedModel.
QString expanding(const QString &tool);
QString executing(const QString &tool, const QString &parameters);
QString finalizing(const QString &response);
/// One for the prompt "operations".
QString creating(const QString &uri, const QString &name);

struct ScriptedChannel final : AgentChannel {
    void show(const Status &now) override;
    void output(const QString &response) override { responses.append(response); }
    bool confirm(const QString &question) override;
    QString request(const QString &, const QStringList &choices) override;
    Verdict review(const Proposal &) override { return verdict; }

    bool agrees = false;
    QString choice;
    Verdict verdict = Verdict::Later;
    std::function<void(const Status &)> onStatus;

    QStringList responses;
    QStringList questions; ///< With the choices that were offered.
    Status status;
};

/// Saltmere with the book "Coast", which is open to models, and a scripted model.
struct AgentDesk : Saltmere {
    AgentDesk();

    /// Both fail the test unless the user gets exactly one response.
    Agent::Outcome ask(const QString &request, const Progress &progress = {});
    Agent::Outcome next(quint32 seed);
    /// Has the model write "/character/merrow" after one search, with one content task.
    void scriptNewCharacter();

    void open(BookId id, bool isOpen = true) const;
    QList<Proposal> pending() const;
    QStringList pendingTitles() const;
    void acceptAll() const;
    /// As an MCP client would call it.
    Result<QString> call(const QString &tool, const QString &arguments);

    BookId book;
    ScriptedModel model;
    ScriptedChannel channel;
    ModelSettings connection = {.server = {model.address()}, .contextSize = 8192};
    AgentSettings settings;
    LibrarySearch search;

private:
    Agent::Outcome run(const std::function<Agent::Outcome(Agent &)> &work);
};

} // namespace lorewright::test
