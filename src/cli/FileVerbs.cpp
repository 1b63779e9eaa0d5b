#include "cli/FileVerbs.h"

#include "core/Files.h"
#include "core/Json.h"
#include "formats/BookFiles.h"
#include "formats/ChatFile.h"
#include "services/ImportSources.h"
#include "services/Transfer.h"

#include <QDir>

namespace lorewright {

namespace {

constexpr auto chatFormat = "chat"_L1;

QCommandLineOption stripHtmlOption()
{
    return {u"strip-html"_s, ConvertVerb::tr("Take HTML tags and scripts out of the texts.")};
}

QList<QCommandLineOption> writingOptions()
{
    QStringList ids;
    for (const BookFormat *format : bookFormats())
        ids.append(format->id());
    ids.removeDuplicates();
    return {{u"format"_s,
             ConvertVerb::tr("One of %1. By default OUT’s suffix decides, and .json is sillytavern.")
                 .arg(ids.join(u", ")),
             ConvertVerb::tr("ID")},
            {u"dry-run"_s, ConvertVerb::tr("Only list what would be lost, and write nothing.")},
            {u"whole-file"_s,
             ConvertVerb::tr("Write the lorebook back into the story, module or character that it came in.")},
            {u"without-tests"_s,
             ConvertVerb::tr("Leave out the lore tests, which hold their chats and the persona.")},
            {u"without-risu-module"_s,
             ConvertVerb::tr("Leave module.risum out of a CHARX, so that Risu reads the card’s book.")}};
}

Result<const BookFormat *> outputFormat(const Invocation &call, const QString &path)
{
    const QString id = call.options().value(u"format"_s);
    return call.options().isSet(u"format"_s) && id.isEmpty() ? findBookFormat(id) : formatForPath(path, id);
}

Result<FileExport> writeOut(const Invocation &call, Book book, const QString &path, const BookFormat &format,
                            bool withNotes)
{
    LW_CHECK(Transfer::prepare(
        book, format,
        {{call.options().isSet(u"without-risu-module"_s), call.options().isSet(u"whole-file"_s), withNotes,
          call.options().isSet(u"without-tests"_s)}}));
    LW_TRY(const Report report,
           call.options().isSet(u"dry-run"_s) ? lossesOf(book, format) : writeBookFile(book, path, format));
    return FileExport{entriesWritten(book, report), report};
}

void printWritten(Invocation &call, const QString &path, const QString &format, qsizetype entries,
                  const Report &report)
{
    if (call.wantsJson()) {
        call.print(
            {{"format", json::fromText(format)}, {"entries", entries}, {"report", reportToJson(report)}});
        return;
    }
    call.print((call.options().isSet(u"dry-run"_s)
                    ? ConvertVerb::tr("Would write %n entries to %1.", nullptr, int(entries))
                : format == chatFormat ? ConvertVerb::tr("Wrote %n message(s) to %1.", nullptr, int(entries))
                                       : ConvertVerb::tr("Wrote %n entries to %1.", nullptr, int(entries)))
                   .arg(QDir::toNativeSeparators(path)));
    call.print(report);
}

Result<ExitCode> convertChat(Invocation &call, const QString &in, const QString &out)
{
    LW_TRY(const ChatLog log, readFile(in).and_then(ChatLog::parse).map_error([&](const Error &cause) {
        return aboutFile(in, cause);
    }));
    if (!call.options().isSet(u"dry-run"_s))
        LW_CHECK(writeChatFile(log, out));
    printWritten(call, out, chatFormat, log.lines.size(), log.report);
    return ExitCode::Done;
}

Json toJson(const FileImport &file)
{
    if (file.error)
        return {{"file", json::fromText(file.path)}, {"error", json::fromText(file.error->message)}};
    Json item = {{"file", json::fromText(file.path)},
                 {"name", json::fromText(file.name)},
                 {"format", json::fromText(file.format)},
                 {"entries", file.entries},
                 {"report", reportToJson(file.report)}};
    if (!file.character.isEmpty())
        item["character"] = json::fromText(file.character);
    if (file.outcome == FileImport::Outcome::Repeat)
        item["skipped"] = true;
    return item;
}

} // namespace

Verb::Declaration ConvertVerb::declare() const
{
    return {u"convert"_s,
            tr("IN OUT"),
            tr("Read a book file and write it again, without a library."),
            2,
            2,
            writingOptions() << stripHtmlOption()};
}

Result<ExitCode> ConvertVerb::run(Invocation &call) const
{
    const QString out = call.arguments().at(1);
    if (call.options().isSet(u"format"_s) ? call.options().value(u"format"_s) == chatFormat
                                          : out.endsWith(u".jsonl", Qt::CaseInsensitive))
        return convertChat(call, call.arguments().at(0), out);
    LW_TRY(const BookFormat *format, outputFormat(call, out));
    LW_TRY(const ImportedBook imported,
           readBookFile(call.arguments().at(0), {},
                        {call.options().isSet(u"strip-html"_s), format->info().holdsCharacter}));
    // Notes that are in a file have left their library already.
    LW_TRY(const FileExport written, writeOut(call, imported.book, out, *format, true));
    printWritten(call, out, imported.format, written.entries, imported.report + written.report);
    return ExitCode::Done;
}

Verb::Declaration ImportVerb::declare() const
{
    return {u"import"_s,
            tr("PATH..."),
            tr("Add books and character cards, or folders of them, to the library."),
            1,
            anyNumber,
            {{u"name"_s, tr("The name for the book, which must be free."), tr("NAME")},
             {u"into"_s, tr("Add the entries to this book, and make no new one."), tr("BOOK")},
             {u"skip-repeats"_s, tr("Leave out what the library already has, and not just report it.")},
             stripHtmlOption()}};
}

Result<ExitCode> ImportVerb::run(Invocation &call) const
{
    const QString name = call.options().value(u"name"_s);
    const QStringList paths = call.arguments();
    if (call.options().isSet(u"name"_s)
        && (name.trimmed().isEmpty() || paths.size() > 1 || call.options().isSet(u"into"_s)
            || (QFileInfo(paths.first()).isDir() && FolderContents::of(paths.first()).holdsBookFiles())))
        return failure(ErrorKind::Input,
                       tr("--name needs a name and exactly one file, and does not go with --into."));

    LW_TRY(Library * library, call.library());
    ImportOptions options = {
        name, {}, call.options().isSet(u"strip-html"_s), call.options().isSet(u"skip-repeats"_s)};
    if (call.options().isSet(u"into"_s)) {
        LW_TRY(options.into, bookNamed(*library, call.options().value(u"into"_s)));
    }
    ExitCode worst = ExitCode::Done;
    Json files = Json::array();
    for (const FileImport &file : Transfer(*library).importFiles(paths, options)) {
        if (file.outcome == FileImport::Outcome::PassedOver) {
            call.note(tr("Passed over %1").arg(file.summary()));
            continue;
        }
        files.push_back(toJson(file));
        if (file.error) {
            call.note(file.summary());
            worst = std::max(worst, exitCodeFor(*file.error));
        } else if (!call.wantsJson()) {
            call.print(u"%1: %2"_s.arg(QDir::toNativeSeparators(file.path), file.summary()));
            call.print(file.report);
        }
    }
    if (call.wantsJson())
        call.print(files);
    std::ignore = library->keepHouse(); // The import has succeeded either way.
    return worst;
}

Verb::Declaration ExportVerb::declare() const
{
    return {u"export"_s,
            tr("BOOK OUT"),
            tr("Write a book of the library to a file."),
            2,
            2,
            writingOptions() << QCommandLineOption(u"private-notes"_s,
                                                   tr("Write the entries’ private notes too."))};
}

Result<ExitCode> ExportVerb::run(Invocation &call) const
{
    const QString out = call.arguments().at(1);
    LW_TRY(const BookFormat *format, outputFormat(call, out));
    LW_TRY(Library * library, call.library(Invocation::IfMissing::Refuse));
    LW_TRY(const BookId book, bookNamed(*library, call.arguments().at(0)));
    LW_TRY(Book whole, library->loadBookWithCard(book));
    LW_TRY(const FileExport written,
           writeOut(call, std::move(whole), out, *format, call.options().isSet(u"private-notes"_s)));
    printWritten(call, out, format->id(), written.entries, written.report);
    return ExitCode::Done;
}

} // namespace lorewright
