#pragma once

#include "core/JsonFwd.h"
#include "storage/Database.h"
#include "storage/Records.h"

namespace lorewright {

/// The characters of a library, with their pictures. A character has exactly one book, and comes and goes
/// with it. The methods that are not const are for the library's own use, inside a transaction.
class CharacterStore
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::CharacterStore)

public:
    using Record = StoredCharacter;
    static constexpr QLatin1StringView entity{"character"};

    explicit CharacterStore(Database &database)
        : m_database(database)
    {}

    Result<StoredCharacter> get(CharacterId id) const;
    /// With its files and kept members.
    Result<CharacterCard> loadCard(CharacterId id) const;
    /// Empty for an empty hash.
    Result<QByteArray> file(const QString &hash) const;

    Result<std::optional<StoredCharacter>> row(qint64 id) const;
    Result<CharacterId> insert(const CharacterCard &card, const Stamp &stamp);
    Result<> update(const StoredCharacter &before, const StoredCharacter &after);
    /// Stores the bytes once however many characters have them, and returns their hash.
    Result<QString> storeFile(const QByteArray &bytes);
    /// Erases it with its history and its files, unless a book that the user can still see or restore has it.
    Result<> eraseIfBookless(CharacterId id);
    /// Erases the characters and files that neither a book nor the history refers to.
    Result<> sweep();

    /// The values that a change can alter, by the names that the log stores.
    static Json values(const StoredCharacter &character);
    static Result<StoredCharacter> withValues(StoredCharacter character, const Json &values);
    static QString nameOf(const StoredCharacter &character) { return character.texts.name; }

private:
    Result<> sweepFiles();

    Database &m_database;
};

} // namespace lorewright
