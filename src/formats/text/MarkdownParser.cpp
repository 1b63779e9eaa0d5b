#include "formats/text/MarkdownParser.h"

#include "core/Files.h"
#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/SourceDocument.h"
#include "formats/text/MarkdownText.h"
#include "formats/text/Yaml.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace lorewright::markdown {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::MarkdownParser)
};

constexpr int allLevels = 6;

bool declaresKeys(const Json &settings)
{
    return settings.contains("keys") || settings.contains("aliases") || settings.contains("alias");
}

Json textValue(QByteArrayView utf8)
{
    return json::fromText(unicode::fromUtf8(utf8));
}

/// Gives an entry's settings its title and its content. The settings' own win only over an empty body.
Result<Json> asItem(Json settings, const Json &title, QByteArrayView body)
{
    const QByteArrayView content = contentOf(body);
    if (content.size() > limits::textBytes)
        return failure(limits::textTooLong());
    if (json::member(settings, "title").is_null())
        settings["title"] = title;
    if (!content.isEmpty()) {
        if (settings.contains("content"))
            settings.emplace("content_property", Json(settings["content"]));
        settings["content"] = textValue(content);
    }
    return settings;
}

struct Note {
    Json settings = Json::object();
    QByteArrayView body;
};

/// Lines of dashes can also be rules around ordinary text, which then is no front matter.
tl::expected<Note, yaml::Fault> splitNote(QByteArrayView text)
{
    const auto block = frontMatter(text);
    if (!block)
        return Note{.body = text};
    auto settings =
        yaml::parse(block->inside, QByteArrayView(text.begin(), block->inside.begin()).count('\n') + 1);
    if (!settings)
        return tl::make_unexpected(settings.error());
    if (settings->is_object())
        return Note{std::move(*settings), block->rest};
    return Note{.body = block->inside.trimmed().isEmpty() ? block->rest : text};
}

/// Authors also write lore in YAML, so only a block with keys is taken for settings.
bool isSettingsBlock(const Block &block)
{
    const QByteArray lines =
        '\n' + block.inside.first(std::min(block.inside.size(), limits::yamlBytes)).toByteArray();
    return (block.info == "yaml" || block.info == "yml")
           && (lines.contains("\nkeys:") || lines.contains("\naliases:"));
}

QRegularExpressionMatch keysLine(QByteArrayView body)
{
    static const QRegularExpression line(
        uR"(\A(?:[-*] )?([*_]{0,2})(?:keys|keywords|aliases)(?::\1|\1:)(.*)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    body = withoutBlankLinesAround(body);
    const qsizetype end = body.indexOf('\n');
    const QByteArrayView first = end < 0 ? body : body.first(end);
    return line.match(first.size() > limits::yamlBytes ? QString() : unicode::fromUtf8(first));
}

bool startsWithKeys(QByteArrayView body)
{
    const auto block = leadingFence(body);
    return (block && isSettingsBlock(*block)) || keysLine(body).hasMatch();
}

/// Splits one file at the headings that stand for entries.
class BookParser
{
public:
    BookParser(QByteArrayView file, QByteArrayView body)
        : m_counted(file.begin())
        , m_body(body)
    {}

    Result<> parseInto(Json &book)
    {
        LW_CHECK(findEntryLevel());
        Result<> outcome;
        forEachSection(m_body, m_entryLevel, [&](const Section &section) {
            if (outcome)
                outcome = take(section, book);
        });
        LW_CHECK(outcome);
        if (m_introduction.size() > limits::textBytes)
            return failure(limits::textTooLong());
        if (!m_introduction.isEmpty()) {
            if (const auto given = json::toText(json::member(book, "description"));
                given && !given->isEmpty())
                m_introduction.prepend(unicode::toUtf8(*given) + "\n\n");
            book["description"] = textValue(m_introduction);
        }
        book["entries"] = std::move(m_entries);
        return {};
    }

private:
    /// Entries are the highest headings that have text of their own, apart from a title over all the others.
    /// Where some have keys, it is the highest of those.
    Result<> findEntryLevel()
    {
        std::array<qint64, allLevels + 1> headings = {};
        std::array<qint64, allLevels + 1> withText = {};
        int firstLevel = 0;
        bool firstHasText = false;
        int keyedLevel = allLevels + 1;
        forEachSection(m_body, allLevels, [&](const Section &section) {
            if (section.level == 0)
                return;
            const bool hasText = !section.body.trimmed().isEmpty();
            if (firstLevel == 0)
                std::tie(firstLevel, firstHasText) = std::pair(section.level, hasText);
            ++headings[size_t(section.level)];
            withText[size_t(section.level)] += int(hasText);
            if (section.level < keyedLevel && hasText && startsWithKeys(section.body))
                keyedLevel = section.level;
        });

        const auto isUsed = [](qint64 count) { return count > 0; };
        const auto first = headings.begin() + firstLevel;
        m_hasTitle = firstLevel == 1 && *first == 1 && keyedLevel != firstLevel
                     && std::any_of(first + 1, headings.end(), isUsed);
        if (m_hasTitle) {
            *first = 0;
            withText[size_t(firstLevel)] -= int(firstHasText);
        }
        const auto &counts = std::ranges::any_of(withText, isUsed) ? withText : headings;
        m_entryLevel =
            keyedLevel <= allLevels ? keyedLevel : int(std::ranges::find_if(counts, isUsed) - counts.begin());
        if (m_entryLevel <= allLevels && headings[size_t(m_entryLevel)] > limits::entriesPerBook)
            return failure(limits::tooManyEntries());
        return {};
    }

    Result<> take(const Section &section, Json &book)
    {
        const QByteArrayView text = withoutBlankLinesAround(section.body);
        if (section.level == 0 || std::exchange(m_hasTitle, false)) {
            if (section.level > 0 && json::member(book, "name").is_null())
                book["name"] = textValue(section.title);
            m_introduction += (m_introduction.isEmpty() || text.isEmpty() ? "" : "\n\n") + text.toByteArray();
            return {};
        }
        if (section.level < m_entryLevel) {
            m_heading = section.title;
            if (text.isEmpty())
                return {};
        }
        LW_TRY(Note note, splitSettings(text));
        if (section.level == m_entryLevel && !m_heading.isEmpty())
            note.settings.emplace("under_heading", textValue(m_heading));
        LW_TRY(Json item, asItem(std::move(note.settings), textValue(section.title), note.body));
        m_entries.push_back(std::move(item));
        return {};
    }

    Result<Note> splitSettings(QByteArrayView body)
    {
        if (const auto block = leadingFence(body); block && isSettingsBlock(*block)) {
            m_line +=
                std::count(std::exchange(m_counted, block->inside.begin()), block->inside.begin(), '\n');
            auto settings = yaml::parse(block->inside, m_line);
            if (!settings)
                return failure(ErrorKind::Input, settings.error().message);
            if (settings->is_object())
                return Note{std::move(*settings), block->rest};
        } else if (const auto line = keysLine(body); line.hasMatch()) {
            const qsizetype end = body.indexOf('\n');
            return Note{Json::object({{"keys", json::fromText(line.captured(2).trimmed())}}),
                        body.sliced(end < 0 ? body.size() : end)};
        }
        return Note{.body = body};
    }

    const char *m_counted; ///< How far lines have been counted.
    qsizetype m_line = 1;
    QByteArrayView m_body;
    int m_entryLevel = 0;
    bool m_hasTitle = false;
    QByteArray m_introduction;
    QByteArrayView m_heading;
    Json m_entries = Json::array();
};

/// A note with broken front matter is still a note, and must not keep a whole vault out.
Result<Json> parseNoteFile(const QDir &folder, const QString &path, Report &report)
{
    LW_TRY(const QByteArray bytes, readFile(folder.filePath(path)));
    const DecodedText decoded = decodeText(bytes);
    Report notes = decodingReport(decoded);
    const QByteArray text = withUnixLineEnds(decoded.utf8);
    auto note = splitNote(text);
    if (!note && note.error().pastLimit)
        return failure(ErrorKind::Input, note.error().message);
    if (!note) {
        notes.append({ReportItem::Code::TypeRepaired,
                      Text::tr("%1 Its front matter was taken as content.").arg(note.error().message)});
    }
    for (const ReportItem &item : std::as_const(notes))
        report.append({item.code, aboutFile(path, {ErrorKind::Input, item.message}).message});
    Note whole = std::move(note).value_or(Note{.body = text});
    if (path == indexNote)
        return std::move(whole.settings);
    return asItem(std::move(whole.settings), json::fromText(QFileInfo(path).completeBaseName()), whole.body);
}

} // namespace

bool hasFrontMatter(QByteArrayView utf8)
{
    return utf8.trimmed().startsWith("---") && frontMatter(withUnixLineEnds(utf8.toByteArray())).has_value();
}

bool hasHeadings(QByteArrayView utf8)
{
    bool found = false;
    forEachSection(utf8, allLevels, [&](const Section &section) { found |= section.level > 0; });
    return found;
}

bool hasKeyedSections(const QByteArray &utf8)
{
    bool found = false;
    forEachSection(withUnixLineEnds(utf8), allLevels, [&](const Section &section) {
        found = found || (section.level > 0 && startsWithKeys(section.body));
    });
    return found;
}

Result<Json> parseFile(const QByteArray &utf8, const QString &fileTitle)
{
    const QByteArray text = withUnixLineEnds(utf8);
    auto note = splitNote(text);
    if (!note)
        return failure(ErrorKind::Input, note.error().message);

    const bool isEmptyBook = note->body.trimmed().isEmpty() && note->settings.contains("name");
    if (declaresKeys(note->settings) || (!hasHeadings(note->body) && !isEmptyBook)) {
        LW_TRY(Json item, asItem(std::move(note->settings), json::fromText(fileTitle), note->body));
        return Json::object({{fromNotesMember, true}, {"entries", Json::array({std::move(item)})}});
    }
    Json book = std::move(note->settings);
    LW_CHECK(BookParser(text, note->body).parseInto(book));
    return book;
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
    if (paths.removeOne(indexNote)) {
        LW_TRY(book, parse(indexNote));
    }
    QHash<QString, qsizetype> places;
    for (const QString &path : notesExportedTo(folder))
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

QStringList notesExportedTo(const QString &folder)
{
    const QByteArray text =
        withUnixLineEnds(decodeText(readFile(QDir(folder).filePath(indexNote)).value_or(QByteArray())).utf8);
    QStringList paths;
    if (const auto front = frontMatter(text)) {
        if (const auto list = leadingFence(front->rest); list && list->info == fileListMark)
            paths = unicode::fromUtf8(list->inside).split(u'\n', Qt::SkipEmptyParts);
    }
    return paths;
}

} // namespace lorewright::markdown
