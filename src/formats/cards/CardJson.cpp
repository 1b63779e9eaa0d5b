#include "formats/cards/CardJson.h"

#include "core/Unicode.h"
#include "formats/books/CardEntryMapping.h"
#include "formats/books/CharacterBookFile.h"
#include "formats/mapping/BookOrigin.h"
#include "lore/EntryJson.h"
#include "lore/keys/KeyList.h"

namespace lorewright::card_json {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::CardJson)
};

using Path = std::vector<std::string>;

/// Stands in the kept card wherever the book stood.
constexpr const char *bookMark = "the embedded book";

const std::array<Path, 4> &bookPlaces()
{
    static const std::array<Path, 4> places = {Path{"data", "character_book"}, Path{"character_book"},
                                               Path{"data", "extensions", "character_book"},
                                               Path{"extensions", "character_book"}};
    return places;
}

/// A card of version 1 has its fields at the top.
const Json &dataOf(const Json &card)
{
    return json::member(card, "data").is_object() ? card["data"] : card;
}

Json &objectAt(Json &owner, const char *name)
{
    Json &value = owner[name];
    if (!value.is_object())
        value = Json::object();
    return value;
}

QString looseText(const Json &value)
{
    return value.is_number() ? QString::fromStdString(value.dump()) : json::toText(value).value_or(QString());
}

CardTexts textsOf(const Json &card)
{
    const auto value = [&](std::string_view name) -> const Json & {
        const Json &own = json::member(dataOf(card), name);
        return own.is_null() ? json::member(card, name) : own;
    };
    CardTexts texts;
    for (const auto &[name, member] : cardTextFields)
        texts.*member = looseText(value(name));
    for (const auto &[name, member] : cardListFields) {
        for (const SourceEntry &item : sourceEntries(value(name))) {
            if (!item.value->is_null() && !item.value->is_structured())
                (texts.*member).append(looseText(*item.value));
        }
    }
    if (const auto tags = json::toText(value("tags")))
        texts.tags = splitKeys(*tags, KeySeparators::Comma);
    texts.depthPrompt = looseText(valueAt(dataOf(card), {"extensions", "depth_prompt", "prompt"}));
    return texts;
}

/// Writes only what the author changed, also into the copies that SillyTavern has at the top level.
void putTexts(Json &card, const CardTexts &texts)
{
    const CardTexts before = textsOf(card);
    const auto put = [&](std::string_view member, const Json &value) {
        const std::string name(member);
        card["data"][name] = value;
        if (card.contains(name))
            card[name] = value;
    };
    for (const auto &[name, member] : cardTextFields) {
        if (texts.*member != before.*member)
            put(name, json::fromText(texts.*member));
    }
    for (const auto &[name, member] : cardListFields) {
        if (texts.*member != before.*member)
            put(name, json::fromTextList(texts.*member));
    }
    if (texts.depthPrompt != before.depthPrompt) {
        Json &note = objectAt(objectAt(card["data"], "extensions"), "depth_prompt");
        note["prompt"] = json::fromText(texts.depthPrompt);
        note.emplace("depth", Entry::defaultDepth);
        note.emplace("role", "system");
    }
}

void putBook(Json &card, const Book &book, Report &report)
{
    const bool hasBook = !book.entries.isEmpty() || !book.info.description.isEmpty()
                         || book.info.settings != BookSettings()
                         || !BookOrigin::of(CardEntryMapping::origin, book.info).format.isEmpty();
    const Json written = hasBook ? CharacterBookFile::writeForCard(book, report) : Json();
    for (const Path &place : bookPlaces()) {
        if (hasBook && (place == bookPlaces().front() || valueAt(card, place) == bookMark)) {
            card = withValueAt(card, place, written);
        } else if (valueAt(card, place) == bookMark) {
            Json *owner = &card;
            for (const std::string &name : std::span(place).first(place.size() - 1))
                owner = &(*owner)[name];
            owner->erase(place.back());
        }
    }
}

QString describeMissingBook(const Json &card)
{
    const QString linked = looseText(valueAt(dataOf(card), {"extensions", "world"}));
    return linked.isEmpty() ? Text::tr("The card has no lorebook.")
                            : Text::tr("The card has no lorebook; it links to one named “%1”.")
                                  .arg(unicode::excerpt(linked, 120));
}

} // namespace

Result<ImportedBook> read(const Json &document, const Progress &progress)
{
    if (!document.is_object())
        return failure(ErrorKind::Input, Text::tr("The JSON is not a character card."));
    const auto place = std::ranges::find_if(bookPlaces(), [&](const Path &path) {
        return json::member(valueAt(document, path), "entries").is_structured();
    });

    ImportedBook imported;
    Json kept;
    if (place == bookPlaces().end()) {
        imported.missingBook = describeMissingBook(document);
        kept = document;
    } else {
        const Json &book = valueAt(document, *place);
        LW_TRY(imported, CharacterBookFile().read(book, progress));
        kept = withValueAt(document, *place, bookMark);
        for (const Path &other : bookPlaces()) {
            if (valueAt(kept, other) == book)
                kept = withValueAt(kept, other, bookMark);
        }
    }
    const CharacterCard &card =
        imported.book.card.emplace(CharacterCard{.texts = textsOf(document), .kept = keptText(kept)});
    if (const QString name = card.texts.name.trimmed(); imported.book.info.name.isEmpty() && !name.isEmpty())
        imported.book.info.name = embeddedBookName(name);
    return imported;
}

Json write(const Book &book, Report &report)
{
    const CharacterCard character = book.card.value_or(CharacterCard{{.name = book.info.name}});
    Json card = keptMembers(character.kept);
    if (!json::member(card, "data").is_object())
        card = asVersion(std::move(card), Version::V2);
    putTexts(card, character.texts);
    putBook(card, book, report);
    return card;
}

Json asVersion(Json card, Version version)
{
    const char *spec = version == Version::V2 ? "chara_card_v2" : "chara_card_v3";
    if (json::member(card, "spec") == spec && json::member(card, "data").is_object())
        return card;
    const CardTexts texts = textsOf(card);
    Json extensions = json::member(card, "extensions").is_object() ? card["extensions"] : Json::object();
    card["spec"] = spec;
    card["spec_version"] = version == Version::V2 ? "2.0" : "3.0";
    Json &data = objectAt(card, "data");
    for (const auto &[name, member] : cardTextFields)
        data.emplace(std::string(name), json::fromText(texts.*member));
    for (const auto &[name, member] : cardListFields)
        data.emplace(std::string(name), json::fromTextList(texts.*member));
    if (data.emplace("extensions", std::move(extensions)).second)
        data["extensions"].erase("character_book");
    if (version == Version::V3)
        data.emplace("group_only_greetings", Json::array());
    return card;
}

} // namespace lorewright::card_json
