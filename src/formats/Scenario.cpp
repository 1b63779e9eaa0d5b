#include "formats/Scenario.h"

#include "core/Files.h"
#include "formats/BookFiles.h"
#include "formats/LenientValues.h"
#include "formats/OwnFields.h"
#include "formats/SourceDocument.h"
#include "formats/WorldFile.h"
#include "formats/WorldFileEntries.h"
#include "lore/EntryJson.h"
#include "lore/scan/ScanJson.h"

#include <QRandomGenerator>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Scenario)
};

QStringList classicKeys(const Json &keys)
{
    if (const auto single = json::toText(keys))
        return {*single};
    QStringList texts;
    for (const SourceEntry &item : sourceEntries(keys)) {
        if (const auto text = json::toText(*item.value))
            texts.append(*text);
    }
    return texts;
}

Position classicPosition(const Json &position)
{
    const auto name = json::toText(position);
    if (name == u"at_start" || name == u"at_end")
        return name == u"at_start" ? Position::AtStart : Position::AtEnd;
    return name == u"after_char" ? Position::AfterCharacter : Position::BeforeCharacter;
}

/// A book in the `classic` profile's own shape, with that profile's defaults.
Book readClassicBook(const Json &data, Report &report)
{
    Book book;
    book.info.enabled = lenientBool(json::member(data, "enabled")).value_or(true);
    book.info.settings = {json::toInt(json::member(data, "scan_depth")),
                          json::toInt(json::member(data, "token_budget")),
                          lenientBool(json::member(data, "recursive_scanning"))};
    for (const SourceEntry &source : sourceEntries(json::member(data, "entries"))) {
        const auto member = [&](std::string_view name) -> const Json & {
            return json::member(*source.value, name);
        };
        Entry entry = {.place = book.entries.size()};
        entry.uid = json::toInteger(member("id")).value_or(entry.place);
        entry.keys = classicKeys(member("keys"));
        entry.secondaryKeys = classicKeys(member("secondary_keys"));
        entry.content = json::toText(member("content")).value_or(QString());
        entry.disabled = !lenientBool(member("enabled")).value_or(true);
        entry.selective = lenientBool(member("selective")).value_or(false);
        entry.caseSensitive = lenientBool(member("case_sensitive")).value_or(false);
        entry.order = json::toNumber(member("insertion_order")).value_or(0);
        entry.position = classicPosition(member("position"));
        if (member("extensions").contains("lorewright"))
            entry.kept = keptText({{"extensions", member("extensions")}});
        book.entries.append(std::move(entry));
    }
    own_fields::unpack(book);
    own_fields::reportUnreadable(book, report);
    return book;
}

bool hasClassicShape(const Json &data, Profile profile)
{
    const Json &entries = json::member(data, "entries");
    const auto hasNativeKeys = [](const Json &entry) { return json::find(entry, "key") != nullptr; };
    return profile == Profile::Classic && !entries.is_object() && !json::find(data, "spec")
           && std::none_of(entries.begin(), entries.end(), hasNativeKeys);
}

Result<Book> readInlineBook(const Json &data, Profile profile, Report &report)
{
    if (hasClassicShape(data, profile))
        return readClassicBook(data, report);
    Book book = {WorldFile::readInfo(data)};
    LW_TRY(book.entries,
           readWorldEntries(json::member(data, "entries"), Reading::AsSillyTavernScans, report));
    own_fields::unpack(book);
    own_fields::reportUnreadable(book, report);
    return book;
}

Result<> readBooks(ObjectReader &root, const QDir &folder, Scenario &scenario)
{
    QStringList names;
    for (ObjectReader &item : root.objects("books")) {
        QString name;
        std::optional<QString> file;
        Attachment attachment;
        item.require("name");
        item.read("name", name);
        item.read("file", file);
        scan_json::read(item, attachment);

        if (!names.contains(name)) {
            if (!file && !item.raw("data").is_object())
                item.fail("data", Text::tr("must be a book, unless “file” names one"));
            const Profile profile = scenario.settings.profile;
            LW_TRY(Book book, file ? readBookToScan(folder.filePath(*file), profile, scenario.report)
                                   : readInlineBook(item.raw("data"), profile, scenario.report));
            names.append(name);
            book.info.name = name;
            book.assignTemporaryIds(int(names.size()));
            scenario.books.append(std::move(book));
        }
        scenario.uses.append({names.indexOf(name), attachment});
    }
    return {};
}

QList<double> readFixedRolls(ObjectReader &settings, qsizetype turns)
{
    constexpr std::string_view name = "fixed_roll";
    const Json &given = settings.raw(name);
    QList<double> rolls;
    if (given.is_array()) {
        for (const Json &roll : given)
            rolls.append(json::toNumber(roll).value_or(-1));
    } else if (!given.is_null()) {
        rolls.fill(json::toNumber(given).value_or(-1), turns);
    }
    if (std::ranges::any_of(rolls, [](double roll) { return roll < 0 || roll >= 1; })
        || (given.is_array() && rolls.size() < turns))
        settings.fail(name, Text::tr("must be a number from 0 up to 1, or a list with one for each turn"));
    return rolls;
}

} // namespace

Result<Book> readBookToScan(const QString &path, Profile profile, Report &report)
{
    if (profile == Profile::Classic) {
        const auto source = SourceDocument::read(path);
        if (source && json::member(source->root, "entries").is_array()
            && hasClassicShape(source->root, profile)) {
            Book book = readClassicBook(source->root, report);
            book.info.name = QFileInfo(path).completeBaseName();
            return book;
        }
    }
    LW_TRY(ImportedBook imported, readBookFile(path));
    report += imported.report;
    return std::move(imported.book);
}

Result<Scenario> Scenario::fromJson(const Json &document, const QDir &folder)
{
    Scenario scenario;
    std::optional<Error> fault;
    ObjectReader root(document, {}, fault);
    for (const std::string_view required : {"profile", "books", "turns"})
        root.require(required);
    scan_json::read(root, "profile", scenario.settings.profile);
    scan_json::read(root, scenario.participants);
    for (ObjectReader &turn : root.objects("turns"))
        scan_json::read(turn, scenario.turns.emplace_back());
    if (!fault) {
        LW_CHECK(scenario.applySettings(root.raw("settings")));
        LW_CHECK(readBooks(root, folder, scenario));
    }
    if (fault)
        return failure(*fault);
    return scenario;
}

Result<Scenario> Scenario::read(const QString &path)
{
    return SourceDocument::read(path, SourceDocument::Slips::Refuse)
        .and_then([&](const SourceDocument &source) { return fromJson(source.root, QFileInfo(path).dir()); })
        .map_error([&](const Error &cause) { return aboutFile(path, cause); });
}

Result<> Scenario::applySettings(const Json &object)
{
    std::optional<Error> fault;
    ObjectReader reader(object, u"settings"_s, fault);
    if (settings.profile == Profile::Classic) {
        scan_json::read(reader, settings.classic);
    } else {
        scan_json::read(reader, settings.sillyTavern);
        if (reader.has("fixed_roll"))
            fixedRolls = readFixedRolls(reader, turns.size());
        constexpr std::array<std::string_view, 1> tokenizers = {"sillytavern-estimate"};
        int tokenizer = 0;
        reader.read("tokenizer", tokenizer, tokenizers);
    }
    reader.refuseOthers();
    if (fault)
        return failure(*fault);
    return {};
}

ScanSetup Scenario::setUp() const
{
    std::vector<std::shared_ptr<const CompiledBook>> compiled;
    compiled.reserve(size_t(books.size()));
    for (const Book &book : books)
        compiled.push_back(std::make_shared<const CompiledBook>(book, settings.profile));
    QList<AttachedBook> attached;
    for (const Use &use : uses)
        attached.append({compiled[size_t(use.book)], use.attachment});
    return {attached, settings, participants};
}

Dice Scenario::diceFor(qsizetype turn) const
{
    if (turn < fixedRolls.size())
        return [roll = fixedRolls[turn]] { return roll; };
    return [] { return QRandomGenerator::global()->generateDouble(); };
}

} // namespace lorewright
