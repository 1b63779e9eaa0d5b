#include "agent/ModelCalls.h"

#include "agent/Schemas.h"
#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "services/review/Trial.h"
#include "storage/AssistantJournal.h"

#include <QRegularExpression>

namespace lorewright {

QString promptFrom(const QString &name, const PromptValues &values)
{
    static const QRegularExpression placeholder(uR"(\{\{(\w+)\}\})"_s);
    const QString source =
        QString::fromUtf8(readFile(u":/agent/%1.md"_s.arg(name)).value_or(QByteArray())).trimmed();
    QStringList paragraphs;
    for (const QString &paragraph : source.split(u"\n\n"_s)) {
        QString filled;
        qsizetype done = 0;
        bool hasValue = false;
        for (const QRegularExpressionMatch &match : placeholder.globalMatch(paragraph)) {
            const QString value = values.value(match.captured(1));
            filled += paragraph.sliced(done, match.capturedStart() - done) + value;
            done = match.capturedEnd();
            hasValue |= !value.isEmpty();
        }
        if (done < paragraph.size() || hasValue)
            paragraphs.append(filled + paragraph.sliced(done));
    }
    return paragraphs.join(u"\n\n");
}

ModelCalls::ModelCalls(Library &library, const ModelSettings &settings, AgentChannel &channel,
                       Progress progress, int mostCalls)
    : m_library(library)
    , m_settings(settings)
    , m_channel(channel)
    , m_progress(std::move(progress))
    , m_mostCalls(mostCalls)
    , m_client(settings.server, settings.preset())
{
    const ProjectNotes notes = projectNotesOf(library).value_or(ProjectNotes());
    common = {{u"beliefs"_s, notes.beliefs.join(u'\n')},
              {u"language"_s, !notes.language.isEmpty() ? u"the language \"%1\""_s.arg(notes.language)
                              : notes.beliefs.isEmpty() ? u"English"_s
                                                        : u"the language of the standing rules"_s}};
    m_client.setObserver(std::bind_front(&ModelCalls::log, this));
}

qint64 ModelCalls::room()
{
    if (m_context <= 0)
        m_context =
            m_settings.contextSize > 0 ? m_settings.contextSize : m_settings.askContextSize(m_progress);
    if (m_context <= 0)
        m_context = ModelSettings::usualContextSize;
    return m_context - std::min(m_settings.replyTokens, m_context / 2);
}

Result<> ModelCalls::mayGoOn()
{
    if (!m_halt && m_progress.isCancelled())
        m_halt = {ErrorKind::Cancelled, tr("Stopped.")};
    if (!m_halt && isAtLimit())
        m_halt = {ErrorKind::Conflict,
                  tr("The limit of %Ln model call(s) for one request was reached.", nullptr, m_mostCalls)};
    return m_halt ? failure(*m_halt) : Result<>();
}

Result<ChatRequest> ModelCalls::start(const QString &prompt, const PromptValues &values)
{
    status.phase = prompt;
    m_channel.show(status);
    LW_CHECK(mayGoOn());
    PromptValues all = common;
    all.insert(values);
    const qint64 forPrompt = room();
    return ChatRequest{{{ChatMessage::Role::User, promptFrom(prompt, all)}},
                       int(m_context - forPrompt),
                       m_settings.sampling};
}

Result<QString> ModelCalls::finish(const ChatReply &reply)
{
    using enum ChatProblem::Kind;
    if (!reply.problem)
        return reply.text.trimmed();
    const ChatProblem::Kind kind = reply.problem->kind;
    if (kind == BadJson || kind == CutOff || kind == Withheld || kind == TooLong)
        return failure(ErrorKind::Input, reply.problem->message);
    m_halt = {kind == Stopped ? ErrorKind::Cancelled : ErrorKind::System, reply.problem->message};
    return failure(*m_halt);
}

Result<> ModelCalls::askFor(const QString &prompt, const PromptValues &values, const Json &schema,
                            const std::function<void(ObjectReader &)> &read)
{
    LW_TRY(const ChatRequest request, start(prompt, values));
    const auto accepts = [&](const QByteArray &text) -> Result<> {
        LW_TRY(const Json value, json::parse(text));
        if (!value.is_object())
            return failure(ErrorKind::Input, u"It must be a JSON object."_s);
        std::optional<Error> fault;
        ObjectReader object(value, {}, fault);
        read(object);
        return fault ? failure(*fault) : Result<>();
    };
    const JsonFormat format = {QString(prompt).replace(u'-', u'_'), json::compact(schema::strict(schema)),
                               accepts, m_mostCalls - status.calls > 1};
    if (const Result<QString> answer = finish(m_client.completeJson(request, format, m_progress)); !answer) {
        LW_CHECK(mayGoOn());
        return failure(answer.error());
    }
    return {};
}

Result<QString> ModelCalls::write(const QString &prompt, const PromptValues &values)
{
    LW_TRY(const ChatRequest request, start(prompt, values));
    LW_TRY(QString text, finish(m_client.complete(request, m_progress)));
    if (text.isEmpty())
        return failure(ErrorKind::Input, tr("The model gave an empty reply."));
    return text;
}

void ModelCalls::log(const ChatRequest &request, const ChatReply &reply, std::chrono::milliseconds time)
{
    QStringList texts;
    std::ranges::transform(request.messages, std::back_inserter(texts), &ChatMessage::text);
    ModelCall call = {status.phase,
                      texts.join(u"\n\n"),
                      reply.toolCalls.isEmpty() ? reply.text
                                                : QString::fromUtf8(reply.toolCalls.first().arguments),
                      reply.problem.value_or(ChatProblem()).message,
                      0,
                      time.count()};
    call.promptTokens = reply.promptTokens.value_or(TokenCounter().count(call.prompt));
    call.replyTokens = reply.outputTokens.value_or(TokenCounter().count(call.reply));
    ++status.calls;
    status.tokens += call.promptTokens + call.replyTokens;
    if (const Result<> logged =
            m_library.assistantJournal([&](AssistantJournal &journal) { return journal.addCall(call); });
        !logged)
        m_channel.tell(AgentChannel::Level::Warning, logged.error().message);
    m_channel.show(status);
}

} // namespace lorewright
