#include "chat/ChatJson.h"

#include "core/Json.h"
#include "core/ObjectReader.h"
#include "lore/StoryJson.h"
#include "lore/scan/ScanJson.h"

namespace lorewright::chat_json {

namespace {

// Each lists a type's plain members with their names, for reading and for writing.

template<class T, class Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

void visitMembers(Is<Conversation> auto &it, auto visit)
{
    visit("title", it.title);
    visit("character", it.character);
    visit("character_name", it.characterName);
    visit("user_name", it.userName);
    visit("persona", it.persona);
    visit("system_prompt", it.systemPrompt);
    visit("authors_note", it.authorsNote);
    visit("note_depth", it.noteDepth);
    visit("game_master", it.isGameMaster);
}

void visitMembers(Is<ChatLine> auto &it, auto visit)
{
    visit("model", it.model);
    visit("reasoning", it.reasoning);
    visit("problem", it.problem);
    visit("lore_count", it.loreCount);
}

void visitMembers(Is<ToolUse> auto &it, auto visit)
{
    visit("name", it.name);
    visit("arguments", it.arguments);
    visit("result", it.result);
    visit("failed", it.failed);
}

void visitMembers(Is<TurnRecord> auto &it, auto visit)
{
    visit("notes", it.notes);
    visit("counting", it.counting);
    visit("prompt_tokens", it.promptTokens);
    visit("lore_tokens", it.loreTokens);
    visit("lore_budget", it.loreBudget);
    visit("context_size", it.contextSize);
    visit("room", it.room);
    visit("server_prompt_tokens", it.serverPromptTokens);
    visit("server_reply_tokens", it.serverReplyTokens);
}

void visitMembers(Is<TurnRecord::Lore> auto &it, auto visit)
{
    visit("entry", it.entry.id);
    visit("book", it.entry.book);
    visit("uid", it.entry.uid);
    visit("name", it.entry.name);
    visit("book_name", it.entry.bookName);
    visit("given", it.isGiven);
    visit("place", it.place);
    visit("reason", it.reason);
    visit("tokens", it.tokens);
    visit("text", it.text);
}

void visitMembers(Is<Timer> auto &it, auto visit)
{
    visit("start", it.start);
    visit("end", it.end);
    visit("survives_rewind", it.survivesRewind);
}

Json valueOf(std::integral auto value)
{
    return value;
}
Json valueOf(const QString &text)
{
    return json::fromText(text);
}
Json valueOf(const QStringList &texts)
{
    return json::fromTextList(texts);
}

template<class Tag>
Json valueOf(Id<Tag> id)
{
    return id.value();
}

void take(ObjectReader &object, std::string_view name, auto &value)
{
    object.read(name, value);
}

template<class Tag>
void take(ObjectReader &object, std::string_view name, Id<Tag> &id)
{
    qint64 number = 0;
    object.read(name, number);
    id = Id<Tag>(number);
}

Json membersOf(const auto &value)
{
    Json object = Json::object();
    visitMembers(value, [&](const char *name, const auto &member) { object[name] = valueOf(member); });
    return object;
}

void readMembers(ObjectReader &object, auto &into)
{
    visitMembers(into, [&](const char *name, auto &member) { take(object, name, member); });
}

struct Reading {
    explicit Reading(const Json &values)
        : root(values, {}, ignored)
    {}

    std::optional<Error> ignored;
    ObjectReader root;
};

} // namespace

Json write(const Conversation &conversation)
{
    Json values = membersOf(conversation);
    values.update(scan_json::write(conversation.scan));
    values["story"] = story_json::write(conversation.story);
    Json &books = values["books"] = Json::array();
    for (const auto &[id, attachment] : conversation.books) {
        books.push_back(scan_json::write(attachment));
        books.back()["id"] = id.value();
    }
    return values;
}

void read(const Json &values, Conversation &into)
{
    into = {.keptHeader = into.keptHeader};
    Reading reading(values);
    readMembers(reading.root, into);
    scan_json::read(reading.root, into.scan);
    story_json::read(reading.root, into.story);
    for (ObjectReader &object : reading.root.objects("books")) {
        Conversation::Book &book = into.books.emplace_back(Conversation::Book{{}, {}});
        take(object, "id", book.id);
        scan_json::read(object, book.attachment);
    }
}

Json writeDetails(const ChatLine &line)
{
    Json values = membersOf(line);
    for (const ToolUse &use : line.tools)
        values["tools"].push_back(membersOf(use));
    return values;
}

void readDetails(const Json &values, ChatLine &into)
{
    Reading reading(values);
    readMembers(reading.root, into);
    for (ObjectReader &use : reading.root.objects("tools"))
        readMembers(use, into.tools.emplace_back());
}

Json write(const TurnRecord &record)
{
    Json values = membersOf(record);
    values["story"] = story_json::write(record.story);
    for (const QByteArray &request : record.requests)
        values["requests"].push_back(request.toStdString());
    for (const TurnRecord::Lore &row : record.lore)
        values["lore"].push_back(membersOf(row));
    return values;
}

void read(const Json &values, TurnRecord &into)
{
    Reading reading(values);
    readMembers(reading.root, into);
    story_json::read(reading.root, into.story);
    for (const Json &request : json::member(values, "requests"))
        into.requests.append(json::toText(request).value_or(QString()).toUtf8());
    for (ObjectReader &row : reading.root.objects("lore"))
        readMembers(row, into.lore.emplace_back());
}

Json write(const TimerState &timers)
{
    const auto listOf = [](const QHash<EntryId, Timer> &running) {
        Json list = Json::array();
        for (auto timer = running.begin(); timer != running.end(); ++timer) {
            list.push_back(membersOf(*timer));
            list.back()["entry"] = timer.key().value();
        }
        return list;
    };
    return {{"sticky", listOf(timers.sticky)}, {"cooldown", listOf(timers.cooldown)}};
}

void read(const Json &values, TimerState &into)
{
    Reading reading(values);
    const auto readList = [&](std::string_view name, QHash<EntryId, Timer> &running) {
        for (ObjectReader &timer : reading.root.objects(name)) {
            EntryId entry;
            take(timer, "entry", entry);
            readMembers(timer, running[entry]);
        }
    };
    readList("sticky", into.sticky);
    readList("cooldown", into.cooldown);
}

} // namespace lorewright::chat_json
