#include "cli/ChatVerb.h"

#include "cli/ConversationVerbs.h"
#include "cli/ModelOptions.h"
#include "cli/SearchOptions.h"
#include "cli/StoryOptions.h"
#include "cli/TerminalChat.h"
#include "core/Literals.h"
#include "formats/Scenario.h"

#include <QFileInfo>
#include <QTextStream>

namespace lorewright {

namespace {

void readText(const QCommandLineParser &options, const QString &name, QString &into)
{
    if (options.isSet(name))
        into = options.value(name);
}

Result<ChatSetup> setupFrom(const QCommandLineParser &options)
{
    LW_TRY(ModelSettings model, modelFromOptions(options, !options.isSet(u"preview"_s)));
    readText(options, u"tokenizer"_s, model.tokenizerPath);
    model.isLoreOn &= !options.isSet(u"no-lore"_s);
    LW_TRY(auto tokenizer, tokenizerAt(model.tokenizerPath));
    return ChatSetup{model, storedEmbedder(), std::move(tokenizer)};
}

Result<> addBooks(Invocation &call, const Library &library, Conversation &conversation, ChatSetup &setup)
{
    for (const QString &name : call.options().values(u"book"_s)) {
        if (!QFileInfo(name).isFile()) {
            LW_TRY(const BookId id, bookNamed(library, name));
            if (!conversation.hasBook(id))
                conversation.books.append({id});
            continue;
        }
        Report report;
        LW_TRY(Book book, readBookToScan(name, conversation.scan.profile, report));
        book.assignTemporaryIds(int(setup.looseBooks.size()) + 1);
        setup.looseBooks.append(std::move(book));
        for (const ReportItem &item : std::as_const(report))
            call.note(item.message);
    }
    return {};
}

Result<> applyOptions(Invocation &call, const Library &library, Conversation &conversation, ChatSetup &setup)
{
    const QCommandLineParser &options = call.options();
    if (options.isSet(u"character"_s)) {
        const QString name = options.value(u"character"_s);
        LW_TRY(const StoredBook book,
               bookNamed(library, name).and_then([&](BookId id) { return library.books().get(id); }));
        if (!book.info.character.isValid())
            return failure(ErrorKind::Input, ChatVerb::tr("“%1” is a book, not a character.").arg(name));
        conversation.character = book.info.character;
    }
    if (options.isSet(u"profile"_s)) {
        const auto profile = profileFromId(options.value(u"profile"_s));
        if (!profile)
            return failure(ErrorKind::Input, ChatVerb::tr("The profile must be sillytavern or classic."));
        conversation.scan.profile = *profile;
    }
    readText(options, u"user"_s, conversation.userName);
    readText(options, u"persona"_s, conversation.persona);
    conversation.isGameMaster |= options.isSet(u"rules"_s);
    LW_CHECK(applyStoryOptions(call, conversation.story));
    return addBooks(call, library, conversation, setup);
}

Result<ConversationId> openConversation(Invocation &call, Library &library, ChatSetup &setup)
{
    Scene scene;
    if (call.options().isSet(u"conversation"_s)) {
        LW_TRY(scene, conversationNamed(library, call.options().value(u"conversation"_s))
                          .and_then([&](ConversationId id) { return Scene::load(library, id); }));
    }
    Conversation wanted = scene.conversation;
    LW_CHECK(applyOptions(call, library, wanted, setup));
    ConversationEditing editing(library);
    if (!scene.id.isValid())
        return editing.start(wanted);
    LW_CHECK(editing.update(scene.id, scene.conversation, wanted));
    return scene.id;
}

/// A failed turn does not end the chat, but the exit code tells of the last.
ExitCode converse(Invocation &call, TerminalChat &chat)
{
    ExitCode code = ExitCode::Done;
    QTextStream input(stdin);
    for (QString line; input.readLineInto(&line) && line.trimmed() != u"/quit";) {
        if (line.trimmed().isEmpty())
            continue;
        const Result<> taken = chat.take(line);
        code = taken ? ExitCode::Done : exitCodeFor(taken.error());
        if (!taken)
            call.note(taken.error().message);
    }
    return code;
}

} // namespace

Verb::Declaration ChatVerb::declare() const
{
    return {u"chat"_s,
            tr("[--conversation NAME] [--character NAME] [--book BOOK]... [--text TEXT]..."),
            tr("Chat with a model, with lore."),
            0,
            0,
            QList<QCommandLineOption>{
                {u"conversation"_s,
                 tr("Go on with this one, by its title or number. Otherwise a new one starts."), tr("NAME")},
                {u"character"_s, tr("A character in the library."), tr("NAME")},
                {u"book"_s, tr("A book in the library to attach, or a file to use this once."), tr("BOOK")},
                {u"user"_s, tr("The user’s name."), tr("NAME")},
                {u"persona"_s, tr("What the model is told about the user."), tr("TEXT")},
                {u"profile"_s, tr("sillytavern (the default) or classic."), tr("ID")},
                {u"rules"_s, tr("Make the model a game master, with the rules and their tools.")},
                {u"no-lore"_s, tr("Send no lore.")},
                {u"text"_s,
                 tr("A message to send. Repeat it for several. Without it, each line of input is one."),
                 tr("TEXT")},
                {u"preview"_s, tr("Show the request for --text, and send nothing.")},
                {u"explain"_s, tr("After each reply, say which lore it had and why.")},
                tokenizerOption()}
                + modelOptions() + storyOptions()};
}

Result<ExitCode> ChatVerb::run(Invocation &call) const
{
    LW_TRY(ChatSetup setup, setupFrom(call.options()));
    LW_TRY(Library * library, call.library());
    LW_TRY(const ConversationId id, openConversation(call, *library, setup));
    TerminalChat chat(call, *library, setup, id);
    const QStringList texts = call.options().values(u"text"_s);
    if (call.options().isSet(u"preview"_s)) {
        const Result<> previewed = chat.preview(texts.join(u'\n'));
        if (!call.options().isSet(u"conversation"_s))
            LW_CHECK(library->purgeConversation(id));
        return previewed.map([] { return ExitCode::Done; });
    }
    if (texts.isEmpty())
        return chat.open().map([&] { return converse(call, chat); });
    for (const QString &text : texts)
        LW_CHECK(chat.say(text));
    return ExitCode::Done;
}

} // namespace lorewright
