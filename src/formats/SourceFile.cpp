#include "formats/SourceFile.h"

#include "formats/ChatLog.h"
#include "formats/Recognition.h"
#include "formats/SourceDocument.h"
#include "formats/cards/CharxFile.h"
#include "formats/cards/PngCardFile.h"
#include "formats/text/CsvFile.h"
#include "formats/text/MarkdownParser.h"
#include "formats/text/MarkdownText.h"

#include <QFileInfo>

namespace lorewright {

namespace {

Result<SourceFile> fromContainer(Unpacked unpacked)
{
    auto source = SourceDocument::parse(unpacked.json);
    if (!source)
        return failure(ErrorKind::Input,
                       SourceFile::tr("The data inside it cannot be read. %1").arg(source.error().message));
    return SourceFile{unpacked.format, std::move(source->root), unpacked.report + source->report,
                      std::move(unpacked.picture), std::move(unpacked.container)};
}

Result<SourceFile> fromJson(SourceDocument source)
{
    LW_TRY(const FileKind kind, recogniseJson(source.root));
    return SourceFile{kind.id, std::move(source.root), source.report};
}

Result<SourceFile> fromMarkdown(const DecodedText &text, const QString &fileName)
{
    SourceFile source = {.format = u"markdown"_s, .report = decodingReport(text)};
    LW_TRY(source.document,
           markdown::parseFile(text.utf8, QFileInfo(fileName).completeBaseName(), source.report));
    return source;
}

/// Other text can start like JSON: a sheet with the title "[draft]", or a note with a link.
bool isSurelyJson(QByteArrayView content)
{
    const bool isList = content.startsWith('[') && content.sliced(1).trimmed().startsWith('{');
    return (content.startsWith('{') && !content.startsWith("{{")) || isList || content.startsWith("```json");
}

/// A sheet or Markdown that was copied from a chat can still have the code fence around it.
std::optional<QByteArray> insideOfFence(QByteArrayView content)
{
    const auto block = markdown::leadingFence(content);
    const bool isWhole = block && block->rest.isEmpty();
    return isWhole && QByteArrayList{"", "csv", "tsv", "text", "md", "markdown"}.contains(block->info)
               ? std::optional(block->inside.toByteArray())
               : std::nullopt;
}

Result<SourceFile> fromText(DecodedText text, const QString &fileName)
{
    if (ChatLog::recognises(text.utf8))
        return failure(ErrorKind::Input,
                       SourceFile::tr("This is a chat log, not a lorebook. The test bench can load it."));
    auto json = SourceDocument::parse(text);
    if (json)
        return fromJson(std::move(*json));

    text.utf8 = insideOfFence(text.utf8).value_or(text.utf8);
    const QByteArrayView content = QByteArrayView(text.utf8).trimmed();
    const bool namedMarkdown = fileName.endsWith(u".md", Qt::CaseInsensitive)
                               || fileName.endsWith(u".markdown", Qt::CaseInsensitive);
    const bool isPage = content.startsWith('<')
                        && (!namedMarkdown
                            || content.first(std::min<qsizetype>(content.size(), 1024))
                                   .toByteArray()
                                   .toLower()
                                   .contains("<html"));
    if (content.isEmpty() || isPage || isSurelyJson(content))
        return failure(json.error());
    if (markdown::hasFrontMatter(content) || (namedMarkdown && markdown::hasHeadings(content)))
        return fromMarkdown(text, fileName);

    SourceFile sheet = {.format = u"csv"_s, .report = decodingReport(text)};
    LW_TRY(sheet.document, CsvFile::parse(text.utf8, sheet.report));
    if (!sheet.document.is_null())
        return sheet;

    const bool startsLikeJson = QByteArrayView("{[/`").contains(content.front());
    const bool namedSheet =
        fileName.endsWith(u".csv", Qt::CaseInsensitive) || fileName.endsWith(u".tsv", Qt::CaseInsensitive);
    if (namedSheet) {
        return failure(
            ErrorKind::Input,
            SourceFile::tr("The sheet has no header in its first ten rows. It needs a column “content”, "
                           "and one “keys” or “title”."));
    }
    if (!content.contains('\0') && (namedMarkdown || (!startsLikeJson && markdown::hasHeadings(content))))
        return fromMarkdown(text, fileName);
    if (startsLikeJson)
        return failure(json.error());
    return failure(
        ErrorKind::Input,
        SourceFile::tr("The file holds no lorebook: it is not JSON, and has neither a header row with "
                       "“content” and “keys” nor Markdown headings."));
}

} // namespace

Result<SourceFile> SourceFile::parse(const QByteArray &bytes, const QString &fileName)
{
    if (PngCardFile::recognises(bytes))
        return PngCardFile::unpack(bytes).and_then(fromContainer);
    if (CharxFile::recognises(bytes))
        return CharxFile::unpack(bytes).and_then(fromContainer);
    return fromText(decodeText(bytes), fileName);
}

Result<SourceFile> SourceFile::read(const QString &path, const Progress &progress)
{
    if (!QFileInfo(path).isDir())
        return readFile(path).and_then(
            [&](const QByteArray &bytes) { return parse(bytes, QFileInfo(path).fileName()); });
    if (markdown::notesIn(path).isEmpty())
        return failure(ErrorKind::Input, tr("The folder has no book files and no Markdown notes."));
    SourceFile source = {.format = u"markdown"_s};
    LW_TRY(source.document, markdown::parseFolder(path, source.report, progress));
    return source;
}

bool SourceFile::isJustAnImageOrSheet(const QString &path)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return false;
    if (PngCardFile::recognises(*bytes))
        return PngCardFile::isPlainImage(*bytes);
    if (CharxFile::recognises(*bytes))
        return !bytes->contains("PK\3\4");
    Report ignored;
    return CsvFile::parse(decodeText(*bytes).utf8, ignored) == Json();
}

} // namespace lorewright
