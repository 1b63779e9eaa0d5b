#include "formats/ConversationLog.h"

#include "core/Json.h"
#include "core/ObjectReader.h"
#include "formats/LenientValues.h"
#include "lore/EntryJson.h"
#include "lore/StoryJson.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

QString textOf(const Json &value)
{
    if (value.is_object()) // As Chub has a swipe.
        return json::textIn(value, "message");
    return value.is_null() ? QString()
                           : json::toText(value).value_or(QString::fromUtf8(json::compact(value)));
}

/// The member as an object, whatever the file had there.
Json &objectAt(Json &owner, const char *name)
{
    Json &member = owner[name];
    if (!member.is_object())
        member = Json::object();
    return member;
}

Alternatives alternativesOf(const ChatLog::Line &source)
{
    const Json kept = keptMembers(source.kept);
    const Json &extra = json::member(kept, "extra");
    const Json &swipes = json::member(kept, "swipes");
    const int chosen =
        json::toInt(lenientNumber(json::member(kept, "swipe_id")).value_or(Json())).value_or(0);
    Message message = source.message;
    if (json::textIn(extra, "type") == u"narrator" && message.speaker == Speaker::Assistant)
        message.speaker = Speaker::System;

    Alternatives all = {{{message}}};
    if (swipes.is_array() && chosen >= 0 && chosen < std::ssize(swipes)) {
        all = {QList<ChatLine>(std::ssize(swipes), {message}), chosen};
        for (qsizetype at = 0; at < all.lines.size(); ++at) {
            if (at == chosen)
                continue;
            all.lines[at].message.text = textOf(swipes[size_t(at)]);
            if (const Json &info = json::member(kept, "swipe_info"); info.is_array() && at < std::ssize(info))
                all.lines[at].reasoning = json::textIn(json::member(info[size_t(at)], "extra"), "reasoning");
        }
    }
    all.lines[all.chosen].reasoning = json::textIn(extra, "reasoning");
    all.lines.first().kept = source.kept;
    return all;
}

void writeSwipes(Json &kept, const Alternatives &all)
{
    kept["swipe_id"] = all.chosen;
    kept["swipes"] = Json::array();
    for (const ChatLine &line : all.lines)
        kept["swipes"].push_back(json::fromText(line.message.text));
    if (std::ranges::any_of(all.lines, [](const ChatLine &line) { return !line.model.isEmpty(); })
        && !json::member(kept, "swipe_info").is_array())
        kept["swipe_info"] = Json::array();
    if (!json::member(kept, "swipe_info").is_array())
        return;
    Json &info = kept["swipe_info"];
    for (auto at = qsizetype(info.size()); at < all.lines.size(); ++at)
        info.push_back({{"extra", {{"reasoning", json::fromText(all.lines[at].reasoning)}}}});
}

ChatLog::Line lineOf(const Alternatives &all)
{
    const ChatLine &chosen = all.lines[all.chosen];
    Json kept = keptMembers(all.lines.first().kept);
    if (chosen.time > 0)
        kept["send_date"] = chosen.time;
    if (chosen.reasoning != json::textIn(json::member(kept, "extra"), "reasoning"))
        objectAt(kept, "extra")["reasoning"] = json::fromText(chosen.reasoning);
    if (!chosen.model.isEmpty())
        objectAt(kept, "extra")["model"] = json::fromText(chosen.model);
    if (chosen.message.speaker == Speaker::System)
        objectAt(kept, "extra")["type"] = "narrator";
    if (const Json &swipes = json::member(kept, "swipes");
        all.lines.size() > 1 || (swipes.is_array() && swipes.size() == 1))
        writeSwipes(kept, all);
    return {chosen.message, keptText(kept)};
}

void readMetadata(const Json &metadata, Conversation &into)
{
    // An interval of 0 switches it off.
    if (json::member(metadata, "note_interval") != 0)
        into.authorsNote = json::textIn(metadata, "note_prompt");
    into.noteDepth = std::max(0, json::toInt(json::member(metadata, "note_depth")).value_or(into.noteDepth));
    std::optional<Error> ignored;
    ObjectReader own = ObjectReader(metadata, {}, ignored).object("lorewright");
    story_json::read(own, into.story);
    if (const Json &variables = json::member(metadata, "variables"); variables.is_object()) {
        for (const auto &variable : variables.items())
            into.story.set(QString::fromStdString(variable.key()), textOf(variable.value()));
    }
}

/// Only what differs from the kept members, so that those keep their spelling.
void writeMetadata(Json &metadata, const Conversation &conversation)
{
    Conversation read;
    readMetadata(metadata, read);
    if (read.authorsNote != conversation.authorsNote)
        metadata.update({{"note_prompt", json::fromText(conversation.authorsNote)}, {"note_interval", 1}});
    if (read.noteDepth != conversation.noteDepth)
        metadata["note_depth"] = conversation.noteDepth;
    const StoryState &story = conversation.story;
    if (read.story.variables != story.variables) {
        Json &variables = metadata["variables"] = Json::object();
        for (auto variable = story.variables.begin(); variable != story.variables.end(); ++variable)
            variables[variable.key().toStdString()] = json::fromText(*variable);
    }
    if (read.story.stage != story.stage || read.story.time != story.time)
        objectAt(metadata, "lorewright")["story"] =
            story_json::write(StoryState{{}, story.stage, story.time});
}

} // namespace

ConversationLog ConversationLog::from(const ChatLog &log)
{
    ConversationLog whole = {.conversation = {.keptHeader = log.keptHeader}, .bookName = log.bookName};
    if (!log.userName.isEmpty())
        whole.conversation.userName = log.userName;
    if (!log.characterName.isEmpty())
        whole.conversation.characterName = log.characterName;
    const Json metadata = json::member(keptMembers(log.keptHeader), "chat_metadata");
    readMetadata(metadata, whole.conversation);
    const auto differs = [&](const char *name, int usual) {
        return json::toInt(json::member(metadata, name)).value_or(usual) != usual;
    };
    if (!whole.conversation.authorsNote.isEmpty()
        && (differs("note_interval", 1) || differs("note_position", 1) || differs("note_role", 0)))
        whole.report.append({ReportItem::Code::NotCarried,
                             QCoreApplication::translate(
                                 "lorewright::ConversationLog",
                                 "Here the author’s note goes into the chat as the system’s, at every turn. "
                                 "Its own position, role and interval are kept, but not used.")});
    std::ranges::transform(log.lines, std::back_inserter(whole.messages), alternativesOf);
    return whole;
}

ChatLog ConversationLog::toLog() const
{
    Json header = keptMembers(conversation.keptHeader);
    Json &metadata = objectAt(header, "chat_metadata");
    writeMetadata(metadata, conversation);
    if (!bookName.isEmpty())
        metadata["world_info"] = json::fromText(bookName);
    ChatLog log = {.userName = conversation.userName,
                   .characterName = conversation.characterName,
                   .bookName = bookName,
                   .keptHeader = keptText(header)};
    std::ranges::transform(messages, std::back_inserter(log.lines), lineOf);
    return log;
}

} // namespace lorewright
