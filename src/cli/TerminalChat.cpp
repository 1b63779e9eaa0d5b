#include "cli/TerminalChat.h"

#include "cli/Interruption.h"
#include "cli/StoryOptions.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "llm/chat/RequestText.h"

namespace lorewright {

namespace {

Json toJson(const TurnRecord &record)
{
    Json object = {{"requests", Json::array()},
                   {"lore", Json::array()},
                   {"prompt_tokens", record.promptTokens},
                   {"counting", json::fromText(record.counting)},
                   {"notes", json::fromTextList(record.notes)}};
    for (const QByteArray &request : record.requests)
        object["requests"].push_back(json::parse(request).value_or(Json()));
    for (const TurnRecord::Lore &row : record.lore)
        object["lore"].push_back({{"book", json::fromText(row.entry.bookName)},
                                  {"uid", row.entry.uid},
                                  {"title", json::fromText(row.entry.name)},
                                  {"given", row.isGiven},
                                  {"reason", json::fromText(row.reason)}});
    return object;
}

Json toJson(const TurnOutcome &outcome)
{
    Json object = {{"text", json::fromText(outcome.line.message.text)},
                   {"reasoning", json::fromText(outcome.line.reasoning)},
                   {"tool_calls", Json::array()},
                   {"problem", nullptr}};
    for (const ToolUse &use : outcome.line.tools)
        object["tool_calls"].push_back({{"name", json::fromText(use.name)},
                                        {"arguments", json::fromText(use.arguments)},
                                        {"result", json::fromText(use.result)},
                                        {"failed", use.failed}});
    if (outcome.problem)
        object["problem"] = {{"kind", json::fromText(outcome.problem->kindId())},
                             {"message", json::fromText(outcome.problem->message)}};
    object.update(toJson(outcome.record));
    return object;
}

QString lineOf(const Json &value)
{
    return QString::fromStdString(value.dump(-1, ' ', true, Json::error_handler_t::replace)) + u'\n';
}

} // namespace

Result<> TerminalChat::open()
{
    LW_TRY(const Scene scene, Scene::load(m_library, m_conversation));
    LW_TRY(const QList<ChatLine> last, m_library.messages().lines(m_conversation, 1));
    m_call.note(tr("Conversation #%1, “%2”. /help lists the commands.")
                    .arg(QString::number(m_conversation.value()), scene.conversation.title));
    for (const Message &message : scene.chatOf(last))
        m_call.note(tr("%1: %2").arg(message.name.value_or(scene.participants().nameOf(message.speaker)),
                                     message.text));
    return {};
}

Result<> TerminalChat::take(const QString &line)
{
    if (!line.startsWith(u'/') || line.startsWith(u"//"))
        return say(line.startsWith(u'/') ? line.sliced(1) : line);
    const QString command = line.section(u' ', 0, 0).sliced(1);
    const QString rest = line.section(u' ', 1);
    if (command == u"regenerate")
        return reply(true);
    if (command == u"preview")
        return preview(rest);
    if (command == u"edit" || command == u"delete")
        return changeLast(command == u"edit" ? std::optional(rest) : std::nullopt);
    if (command == u"var" || command == u"stage" || command == u"time")
        return changeStory(command, rest);
    if (command == u"why") {
        LW_TRY(const QList<ChatLine> last, m_library.messages().lines(m_conversation, 1));
        return m_library.messages().recordOf(last.value(0).id).map([this](const TurnRecord &record) {
            explain(record);
        });
    }
    const QString help = tr("The commands are /regenerate, /why, /preview [TEXT], /edit TEXT and /delete for "
                            "the last message, /var NAME=VALUE, /stage NAME, /time NUMBER and /quit. Ctrl+C "
                            "stops a reply. Start with // to send a slash.");
    if (command != u"help")
        return failure(ErrorKind::Input, tr("There is no command /%1. %2").arg(command, help));
    m_call.note(help);
    return {};
}

Result<> TerminalChat::say(const QString &text)
{
    if (!text.trimmed().isEmpty())
        LW_CHECK(ConversationEditing(m_library).say(m_conversation, text));
    return reply(false);
}

Result<> TerminalChat::reply(bool regenerates)
{
    m_shown = {};
    QString lastWait;
    const ChatEngine::Listener listener = {[this](const ChatLine &line) { show(line); },
                                           [&](const QString &reason) {
                                               if (std::exchange(lastWait, reason) != reason)
                                                   m_call.note(reason);
                                           }};
    const Interruption interruption;
    LW_TRY(const TurnOutcome outcome,
           m_engine.reply({m_conversation, regenerates}, listener, interruption.progress()));
    if (m_call.wantsJson())
        m_call.stream(lineOf(toJson(outcome)));
    else if (!m_shown.message.text.isEmpty())
        m_call.stream(u"\n"_s);
    if (!m_call.wantsJson() && m_call.options().isSet(u"explain"_s) && outcome.line.id.isValid())
        explain(outcome.record);
    if (outcome.unsaved)
        return failure(*outcome.unsaved);
    if (outcome.problem)
        return failure(outcome.problem->kind == ChatProblem::Kind::Stopped ? ErrorKind::Cancelled
                                                                           : ErrorKind::System,
                       outcome.problem->message);
    return {};
}

void TerminalChat::show(const ChatLine &line)
{
    if (m_call.wantsJson())
        return;
    for (const ToolUse &use : line.tools.sliced(m_shown.tools.size()))
        m_call.note(u"[%1 %2]"_s.arg(use.name, use.arguments));
    // What was printed can turn out to be reasoning, when its closing tag comes.
    const QString &text = line.message.text;
    m_call.stream(text.startsWith(m_shown.message.text) ? text.sliced(m_shown.message.text.size())
                                                        : u'\n' + text);
    m_shown = line;
}

void TerminalChat::explain(const TurnRecord &record)
{
    if (m_call.wantsJson())
        return m_call.stream(lineOf(toJson(record)));
    m_call.print(record.summary());
    for (const TurnRecord::Lore &row : record.lore)
        m_call.print(u"  %1 %2 [%3]: %4"_s.arg(row.isGiven ? u"+" : u"-", row.entry.name, row.entry.bookName,
                                               row.reason));
    m_call.stream({});
}

Result<> TerminalChat::preview(const QString &unsent)
{
    LW_TRY(const TurnRecord record, m_engine.preview({m_conversation, false, unsent}));
    if (!m_call.wantsJson())
        m_call.print(indentedRequest(record.requests.first()).trimmed());
    explain(record);
    return {};
}

Result<> TerminalChat::changeLast(const std::optional<QString> &text)
{
    LW_TRY(const QList<ChatLine> last, m_library.messages().lines(m_conversation, 1));
    if (last.isEmpty())
        return failure(ErrorKind::Input, tr("The conversation has no messages."));
    if (text && text->trimmed().isEmpty())
        return failure(ErrorKind::Input, tr("/edit needs the message’s new text."));
    ConversationEditing editing(m_library);
    return text ? editing.editMessage(last.first().id, *text) : editing.removeMessages({last.first().id});
}

Result<> TerminalChat::changeStory(const QString &what, const QString &value)
{
    LW_TRY(const Scene scene, Scene::load(m_library, m_conversation));
    Conversation changed = scene.conversation;
    LW_CHECK(setInStory(changed.story, what, value));
    LW_CHECK(ConversationEditing(m_library).update(m_conversation, scene.conversation, changed));
    m_call.note(tr("The story: %1").arg(changed.story.summary()));
    return {};
}

} // namespace lorewright
