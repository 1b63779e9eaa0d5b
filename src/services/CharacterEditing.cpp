#include "services/CharacterEditing.h"

#include "core/Unicode.h"
#include "services/BookEditing.h"
#include "storage/ConversationStore.h"

namespace lorewright {

namespace {

Result<> attachToConversations(const Library &library, Change &change, BookId book, CharacterId character)
{
    LW_TRY(const QList<ConversationSummary> all, library.conversations().list());
    for (const ConversationSummary &summary : all) {
        if (summary.character != character)
            continue;
        LW_TRY(const StoredConversation stored, library.conversations().get(summary.id));
        Conversation with = stored.conversation;
        // In the character's scope it ranks as it did.
        if (!with.hasBook(book))
            with.books.prepend({book, {BookScope::Character, 0}});
        LW_CHECK(change.updateConversation(stored.id, stored.conversation, with));
    }
    return {};
}

} // namespace

Result<StoredBook> CharacterEditing::embedded(BookId book) const
{
    LW_TRY(StoredBook stored, m_library.books().get(book));
    if (!stored.info.character.isValid())
        return failure(ErrorKind::Input, tr("“%1” is already a standalone book.").arg(stored.info.name));
    return stored;
}

Result<StoredBook> CharacterEditing::standalone(BookId book) const
{
    LW_TRY(StoredBook stored, m_library.books().get(book));
    if (stored.info.character.isValid())
        return failure(ErrorKind::Input,
                       tr("“%1” is already in a character. Make it standalone first.").arg(stored.info.name));
    return stored;
}

Result<BookId> CharacterEditing::create(const CharacterCard &card, BookId book)
{
    const QString label = tr("New character “%1”").arg(unicode::excerpt(card.texts.name));
    return m_library.change(label, [&](Change &change) -> Result<BookId> {
        LW_TRY(const CharacterId character, change.createCharacter(card));
        if (!book.isValid())
            return change.createBook(
                {.name = embeddedBookName(card.texts.name.trimmed()), .character = character});
        LW_CHECK(standalone(book));
        LW_CHECK(change.updateBook(book, {.character = character}));
        return book;
    });
}

Result<> CharacterEditing::update(CharacterId id, const CardTexts &before, const CardTexts &after,
                                  const std::optional<QByteArray> &picture)
{
    return m_library.change(tr("Edit “%1”").arg(unicode::excerpt(after.name)),
                            [&](Change &change) -> Result<> {
                                LW_TRY(StoredCharacter stored, m_library.characters().get(id));
                                const auto takeIfChanged = [&](auto member) {
                                    if (after.*member != before.*member)
                                        stored.texts.*member = after.*member;
                                };
                                for (const auto &field : cardTextFields)
                                    takeIfChanged(field.member);
                                for (const auto &field : cardListFields)
                                    takeIfChanged(field.member);
                                takeIfChanged(&CardTexts::depthPrompt);
                                return change.updateCharacter(id, stored.texts, picture);
                            });
}

Result<QString> CharacterEditing::embed(BookId book, CharacterId character)
{
    LW_TRY(const StoredBook moved, standalone(book));
    LW_TRY(const StoredCharacter owner, m_library.characters().get(character));
    const QString label =
        tr("Embed “%1” in “%2”").arg(unicode::excerpt(moved.info.name), unicode::excerpt(owner.texts.name));
    return m_library.change(label, [&](Change &change) -> Result<QString> {
        LW_TRY(const BookSummary old, m_library.books().bookOf(character));
        LW_TRY(const auto link, m_library.links().find(old.id));
        QString freed;
        if (old.entryCount == 0 && old.description.isEmpty() && !link) {
            LW_CHECK(change.discardBook(old.id));
        } else {
            LW_TRY(freed, m_library.books().freeName(old.name));
            LW_CHECK(change.updateBook(old.id, {.name = freed, .character = CharacterId()}));
        }
        LW_CHECK(change.updateBook(book, {.character = character}));
        return freed;
    });
}

Result<QString> CharacterEditing::makeStandalone(BookId book)
{
    LW_TRY(const StoredBook named, embedded(book));
    const QString label = tr("Make “%1” standalone").arg(unicode::excerpt(named.info.name));
    return m_library.change(label, [&](Change &change) -> Result<QString> {
        LW_TRY(const StoredBook stored, embedded(book));
        LW_TRY(const StoredCharacter owner, m_library.characters().get(stored.info.character));
        LW_TRY(QString name, m_library.books().freeName(stored.info.name));
        LW_CHECK(change.updateBook(book, {.name = name, .character = CharacterId()}));
        LW_CHECK(
            change.createBook({.name = embeddedBookName(owner.texts.name.trimmed()), .character = owner.id}));
        LW_CHECK(attachToConversations(m_library, change, book, owner.id));
        return name;
    });
}

Result<BookId> CharacterEditing::copyAsStandalone(BookId book, const Progress &progress)
{
    LW_CHECK(embedded(book));
    LW_TRY(const Book copy, m_library.loadBook(book));
    return BookEditing(m_library).add(copy, tr("Copy “%1” out of its card"), BookEditing::tr("copy"),
                                      progress);
}

} // namespace lorewright
