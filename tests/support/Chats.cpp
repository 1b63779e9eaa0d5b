#include "support/Chats.h"

#include "core/Literals.h"
#include "services/CharacterEditing.h"

namespace lorewright::test {

ChatRoom::ChatRoom(const QList<Entry> &entries, const CardTexts &card)
    : book(must(CharacterEditing(*library.library).create({card}, library.addBook(u"Coast"_s, entries))))
    , id(must(editing.start(
          {.character = must(library->books().get(book)).info.character, .userName = u"Tam"_s})))
{}

void ChatRoom::change(const std::function<void(Conversation &)> &edit) const
{
    const Conversation before = must(library->conversations().get(id)).conversation;
    Conversation after = before;
    edit(after);
    must(ConversationEditing(*library.library).update(id, before, after));
}

ChatEngine &ChatRoom::engine()
{
    if (!m_engine)
        m_engine = std::make_unique<ChatEngine>(*library.library, setup);
    return *m_engine;
}

TurnOutcome ChatRoom::say(const QString &text)
{
    must(editing.say(id, text));
    return reply();
}

TurnOutcome ChatRoom::reply(bool regenerates, const ChatEngine::Listener &listener, const Progress &progress)
{
    return must(engine().reply({id, regenerates}, listener, progress));
}

QStringList ChatRoom::texts() const
{
    QStringList all;
    for (const ChatLine &line : lines())
        all.append(line.message.text);
    return all;
}

QStringList givenIn(const TurnRecord &record)
{
    QStringList names;
    for (const TurnRecord::Lore &row : record.lore) {
        if (row.isGiven)
            names.append(row.entry.name);
    }
    return names;
}

} // namespace lorewright::test
