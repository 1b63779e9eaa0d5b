#include "cli/FileVerbs.h"

#include "core/Files.h"
#include "core/Json.h"
#include "formats/BookFiles.h"
#include "services/Transfer.h"

#include <QDir>

namespace lorewright {

namespace {

QCommandLineOption formatOption()
{
    return {u"format"_s, ConvertVerb::tr("The format to write; for a .json file it is sillytavern."),
            ConvertVerb::tr("ID")};
}

Result<const BookFormat *> outputFormat(const Invocation &call, const QString &path)
{
    if (call.options().isSet(u"format"_s))
        return findBookFormat(call.options().value(u"format"_s));
    if (path.endsWith(u".json", Qt::CaseInsensitive))
        return &defaultBookFormat();
    return failure(
        aboutFile(path, {ErrorKind::Input,
                         ConvertVerb::tr("The name gives no format. End it in .json, or use --format.")}));
}

void printWritten(Invocation &call, const QString &path, const QString &format, qsizetype entries,
                  const Report &report)
{
    if (call.wantsJson()) {
        call.print(
            {{"format", json::fromText(format)}, {"entries", entries}, {"report", reportToJson(report)}});
        return;
    }
    call.print(ConvertVerb::tr("Wrote %n entries to %1.", nullptr, int(entries))
                   .arg(QDir::toNativeSeparators(path)));
    call.print(report);
}

Json toJson(const FileImport &file)
{
    if (file.error)
        return {{"file", json::fromText(file.path)}, {"error", json::fromText(file.error->message)}};
    return {{"file", json::fromText(file.path)},
            {"name", json::fromText(file.name)},
            {"format", json::fromText(file.format)},
            {"entries", file.entries},
            {"report", reportToJson(file.report)}};
}

} // namespace

Verb::Declaration ConvertVerb::declare() const
{
    return {
        u"convert"_s,    tr("IN OUT"), tr("Read a book file and write it again, without a library."), 2, 2,
        {formatOption()}};
}

Result<ExitCode> ConvertVerb::run(Invocation &call) const
{
    const QString out = call.arguments().at(1);
    LW_TRY(const BookFormat *format, outputFormat(call, out));
    LW_TRY(const ImportedBook imported, readBookFile(call.arguments().at(0)));
    LW_TRY(const Report written, writeBookFile(imported.book, out, *format));
    printWritten(call, out, imported.format, imported.book.entries.size(), imported.report + written);
    return ExitCode::Done;
}

Verb::Declaration ImportVerb::declare() const
{
    return {u"import"_s,
            tr("PATH..."),
            tr("Add book files, or folders of them, to the library."),
            1,
            anyNumber,
            {{u"name"_s, tr("The name for the book, which must be free."), tr("NAME")}}};
}

Result<ExitCode> ImportVerb::run(Invocation &call) const
{
    const QString name = call.options().value(u"name"_s);
    const QStringList paths = call.arguments();
    if (call.options().isSet(u"name"_s)
        && (name.trimmed().isEmpty() || paths.size() > 1 || QFileInfo(paths.first()).isDir()))
        return failure(ErrorKind::Input, tr("--name needs a name and exactly one file."));

    LW_TRY(Library * library, call.library());
    ExitCode worst = ExitCode::Done;
    Json files = Json::array();
    for (const FileImport &file : Transfer(*library).importPaths(paths, {}, name)) {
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
    return {u"export"_s, tr("BOOK OUT"),  tr("Write a book of the library to a file."), 2,
            2,           {formatOption()}};
}

Result<ExitCode> ExportVerb::run(Invocation &call) const
{
    const QString out = call.arguments().at(1);
    LW_TRY(const BookFormat *format, outputFormat(call, out));
    LW_TRY(Library * library, call.library(Invocation::IfMissing::Refuse));
    LW_TRY(const BookId book, bookNamed(*library, call.arguments().at(0)));
    LW_TRY(const FileExport written, Transfer(*library).exportBook(book, out, *format));
    printWritten(call, out, format->id(), written.entries, written.report);
    return ExitCode::Done;
}

} // namespace lorewright
