#include "services/chat/Scene.h"

#include "lore/scan/Macros.h"
#include "services/Bench.h"
#include "storage/ConversationStore.h"
#include "storage/Library.h"

namespace lorewright {

Result<Scene> Scene::of(const Library &library, ConversationId id, const Conversation &conversation)
{
    Scene scene = {id, conversation, {.name = conversation.characterName}};
    const Result<BookSummary> book =
        conversation.character.isValid() ? library.books().bookOf(conversation.character) : BookSummary();
    if (!book && book.error().kind != ErrorKind::NotFound)
        return failure(book.error());
    if (book && book->id.isValid()) {
        LW_TRY(const StoredCharacter character, library.characters().get(conversation.character));
        scene.card = character.texts;
        scene.characterBook = book->id;
    }
    return scene;
}

Result<Scene> Scene::load(const Library &library, ConversationId id)
{
    LW_TRY(const StoredConversation stored, library.conversations().get(id));
    return of(library, id, stored.conversation);
}

QList<Conversation::Book> Scene::books() const
{
    QList<Conversation::Book> all = conversation.books;
    std::ranges::stable_sort(all, std::greater(),
                             [](const Conversation::Book &book) { return book.attachment.priority; });
    if (characterBook.isValid())
        all.prepend({characterBook, {BookScope::Character}});
    return all;
}

QList<Message> Scene::chatOf(const QList<ChatLine> &lines) const
{
    const Macros macros(participants());
    QList<Message> chat;
    for (const ChatLine &line : lines)
        chat.append(line.expanded(macros));
    return chat;
}

void Scene::applyTo(Bench &bench, const QList<ChatLine> &lines) const
{
    bench.settings = conversation.scan;
    bench.participants = participants();
    bench.turn = {.chat = chatOf(lines), .story = conversation.story};
    bench.books.clear();
    for (const auto &[book, attachment] : books()) {
        bench.books.append(book);
        bench.attachments.insert(book, attachment);
    }
}

} // namespace lorewright
