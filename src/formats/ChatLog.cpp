#include "formats/ChatLog.h"

#include "core/JsonReader.h"
#include "core/Limits.h"
#include "formats/LenientValues.h"
#include "formats/SourceDocument.h"
#include "lore/EntryJson.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace lorewright {

namespace {

QByteArrayView takeLine(QByteArrayView &text)
{
    const auto *end = std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
    const QByteArrayView line(text.begin(), end);
    text = text.sliced(line.size());
    text = text.sliced(text.startsWith("\r\n") ? 2 : int(!text.isEmpty()));
    return line;
}

Result<Json> parseLine(QByteArrayView line)
{
    json::Repairs repairs;
    return json::parseTolerantly(line.toByteArray(), repairs);
}

/// Newer logs have "unused" in the header, and the names only in the messages.
QString nameInHeader(const Json &header, std::string_view name)
{
    const QString text = json::textIn(header, name);
    return text == u"unused" ? QString() : text;
}

QString messageText(const Json &value)
{
    if (value.is_object()) // As Chub has it.
        return json::textIn(value, "message");
    return value.is_number() ? QString::fromStdString(value.dump()) : json::toText(value).value_or(QString());
}

ChatLog::Line readLine(Json line)
{
    const Json &text = json::member(line, "mes");
    Message message = {lenientBool(json::member(line, "is_user")).value_or(false) ? Speaker::User
                                                                                  : Speaker::Assistant,
                       messageText(text), json::toText(json::member(line, "name")),
                       lenientBool(json::member(line, "is_system")).value_or(false)};
    for (const char *name : {"name", "is_user", "is_system", "mes"})
        line.erase(name);
    return {std::move(message), keptText(line)};
}

/// SillyTavern has written its dates in several forms. One that is none of them stays as it is.
Json isoDate(const Json &sent)
{
    QDateTime time = QDateTime::currentDateTime();
    if (const auto milliseconds = json::toInteger(sent)) {
        time = QDateTime::fromMSecsSinceEpoch(*milliseconds);
    } else if (const auto text = json::toText(sent)) {
        static const QRegularExpression humanized(
            uR"(\A(\d{4})-(\d\d?)-(\d\d?) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s(?: ?(\d{1,3})ms)?\z)"_s);
        const auto part = [match = humanized.match(*text)](int number) {
            return match.captured(number).toInt();
        };
        time = part(1) > 0 ? QDateTime({part(1), part(2), part(3)}, {part(4), part(5), part(6), part(7)})
                           : QLocale::c().toDateTime(*text, u"MMMM d, yyyy h:mmap"_s);
    }
    return time.isValid() ? json::fromText(time.toUTC().toString(Qt::ISODateWithMs)) : sent;
}

} // namespace

bool ChatLog::recognises(QByteArrayView utf8)
{
    utf8 = utf8.trimmed();
    while (utf8.startsWith('#') || utf8.startsWith("//")) {
        takeLine(utf8);
        utf8 = utf8.trimmed();
    }
    const QByteArrayView first = takeLine(utf8);
    // This spares a book that is all on one line from being parsed twice.
    if (!first.contains("\"chat_metadata\"") && !first.contains("\"user_name\"")
        && !first.contains("\"mes\""))
        return false;
    const auto line = parseLine(first);
    return line && (line->contains("chat_metadata") || line->contains("user_name") || line->contains("mes"));
}

Result<ChatLog> ChatLog::parse(const QByteArray &bytes)
{
    const DecodedText text = decodeText(bytes);
    if (!recognises(text.utf8))
        return failure(ErrorKind::Input, tr("This is not a SillyTavern chat log."));
    ChatLog log = {.report = decodingReport(text)};
    bool isFirst = true;
    qint64 number = 0;
    for (QByteArrayView rest = text.utf8; !rest.isEmpty();) {
        const QByteArrayView source = takeLine(rest).trimmed();
        ++number;
        if (source.isEmpty())
            continue;
        if (log.lines.size() + log.report.size() >= limits::entriesPerBook)
            return failure(ErrorKind::Input,
                           tr("The chat has more lines than the limit of %L1.").arg(limits::entriesPerBook));
        auto line = parseLine(source);
        if (line && line->contains("mes")) {
            log.lines.append(readLine(std::move(*line)));
        } else if (line && isFirst) {
            log.userName = nameInHeader(*line, "user_name");
            log.characterName = nameInHeader(*line, "character_name");
            log.bookName = json::textIn(json::member(*line, "chat_metadata"), "world_info");
            log.keptHeader = keptText(*line);
        } else {
            log.report.append({ReportItem::Code::EntrySkipped,
                               line ? tr("Line %1 is not a message, and was left out.").arg(number)
                                    : tr("Line %1 cannot be read, and was left out. %2")
                                          .arg(number)
                                          .arg(line.error().message)});
        }
        isFirst &= !line;
    }
    for (const Line &line : std::as_const(log.lines)) {
        QString &name = line.message.speaker == Speaker::User ? log.userName : log.characterName;
        if (name.isEmpty() && !line.message.hidden)
            name = line.message.name.value_or(QString());
    }
    return log;
}

ChatLog ChatLog::of(const QList<Message> &chat, const Participants &participants)
{
    ChatLog log = {.userName = participants.userName, .characterName = participants.character.name};
    for (Message message : chat) {
        message.name = message.name.value_or(participants.nameOf(message.speaker));
        log.lines.append({std::move(message)});
    }
    return log;
}

QList<Message> ChatLog::messages() const
{
    QList<Message> chat;
    for (const Line &line : lines)
        chat.append(line.message);
    return chat;
}

QByteArray ChatLog::write() const
{
    Json header = keptMembers(keptHeader);
    header.emplace("user_name", json::fromText(userName));
    header.emplace("character_name", json::fromText(characterName));
    header.emplace("chat_metadata", Json::object());
    QByteArray bytes = json::compact(header) + '\n';
    for (const auto &[message, kept] : lines) {
        Json others = keptMembers(kept);
        const bool isUser = message.speaker == Speaker::User;
        Json line = {{"name", json::fromText(message.name.value_or(isUser ? userName : characterName))},
                     {"is_user", isUser},
                     {"is_system", message.hidden},
                     {"send_date", isoDate(json::member(others, "send_date"))},
                     {"mes", json::fromText(message.text)},
                     {"extra", Json::object()}};
        others.erase("send_date");
        line.update(others);
        bytes += json::compact(line) + '\n';
    }
    return bytes;
}

} // namespace lorewright
