#include "storage/CharacterStore.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Limits.h"
#include "core/Unicode.h"

#include <QCryptographicHash>

namespace lorewright {

namespace {

constexpr const char *depthPromptName = "depth_prompt";

Json toJson(const CardTexts &texts)
{
    json::ObjectBuilder object;
    for (const auto &[name, member] : cardTextFields)
        object.add(std::string(name), json::fromText(texts.*member));
    for (const auto &[name, member] : cardListFields)
        object.add(std::string(name), json::fromTextList(texts.*member));
    object.add(depthPromptName, json::fromText(texts.depthPrompt));
    return object.take();
}

CardTexts textsFrom(const Json &values)
{
    CardTexts texts;
    for (const auto &[name, member] : cardTextFields)
        texts.*member = json::toText(json::member(values, name)).value_or(QString());
    for (const auto &[name, member] : cardListFields)
        texts.*member = json::toTextList(json::member(values, name)).value_or(QStringList());
    texts.depthPrompt = json::toText(json::member(values, depthPromptName)).value_or(QString());
    return texts;
}

Result<QByteArray> encode(const CardTexts &texts)
{
    if (texts.name.trimmed().isEmpty())
        return failure(ErrorKind::Input, CharacterStore::tr("A character needs a name."));
    QStringList all = texts.alternateGreetings + texts.tags << texts.depthPrompt;
    for (const auto &field : cardTextFields)
        all.append(texts.*field.member);
    if (std::ranges::any_of(all,
                            [](const QString &text) { return unicode::utf8Size(text) > limits::textBytes; }))
        return failure(limits::textTooLong());
    return json::compact(toJson(texts));
}

} // namespace

Result<std::optional<StoredCharacter>> CharacterStore::row(qint64 id) const
{
    std::optional<StoredCharacter> found;
    LW_CHECK(m_database.forEachRow(
        "SELECT texts, picture, created_at, last_modified, client_id, version FROM characters WHERE id = ?",
        {id}, [&](SqlRow &row) -> Result<> {
            const auto texts = json::parse(row.bytes());
            if (!texts)
                return failure(
                    ErrorKind::System,
                    tr("The library’s record of character %1 is damaged. Check the library.").arg(id));
            found = {CharacterId(id),
                     textsFrom(*texts),
                     row.text(),
                     {row.integer(), row.integer(), row.text(), row.integer()}};
            return {};
        }));
    return found;
}

Result<StoredCharacter> CharacterStore::get(CharacterId id) const
{
    LW_TRY(auto character, row(id.value()));
    if (!character)
        return failure(ErrorKind::NotFound, tr("The character is no longer in the library."));
    return std::move(*character);
}

Result<QByteArray> CharacterStore::file(const QString &hash) const
{
    LW_TRY(const auto bytes, m_database.row("SELECT bytes FROM files WHERE hash = ?", {hash},
                                            [](SqlRow &row) { return row.bytes(); }));
    return bytes.value_or(QByteArray());
}

Result<CharacterCard> CharacterStore::loadCard(CharacterId id) const
{
    CharacterCard card;
    LW_CHECK(m_database.read([&]() -> Result<> {
        LW_TRY(const StoredCharacter stored, get(id));
        card.texts = stored.texts;
        LW_TRY(card.picture, file(stored.picture));
        QString container;
        LW_CHECK(m_database.forEachRow("SELECT container, kept FROM characters WHERE id = ?", {id},
                                       [&](SqlRow &row) {
                                           container = row.text();
                                           card.kept = row.bytes();
                                           return Result<>();
                                       }));
        LW_TRY(card.container, container == stored.picture ? card.picture : file(container));
        return {};
    }));
    return card;
}

Result<QString> CharacterStore::storeFile(const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return QString();
    const QString hash =
        QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
    LW_CHECK(m_database.run("INSERT OR IGNORE INTO files VALUES (?, ?)", {hash, bytes}));
    return hash;
}

Result<CharacterId> CharacterStore::insert(const CharacterCard &card, const Stamp &stamp)
{
    LW_TRY(const QByteArray texts, encode(card.texts));
    LW_TRY(const QString picture, storeFile(card.picture));
    LW_TRY(const QString container, card.container == card.picture ? picture : storeFile(card.container));
    LW_TRY(
        const qint64 id,
        m_database.insert(
            R"(INSERT INTO characters (name, picture, container, created_at, last_modified, client_id, version,
                                    texts, kept) VALUES (CAST(? AS TEXT), ?, ?, ?, ?, ?, ?, ?, ?))",
            {SqlValue::exactText(card.texts.name), picture, container, stamp.createdAt, stamp.lastModified,
             stamp.clientId, stamp.version, texts, card.kept}));
    return CharacterId(id);
}

Result<> CharacterStore::update(const StoredCharacter &, const StoredCharacter &after)
{
    LW_TRY(const QByteArray texts, encode(after.texts));
    return m_database.run(
        R"(UPDATE characters SET name = CAST(? AS TEXT), picture = ?, last_modified = ?, client_id = ?,
                                 version = ?, texts = ? WHERE id = ?)",
        {SqlValue::exactText(after.texts.name), after.picture, after.stamp.lastModified, after.stamp.clientId,
         after.stamp.version, texts, after.id});
}

Result<> CharacterStore::eraseIfBookless(CharacterId id)
{
    LW_TRY(
        const qint64 books,
        m_database.integer("SELECT count(*) FROM books WHERE character_id = ? AND state <> 'absent'", {id}));
    if (books > 0)
        return {};
    LW_CHECK(m_database.run("DELETE FROM change_log WHERE entity = 'character' AND entity_id = ?", {id}));
    LW_CHECK(m_database.run("DELETE FROM characters WHERE id = ?", {id}));
    return sweepFiles();
}

Result<> CharacterStore::sweep()
{
    LW_CHECK(m_database.run(R"(DELETE FROM characters WHERE id NOT IN (
        SELECT id FROM (SELECT character_id AS id FROM books
            UNION SELECT CAST(displaced AS TEXT) ->> 'character' FROM change_log WHERE entity = 'book'
            UNION SELECT CAST(written AS TEXT) ->> 'character' FROM change_log WHERE entity = 'book'
            UNION SELECT entity_id FROM change_log WHERE entity = 'character')
        WHERE id IS NOT NULL))"));
    return sweepFiles();
}

Result<> CharacterStore::sweepFiles()
{
    return m_database.run(R"(DELETE FROM files WHERE hash NOT IN (
        SELECT hash FROM (SELECT picture AS hash FROM characters UNION SELECT container FROM characters
            UNION SELECT CAST(displaced AS TEXT) ->> 'picture' FROM change_log WHERE entity = 'character'
            UNION SELECT CAST(written AS TEXT) ->> 'picture' FROM change_log WHERE entity = 'character')
        WHERE hash IS NOT NULL))");
}

Json CharacterStore::values(const StoredCharacter &character)
{
    Json values = toJson(character.texts);
    values["picture"] = json::fromText(character.picture);
    return values;
}

Result<StoredCharacter> CharacterStore::withValues(StoredCharacter character, const Json &values)
{
    character.texts = textsFrom(values);
    character.picture = json::toText(json::member(values, "picture")).value_or(QString());
    return character;
}

} // namespace lorewright
