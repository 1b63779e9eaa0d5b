#include "services/chat/ConversationEditing.h"

#include "core/Files.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "formats/ChatFile.h"
#include "formats/ConversationLog.h"
#include "formats/cards/CardPlay.h"
#include "storage/ChatJournal.h"
#include "storage/Library.h"

#include <QFileInfo>

namespace lorewright {

namespace {

Result<ConversationId> create(Library &library, const Conversation &conversation,
                              const QList<Alternatives> &messages)
{
    ConversationId id;
    LW_CHECK(library.journal([&](ChatJournal &journal) {
        return journal.create(conversation, messages).map([&](ConversationId made) { id = made; });
    }));
    return id;
}

QList<ChatLine> greetingsOf(const CardTexts &card)
{
    QList<ChatLine> lines;
    for (const QString &text : QStringList{card.firstMessage} + card.alternateGreetings) {
        if (!text.trimmed().isEmpty())
            lines.append({.message = {Speaker::Assistant, text, card.name},
                          .time = QDateTime::currentMSecsSinceEpoch()});
    }
    return lines;
}

/// The book that its card names, and those that its other conversations have as its own, as after “Make
/// standalone”.
Result<> addBooksOfCharacter(const Library &library, Conversation &conversation)
{
    const auto add = [&](BookId id) {
        if (!conversation.hasBook(id) && library.books().get(id))
            conversation.books.append({id, {BookScope::Character}});
    };
    LW_TRY(const CardPlay play, library.characters().loadCard(conversation.character).map(CardPlay::of));
    LW_TRY(const auto linked, library.books().findByName(play.linkedBook));
    LW_TRY(const BookSummary own, library.books().bookOf(conversation.character));
    if (linked && own.entryCount == 0)
        add(linked->info.id);
    LW_TRY(const QList<ConversationSummary> all, library.conversations().list());
    const auto last = std::ranges::find(all, conversation.character, &ConversationSummary::character);
    LW_TRY(const StoredConversation other,
           last == all.end() ? StoredConversation() : library.conversations().get(last->id));
    for (const auto &[id, attachment] : other.conversation.books) {
        if (attachment.scope == BookScope::Character)
            add(id);
    }
    return {};
}

} // namespace

Result<QString> ConversationEditing::freeTitle(const QString &wanted) const
{
    LW_TRY(const QList<ConversationSummary> all, m_library.conversations().list());
    QString title = wanted;
    for (int number = 2; std::ranges::count(all, title, &ConversationSummary::title) > 0; ++number)
        title = u"%1 %2"_s.arg(wanted, QString::number(number));
    return title;
}

Result<ConversationId> ConversationEditing::start(Conversation conversation)
{
    LW_TRY(const Scene scene, Scene::of(m_library, {}, conversation));
    conversation.characterName = scene.card.name;
    const QString usual =
        scene.characterBook.isValid() ? tr("Chat with %1").arg(scene.card.name) : tr("Chat");
    LW_TRY(conversation.title,
           freeTitle(conversation.title.trimmed().isEmpty() ? usual : conversation.title.trimmed()));
    if (scene.characterBook.isValid())
        LW_CHECK(addBooksOfCharacter(m_library, conversation));
    const Alternatives greetings = {greetingsOf(scene.card)};
    return create(m_library, conversation,
                  greetings.lines.isEmpty() ? QList<Alternatives>() : QList{greetings});
}

Result<> ConversationEditing::update(ConversationId id, const Conversation &before, const Conversation &after,
                                     const QString &mergeKey)
{
    LW_TRY(const Scene scene, Scene::of(m_library, id, after));
    const bool hasNewPartner = before.character != after.character;
    Conversation wanted = after;
    if (hasNewPartner && before.title.startsWith(tr("Chat with %1").arg(before.characterName))) {
        LW_TRY(wanted.title, freeTitle(tr("Chat with %1").arg(scene.card.name)));
    }
    LW_CHECK(m_library.change({tr("Set up a conversation"), mergeKey},
                              [&](Change &change) { return change.updateConversation(id, before, wanted); }));
    if (!hasNewPartner)
        return {};
    return m_library.journal(
        [&](ChatJournal &journal) { return journal.replaceGreeting(id, greetingsOf(scene.card)); });
}

Result<> ConversationEditing::remove(ConversationId id)
{
    LW_TRY(const StoredConversation stored, m_library.conversations().get(id));
    return m_library.change(tr("Delete “%1”").arg(unicode::excerpt(stored.conversation.title)),
                            [&](Change &change) { return change.deleteConversation(id); });
}

Result<> ConversationEditing::say(ConversationId id, const QString &text)
{
    return m_library.journal([&](ChatJournal &journal) -> Result<> {
        LW_CHECK(m_library.conversations().get(id));
        LW_CHECK(journal.append(
            id, {.message = {Speaker::User, text}, .time = QDateTime::currentMSecsSinceEpoch()}));
        return journal.setDraft(id, {});
    });
}

Result<> ConversationEditing::editMessage(MessageId id, const QString &text)
{
    return m_library.change(tr("Edit a message"),
                            [&](Change &change) { return change.editMessage(id, text); });
}

Result<> ConversationEditing::hideMessage(MessageId id, bool hidden)
{
    return m_library.change(hidden ? tr("Hide a message from the model") : tr("Show a message to the model"),
                            [&](Change &change) { return change.hideMessage(id, hidden); });
}

Result<> ConversationEditing::removeMessages(const QList<MessageId> &ids)
{
    return m_library.change(tr("Delete %Ln message(s)", nullptr, int(ids.size())),
                            [&](Change &change) -> Result<> {
                                for (const MessageId id : ids)
                                    LW_CHECK(change.deleteMessage(id));
                                return {};
                            });
}

Result<ConversationEditing::Imported> ConversationEditing::importLog(const QString &path)
{
    LW_TRY(const ChatLog log, readChatLog(path));
    if (log.lines.isEmpty() && log.keptHeader.isEmpty())
        return failure(aboutFile(path, {ErrorKind::Input, tr("There are no messages in it.")}));
    ConversationLog whole = ConversationLog::from(log);
    Conversation &conversation = whole.conversation;
    Report report = log.report + whole.report;
    if (log.keptHeader.isEmpty() && log.userName.isEmpty() && log.characterName.isEmpty())
        report.append({ReportItem::Code::Guessed,
                       tr("The file is not a SillyTavern log, so it was read as a plain list of messages.")});
    LW_TRY(conversation.title, freeTitle(QFileInfo(path).completeBaseName()));

    LW_TRY(const QList<BookSummary> books, m_library.books().list(BookStore::Disabled::Include));
    for (const BookSummary &book : books) {
        if (book.character.isValid() && book.characterName == log.characterName
            && !conversation.character.isValid())
            conversation.character = book.character;
        else if (!book.character.isValid() && book.name == log.bookName)
            conversation.books.append({book.id});
    }
    if (!log.characterName.isEmpty() && !conversation.character.isValid())
        report.append({ReportItem::Code::NotCarried,
                       tr("The library has no character named “%1”, so the conversation has only the name.")
                           .arg(log.characterName)});
    if (!log.bookName.isEmpty() && conversation.books.isEmpty())
        report.append({ReportItem::Code::NotCarried,
                       tr("The library has no book named “%1”, so none is attached.").arg(log.bookName)});
    LW_TRY(const ConversationId id, create(m_library, conversation, whole.messages));
    return Imported{id, report};
}

Result<Report> ConversationEditing::exportLog(ConversationId id, const QString &path) const
{
    LW_TRY(const Scene scene, Scene::load(m_library, id));
    ConversationLog whole = {scene.conversation};
    whole.conversation.characterName = scene.card.name;
    LW_TRY(whole.messages, m_library.messages().withAlternatives(id));

    QStringList lost;
    for (const Conversation::Book &attached : scene.books()) {
        LW_TRY(const auto book, m_library.books().find(attached.id));
        if (!book || attached.id == scene.characterBook)
            continue;
        if (whole.bookName.isEmpty())
            whole.bookName = book->info.name;
        else
            lost.append(tr("the book “%1”").arg(book->info.name));
    }
    if (scene.conversation.scan != ScanSettings())
        lost.append(tr("the scan settings"));
    if (scene.conversation.isGameMaster)
        lost.append(tr("the game master"));
    if (!scene.conversation.persona.isEmpty())
        lost.append(tr("the persona"));
    if (!scene.conversation.systemPrompt.isEmpty())
        lost.append(tr("the system prompt"));
    if (std::ranges::any_of(whole.messages,
                            [](const Alternatives &all) { return all.lines[all.chosen].hasRecord; }))
        lost.append(tr("the requests, their lore and their tool calls"));

    LW_CHECK(writeChatFile(whole.toLog(), path));
    if (lost.isEmpty())
        return {};
    return Report{
        {ReportItem::Code::Lost, tr("SillyTavern’s log has no place for: %1.").arg(lost.join(u"; "))}};
}

} // namespace lorewright
