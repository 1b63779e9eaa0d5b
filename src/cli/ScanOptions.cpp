#include "cli/ScanOptions.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "formats/ChatFile.h"
#include "formats/InstalledSettings.h"

#include <QFileInfo>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ScanOptions)
};

Result<> readChat(const QCommandLineParser &options, const QString &path, Scenario &scenario)
{
    LW_TRY(const ChatLog log, readChatLog(path));
    scenario.turns.first().chat = log.messages();
    scenario.report += log.report;
    if (!options.isSet(u"char"_s) && !log.characterName.isEmpty())
        scenario.participants.character.name = log.characterName;
    if (!options.isSet(u"user"_s) && !log.userName.isEmpty())
        scenario.participants.userName = log.userName;
    return {};
}

/// A value that is not JSON is text, so that `insertion_strategy=evenly` needs no quotes.
Json settingsFrom(const QStringList &assignments)
{
    Json settings = Json::object();
    for (const QString &assignment : assignments) {
        const QString value = assignment.section(u'=', 1);
        settings[assignment.section(u'=', 0, 0).toStdString()] =
            json::parse(value.toUtf8()).value_or(json::fromText(value));
    }
    return settings;
}

} // namespace

QList<QCommandLineOption> chatOptions()
{
    return {{u"text"_s, Text::tr("A message to scan. Repeat it for several, the oldest first."),
             Text::tr("TEXT")},
            {u"chat"_s,
             Text::tr("A SillyTavern log, a JSON list of messages, or plain text with one on each line."),
             Text::tr("FILE")}};
}

QList<QCommandLineOption> settingOptions()
{
    const Participants usual;
    return {{u"profile"_s, Text::tr("sillytavern (the default) or classic."), Text::tr("ID"),
             profileId(Profile::SillyTavern)},
            {u"settings"_s, Text::tr("SillyTavern’s settings.json, to scan as that installation does."),
             Text::tr("FILE")},
            {u"set"_s, Text::tr("A setting of the profile, such as scan_depth=4."), Text::tr("NAME=VALUE")},
            {u"char"_s, Text::tr("The character’s name."), Text::tr("NAME"), usual.character.name},
            {u"user"_s, Text::tr("The user’s name."), Text::tr("NAME"), usual.userName}};
}

Result<Book> bookFromArgument(Invocation &call, const QString &fileOrName, Profile profile, Report &report)
{
    if (QFileInfo(fileOrName).isFile())
        return readBookToScan(fileOrName, profile, report);
    LW_TRY(const Library *library, call.library());
    const Result<BookId> id = bookNamed(*library, fileOrName);
    if (!id && id.error().kind == ErrorKind::NotFound)
        return failure(ErrorKind::NotFound,
                       Text::tr("“%1” is neither a file nor a book in the library.").arg(fileOrName));
    return id.and_then([&](BookId found) { return library->loadBookWithCard(found); });
}

Result<Scenario> scenarioFromOptions(Invocation &call, QStringList books, const QString &chatPath)
{
    const QCommandLineParser &options = call.options();
    const auto profile = profileFromId(options.value(u"profile"_s));
    if (!profile)
        return failure(ErrorKind::Input, Text::tr("The profile must be sillytavern or classic."));

    Scenario scenario = {.settings = {*profile}};
    scenario.participants.character.name = options.value(u"char"_s);
    scenario.participants.userName = options.value(u"user"_s);
    Turn &turn = scenario.turns.emplace_back();
    for (const QString &text :
         options.optionNames().contains(u"text") ? options.values(u"text"_s) : QStringList())
        turn.chat.append({.text = text});
    if (!chatPath.isEmpty())
        LW_CHECK(readChat(options, chatPath, scenario));
    if (options.isSet(u"settings"_s)) {
        if (profile != Profile::SillyTavern)
            return failure(ErrorKind::Input, Text::tr("--settings is for the profile sillytavern."));
        LW_TRY(const InstalledSettings installed, InstalledSettings::read(options.value(u"settings"_s)));
        scenario.settings.sillyTavern = installed.scan;
        scenario.report += installed.report;
    }
    LW_CHECK(scenario.applySettings(settingsFrom(options.values(u"set"_s))));

    books.removeDuplicates();
    for (const QString &name : std::as_const(books)) {
        LW_TRY(Book book, bookFromArgument(call, name, *profile, scenario.report));
        if (!book.info.enabled)
            call.note(Text::tr("“%1” is switched off, so none of its entries can activate.").arg(name));
        scenario.uses.append(Scenario::Use{scenario.books.size()});
        book.assignTemporaryIds(int(scenario.uses.size()));
        scenario.books.append(std::move(book));
    }
    return scenario;
}

} // namespace lorewright
