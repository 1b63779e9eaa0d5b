#include "formats/text/MarkdownParser.h"

#include "core/Files.h"
#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/SourceDocument.h"
#include "formats/text/MarkdownSections.h"
#include "formats/text/MarkdownText.h"
#include "formats/text/NoteIndex.h"
#include "formats/text/Yaml.h"

#include <QDirIterator>

namespace lorewright::markdown {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::MarkdownParser)
};

bool declaresKeys(const Json &settings)
{
    return std::ranges::any_of(std::array{"keys", "keywords", "aliases", "alias"},
                               [&](const char *name) { return !json::member(settings, name).empty(); });
}

struct Note {
    Json settings = Json::object();
    QByteArrayView body;
};

/// Lines of dashes can also be rules around ordinary text, and broken front matter must not keep a note out.
Result<Note> splitNote(QByteArrayView text, Report &report)
{
    const auto block = frontMatter(text);
    if (!block)
        return Note{.body = text};
    auto settings =
        yaml::parse(block->inside, QByteArrayView(text.begin(), block->inside.begin()).count('\n') + 1);
    if (settings && settings->is_object())
        return Note{std::move(*settings), block->rest};
    if (!settings && settings.error().pastLimit)
        return failure(ErrorKind::Input, settings.error().message);
    if (!settings)
        report.append({ReportItem::Code::TypeRepaired,
                       Text::tr("%1 The front matter was taken as text.").arg(settings.error().message)});
    return Note{.body = block->inside.trimmed().isEmpty() ? block->rest : text};
}

Result<Json> parseNoteFile(const QDir &folder, const QString &path, Report &report)
{
    LW_TRY(const QByteArray bytes, readFile(folder.filePath(path)));
    const DecodedText decoded = decodeText(bytes);
    Report repairs = decodingReport(decoded);
    const QByteArray text = withUnixLineEnds(decoded.utf8);
    LW_TRY(Note note, splitNote(text, repairs));
    for (const ReportItem &item : std::as_const(repairs))
        report.append({item.code, aboutFile(path, {ErrorKind::Input, item.message}).message});
    if (path == NoteIndex::fileName && NoteIndex::read(folder.path()))
        return std::move(note.settings);
    return asItem(std::move(note.settings), QFileInfo(path).completeBaseName(), note.body);
}

} // namespace

bool hasFrontMatter(QByteArrayView utf8)
{
    return utf8.trimmed().startsWith("---") && frontMatter(withUnixLineEnds(utf8.toByteArray())).has_value();
}

bool hasHeadings(QByteArrayView utf8)
{
    bool found = false;
    forEachSection(utf8, deepestHeading, [&](const Section &section) { found |= section.level > 0; });
    return found;
}

bool isBook(const QByteArray &utf8)
{
    const QByteArray text = withUnixLineEnds(utf8);
    const auto front = frontMatter(text);
    // A note can have its own name for a heading, with its keys under that.
    const bool namesBook = front && (front->inside.startsWith("name:") || front->inside.contains("\nname:"));
    return countKeyedSections(text) > (namesBook ? 0 : 1);
}

Result<Json> parseFile(const QByteArray &utf8, const QString &fileTitle, Report &report)
{
    const QByteArray text = withUnixLineEnds(utf8);
    LW_TRY(Note note, splitNote(text, report));
    const bool hasKeys = declaresKeys(note.settings);
    const bool isEmptyBook = note.body.trimmed().isEmpty() && note.settings.contains("name");
    if (hasKeys ? countKeyedSections(note.body) > 0 : hasHeadings(note.body) || isEmptyBook) {
        LW_CHECK(readSections(text, note.body, note.settings, report));
        return std::move(note.settings);
    }
    if (!hasKeys)
        report.append(
            {ReportItem::Code::Guessed,
             Text::tr("The file has no headings such as “## Title”, so all of it became one entry.")});
    LW_TRY(Json item, asItem(std::move(note.settings), fileTitle, note.body));
    return Json::object({{fromNotesMember, true}, {"entries", Json::array({std::move(item)})}});
}

QStringList notesIn(const QString &folder)
{
    QStringList paths;
    const QDir root(QDir(folder).absolutePath());
    for (QDirIterator files(root.path(), {u"*.md"_s, u"*.markdown"_s}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = root.relativeFilePath(files.next());
        if (!path.startsWith(u'.') && !path.contains(u"/."))
            paths.append(path);
    }
    std::sort(paths.begin(), paths.end(), unicode::naturalCollator());
    return paths;
}

Result<Json> parseFolder(const QString &folder, Report &report, const Progress &progress)
{
    const QDir root(folder);
    QStringList paths = notesIn(folder);
    if (paths.size() > limits::entriesPerBook)
        return failure(limits::tooManyEntries());
    qint64 bytes = 0;
    for (const QString &path : std::as_const(paths))
        bytes += QFileInfo(root.filePath(path)).size();
    if (bytes > limits::fileBytes) {
        return failure(ErrorKind::Input, Text::tr("The notes are larger than the limit of %1 MiB.")
                                             .arg(limits::fileBytes / limits::mebibyte));
    }

    const auto parse = [&](const QString &path) {
        return parseNoteFile(root, path, report).map_error([&](const Error &cause) {
            return aboutFile(path, cause);
        });
    };
    Json book = Json::object();
    const std::optional<NoteIndex> index = NoteIndex::read(folder);
    if (index && paths.removeOne(NoteIndex::fileName)) {
        LW_TRY(book, parse(NoteIndex::fileName));
    }
    QHash<QString, qsizetype> places;
    for (const QString &path : index.value_or(NoteIndex()).paths)
        places.insert(path, places.size());
    std::stable_sort(paths.begin(), paths.end(), [&](const QString &a, const QString &b) {
        return places.value(a, places.size()) < places.value(b, places.size());
    });

    Json entries = Json::array();
    for (const QString &path : std::as_const(paths)) {
        LW_CHECK(progress.advance(std::ssize(entries), paths.size()));
        LW_TRY(Json item, parse(path));
        if (json::toText(json::member(item, "title")).value_or(QString()) + u".md"_s != path)
            item[sourceFileMember] = json::fromText(path);
        entries.push_back(std::move(item));
    }
    book[fromNotesMember] = true;
    book["entries"] = std::move(entries);
    return book;
}

} // namespace lorewright::markdown
