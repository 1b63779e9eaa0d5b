#include "formats/ChatFile.h"

#include "core/Files.h"
#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "formats/Recognition.h"
#include "formats/SourceDocument.h"
#include "lore/scan/ScanJson.h"

#include <QRegularExpression>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ChatFile)
};

Result<QList<Message>> readJsonChat(const QByteArray &bytes)
{
    LW_TRY(SourceDocument source, SourceDocument::parse(bytes));
    const Json document =
        source.root.is_array() ? Json::object({{"chat", std::move(source.root)}}) : std::move(source.root);
    std::optional<Error> fault;
    ObjectReader reader(document, {}, fault);
    Turn turn;
    scan_json::read(reader, turn);
    if (fault)
        return failure(*fault);
    return turn.chat;
}

Result<QList<Message>> readMessages(const QByteArray &bytes)
{
    if (const auto kind = recogniseBytes(bytes)) {
        return failure(
            ErrorKind::Input,
            Text::tr(
                "This is %1, but a chat must be a SillyTavern log, plain text or a JSON list of messages.")
                .arg(kind->description));
    }
    // A line of role-play can start with a bracket too.
    static const QRegularExpression startsLikeJson(uR"(\A\s*(\[\s*[{\]]|\{\s*"))"_s);
    const QString text = unicode::fromUtf8(decodeText(bytes).utf8);
    if (startsLikeJson.match(text).hasMatch())
        return readJsonChat(bytes);

    QList<Message> chat;
    for (const QString &line : QString(text).replace(u'\r', u'\n').split(u'\n')) {
        if (!unicode::trimmed(line).isEmpty())
            chat.append({.text = line});
    }
    return chat;
}

Result<ChatLog> readChat(const QByteArray &bytes)
{
    if (ChatLog::recognises(decodeText(bytes).utf8))
        return ChatLog::parse(bytes);
    LW_TRY(const QList<Message> messages, readMessages(bytes));
    ChatLog log;
    for (const Message &message : messages)
        log.lines.append({message});
    return log;
}

} // namespace

Result<ChatLog> readChatLog(const QString &path)
{
    return readFile(path).and_then(readChat).map_error(
        [&](const Error &cause) { return aboutFile(path, cause); });
}

Result<QList<Message>> readChatFile(const QString &path)
{
    return readChatLog(path).map(&ChatLog::messages);
}

Result<Replay> replayChatFile(ScanSetup setup, const QString &path, const Progress &progress)
{
    LW_TRY(const ChatLog log, readChatLog(path));
    if (!log.characterName.isEmpty())
        setup.participants.character.name = log.characterName;
    if (!log.userName.isEmpty())
        setup.participants.userName = log.userName;
    Turn chat = {log.messages()};
    // No turn came after the last reply.
    if (chat.chat.size() > 1 && chat.chat.last().speaker == Speaker::Assistant)
        chat.chat.removeLast();
    return Replay::of(setup, chat, 1, progress);
}

Result<> writeChatFile(const ChatLog &log, const QString &path)
{
    LW_CHECK(checkReplaceable(path));
    return writeFile(path, log.write());
}

} // namespace lorewright
