#include "fuzz/Readers.h"

#include "analysis/BookMerge.h"
#include "core/JsonReader.h"
#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "formats/ChatLog.h"
#include "formats/HtmlStripping.h"
#include "formats/InstalledSettings.h"
#include "formats/LinkedFile.h"
#include "formats/RulePack.h"
#include "formats/Scenario.h"
#include "formats/SourceDocument.h"
#include "formats/cards/PngChunks.h"
#include "formats/text/Yaml.h"
#include "fuzz/LossCheck.h"
#include "lore/keys/Key.h"
#include "rules/RuleFacts.h"
#include "rules/srd/SrdRules.h"

#include <array>

namespace lorewright::test {

namespace {

QString checkExport(const Book &book, const BookFormat &format)
{
    const ExportedBook exported = format.write(book);
    if (exported.error || !exported.files.isEmpty() || entriesWritten(book, exported.report) == 0)
        return {};
    const auto back = readBook(exported.bytes);
    if (!back) {
        // An export wraps what it keeps in a few more levels.
        return back.error().message.contains(u"limit") ? QString()
                                                       : format.id() + u": "_s + back.error().message;
    }
    const QStringList faults = unreportedLosses(book, back->book, format.id(), exported.report);
    return faults.isEmpty() ? QString() : format.id() + u": "_s + faults.first();
}

/// Whatever is read must also be written, in its own format and another, without an unreported loss.
QString readAndWrite(const QByteArray &bytes)
{
    auto imported = readBook(bytes);
    if (!imported)
        return imported.error().message.isEmpty() ? u"refused without a message"_s : QString();
    Book &book = imported->book;
    if (book.info.name.isEmpty())
        book.info.name = u"Book"_s;
    const BookFormat *other = bookFormats()[size_t(bytes.size()) % bookFormats().size()];
    return checkExport(book, *findBookFormat(imported->format).value_or(other)) + checkExport(book, *other);
}

QString readCsv(const QByteArray &bytes)
{
    // Half of the inputs get a header, which the fuzzer would be slow to find.
    return readAndWrite(bytes.size() % 2 == 0 ? bytes : "title,keys,content,order,depth,other\n" + bytes);
}

QString readMarkdown(const QByteArray &bytes)
{
    return readAndWrite(bytes.startsWith("---") ? bytes : "# " + bytes);
}

QString readYaml(const QByteArray &bytes)
{
    const auto value = yaml::parse(bytes, 1);
    if (!value || !value->is_object())
        return {};
    const auto back = yaml::parse(yaml::write(*value), 1);
    return (back && *back == *value) || (!back && back.error().pastLimit) ? QString()
                                                                          : u"it does not read back"_s;
}

QString readPng(const QByteArray &bytes)
{
    return readAndWrite(bytes.startsWith(png::signature) ? bytes : png::signature.toByteArray() + bytes);
}

QString readArchive(const QByteArray &bytes)
{
    return readAndWrite(bytes.startsWith("PK") || bytes.startsWith("\xFF\xD8") ? bytes : "PK\3\4" + bytes);
}

QString readChat(const QByteArray &bytes)
{
    const auto log = ChatLog::parse(bytes);
    if (!log)
        return {};
    const auto back = ChatLog::parse(log->write());
    const bool same =
        back && std::ranges::equal(back->messages(), log->messages(), {}, &Message::text, &Message::text);
    return same ? QString() : u"its messages do not read back"_s;
}

QString readSettings(const QByteArray &bytes)
{
    const auto source = SourceDocument::parse(bytes);
    const auto settings = source ? InstalledSettings::fromJson(source->root) : failure(source.error());
    return settings && settings->scan.budget() < 1 ? u"the budget is below 1"_s : QString();
}

QString readScenario(const QByteArray &bytes)
{
    // A scenario can name files, and the fuzzer must not make it open any.
    const auto document = json::parse(bytes);
    if (document && !json::compact(*document).contains("\"file\"")) {
        if (const auto scenario = Scenario::fromJson(*document, {}))
            scenario->compile();
    }
    return {};
}

QString readHtml(const QByteArray &bytes)
{
    const QString text = unicode::fromUtf8(bytes);
    const QString stripped = withoutHtml(text);
    if (!text.contains(u'<') && stripped != text)
        return u"text without tags was changed"_s;
    return stripped.contains(u"<script>", Qt::CaseInsensitive) ? u"a script is left"_s : QString();
}

QString readRegex(const QByteArray &bytes)
{
    const Key key({u'/' + unicode::fromUtf8(bytes)}, Profile::SillyTavern);
    key.requiredText();
    key.find(SearchText(u"The tide bell rings.\naaaaaaaa 鐘 🔔 12"_s), {});
    return {};
}

/// Three linked files, apart at "|". What merging them gives must be readable in its turn.
QString readLinkedFiles(const QByteArray &bytes)
{
    const QByteArrayList files = bytes.split('|');
    std::array<SharedBook, 3> sides;
    for (size_t at = 0; at < sides.size(); ++at)
        sides[at] = linked_file::read(files.value(qsizetype(at))).value_or(SharedBook());
    auto &[common, mine, theirs] = sides;
    for (SharedBook *side : {&common, &mine}) {
        for (SharedEntry &shared : side->entries)
            shared.entry.id = EntryId(shared.entry.uid + 1);
    }
    const MergePlan plan = mergeBooks(common, mine, theirs);
    const auto written = linked_file::read(linked_file::write(plan.file));
    if (!written)
        return written.error().message.contains(u"limit") ? QString() : written.error().message;
    return written->entries.size() == plan.file.entries.size() ? QString()
                                                               : u"the merged file lost entries"_s;
}

QString readRules(const QByteArray &bytes)
{
    SrdFiles files;
    for (const char *kind : {"Spells", "Monsters", "Equipment", "Magic-Items", "Features", "Rule-Sections"})
        files.insert(u"5e-SRD-%1.json"_s.arg(QLatin1StringView(kind)), bytes);
    std::ranges::for_each(readSrd(files, RuleSource::Kind::Srd2014).value_or(RuleSet()).rules, RuleFacts::of);

    const Result<RuleSet> pack = readRulePack(bytes, u"Pack"_s);
    const Result<RuleSet> back = pack ? readRulePack(writeRulePack(*pack), {}) : pack;
    return !pack || (back && back->rules == pack->rules) ? QString() : u"its rules do not read back"_s;
}

} // namespace

std::span<const FuzzedReader> fuzzedReaders()
{
    static constexpr auto readers = std::to_array<FuzzedReader>({
        {"json", readAndWrite},
        {"csv", readCsv},
        {"markdown", readMarkdown},
        {"yaml", readYaml},
        {"png", readPng},
        {"archive", readArchive},
        {"chat", readChat},
        {"settings", readSettings},
        {"scenario", readScenario},
        {"html", readHtml},
        {"regex", readRegex},
        {"link", readLinkedFiles},
        {"rules", readRules},
    });
    return readers;
}

} // namespace lorewright::test
