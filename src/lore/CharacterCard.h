#pragma once

#include "lore/Conversation.h"

#include <array>
#include <string_view>

namespace lorewright {

/// What an author writes about a character.
struct CardTexts {
    QString name;
    QString description;
    QString personality;
    QString scenario;
    QString firstMessage;
    QString exampleMessages;
    QString creatorNotes;
    QString systemPrompt;
    QString postHistoryInstructions;
    QString creator;
    QString version;
    QStringList alternateGreetings;
    QStringList tags;
    QString depthPrompt; ///< SillyTavern's "character's note".

    /// The part of it that a scan reads.
    Character forScan() const;

    bool operator==(const CardTexts &) const = default;
};

template<class T>
struct CardField {
    std::string_view name; ///< Its name in a card. Libraries store it, so it never changes.
    T CardTexts::*member;
};

/// All but `depthPrompt`, which a card has among its extensions.
inline constexpr auto cardTextFields = std::to_array<CardField<QString>>({
    {"name", &CardTexts::name},
    {"description", &CardTexts::description},
    {"personality", &CardTexts::personality},
    {"scenario", &CardTexts::scenario},
    {"first_mes", &CardTexts::firstMessage},
    {"mes_example", &CardTexts::exampleMessages},
    {"creator_notes", &CardTexts::creatorNotes},
    {"system_prompt", &CardTexts::systemPrompt},
    {"post_history_instructions", &CardTexts::postHistoryInstructions},
    {"creator", &CardTexts::creator},
    {"character_version", &CardTexts::version},
});

inline constexpr auto cardListFields = std::to_array<CardField<QStringList>>({
    {"alternate_greetings", &CardTexts::alternateGreetings},
    {"tags", &CardTexts::tags},
});

/// A character without its book, and all that is needed to write its card back as it came.
struct CharacterCard {
    CardTexts texts;
    QByteArray picture;   ///< An image file; empty if there is none.
    QByteArray container; ///< The PNG or the archive that the card came in. Only formats look inside.
    QByteArray kept;      ///< The card's JSON. See Entry::kept.

    bool operator==(const CharacterCard &) const = default;
};

/// What the book of a character is called until it gets a name of its own.
QString embeddedBookName(const QString &characterName);

} // namespace lorewright
