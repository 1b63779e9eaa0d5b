#include "formats/text/MarkdownFile.h"

#include "core/Files.h"
#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/mapping/BookOrigin.h"
#include "formats/mapping/MappedEntries.h"
#include "formats/text/MarkdownMapping.h"
#include "formats/text/MarkdownParser.h"
#include "formats/text/MarkdownText.h"
#include "formats/text/NoteIndex.h"
#include "formats/text/Yaml.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lorewright {

namespace {

constexpr int entryLevel = 2;

QString titleOf(const Json &item)
{
    return json::toText(json::member(item, "title")).value_or(QString());
}

/// An entry without a title goes by its first key, as it does in the list.
QString nameOf(const Json &item)
{
    const auto keys = json::toTextList(json::member(item, item.contains("keys") ? "keys" : "aliases"));
    return titleOf(item).trimmed().isEmpty() ? keys.value_or(QStringList()).value(0) : titleOf(item);
}

/// Takes the content out of the item as a body, unless only YAML can hold it.
QByteArray takeBody(Json &item, int deepestHeading)
{
    const Json &content = json::member(item, "content");
    const auto body =
        content.is_string()
            ? markdown::bodyFor(QByteArray::fromStdString(content.get<std::string>()), deepestHeading)
            : std::nullopt;
    if (body)
        item.erase("content");
    return body && !body->isEmpty() ? '\n' + *body + '\n' : QByteArray();
}

/// What is left of a title on one line that does not end like a closed heading.
QByteArray headingFor(const QString &title)
{
    static const QRegularExpression unfit(uR"([\x00-\x1F]|(?<= )#+\z)"_s);
    return unicode::toUtf8(title.trimmed().replace(unfit, u" "_s).trimmed());
}

QByteArray yamlOf(const Json &settings, ExportedBook &exported)
{
    QByteArray text = yaml::write(settings);
    if (text.size() > limits::yamlBytes) {
        exported.error = {
            ErrorKind::Input,
            MarkdownFile::tr("The settings of “%1” are longer than the limit of %2 MiB for YAML.")
                .arg(unicode::excerpt(titleOf(settings)),
                     QString::number(limits::yamlBytes / limits::mebibyte))};
    }
    return text;
}

QByteArray frontMatterOf(const Json &settings, ExportedBook &exported)
{
    return "---\n" + yamlOf(settings, exported) + "---\n";
}

QByteArray bookFrontMatter(const Book &book, ExportedBook &exported)
{
    Json settings =
        BookOrigin::forExport(MarkdownMapping::origin, book, cardBookHeader, exported.report).book;
    settings.erase("entries");
    settings.emplace("name", "");
    return frontMatterOf(settings, exported);
}

/// Gives each note a path that no other has, even where case does not count.
class NotePaths
{
public:
    QString take(const QString &sourcePath, const QString &title)
    {
        static const QRegularExpression suffix(uR"(\.(md|markdown)\z)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
        QStringList parts = QString(sourcePath).remove(suffix).split(u'/', Qt::SkipEmptyParts);
        if (parts.isEmpty())
            parts = {title.trimmed().isEmpty() ? MarkdownFolder::tr("Untitled") : title};
        std::ranges::transform(parts, parts.begin(), safeFileName);
        const QString stem = parts.join(u'/');
        QString path = stem + u".md"_s;
        for (int &number = m_numbers[stem.toCaseFolded()]; m_taken.contains(path.toCaseFolded());)
            path = u"%1 %2.md"_s.arg(stem, QString::number(++number + 1));
        m_taken.insert(path.toCaseFolded());
        return path;
    }

private:
    QSet<QString> m_taken = {NoteIndex::fileName};
    QHash<QString, int> m_numbers;
};

} // namespace

FormatInfo MarkdownFile::info() const
{
    return {tr("Markdown file"),
            {u"md"_s, u"markdown"_s},
            tr("A heading for each entry, with its settings and its content under it.")};
}

Result<ImportedBook> MarkdownFile::read(const Json &document, const Progress &progress) const
{
    using enum MarkdownMapping::Form;
    BookOrigin origin = BookOrigin::split(MarkdownMapping::origin, document, {}, "entries");
    const MarkdownMapping mapping(origin.book.erase(markdown::fromNotesMember) > 0 ? Note : Section);
    ImportedBook imported = {.format = id()};
    imported.book.info = std::move(origin).toInfo(cardBookHeader, imported.report);
    LW_TRY(imported.book.entries, readMappedEntries(mapping, sourceEntries(json::member(document, "entries")),
                                                    imported.report, progress));
    return imported;
}

ExportedBook MarkdownFile::write(const Book &book) const
{
    ExportedBook exported;
    exported.bytes = bookFrontMatter(book, exported);
    for (Json &item :
         writeMappedEntries(MarkdownMapping(MarkdownMapping::Form::Section), book.entries, exported.report)) {
        const QByteArray heading = headingFor(nameOf(item));
        if (json::member(item, "title")
            == json::fromText(markdown::withoutMarkup(unicode::fromUtf8(heading))))
            item.erase("title");
        const QByteArray body = takeBody(item, entryLevel);
        exported.bytes += '\n' + (QByteArray(entryLevel, '#') + ' ' + heading).trimmed() + "\n\n```yaml\n"
                          + yamlOf(item, exported) + "```\n" + body;
    }
    return exported;
}

FormatInfo MarkdownFolder::info() const
{
    return {tr("Markdown folder"),
            {},
            tr("A note for each entry, with its keys as aliases. Obsidian opens it as a vault.")};
}

ExportedBook MarkdownFolder::write(const Book &book) const
{
    ExportedBook exported;
    const QByteArray bookFields = bookFrontMatter(book, exported);
    NotePaths paths;
    for (Json &item :
         writeMappedEntries(MarkdownMapping(MarkdownMapping::Form::Note), book.entries, exported.report)) {
        const QString path = paths.take(
            json::toText(json::member(item, markdown::sourceFileMember)).value_or(QString()), nameOf(item));
        item.erase(markdown::sourceFileMember);
        if (json::toText(json::member(item, "title")) == QFileInfo(path).completeBaseName())
            item.erase("title");
        const QByteArray body = takeBody(item, 0);
        exported.files.append({path, frontMatterOf(item, exported) + body});
    }
    exported.files.append({NoteIndex::fileName, bookFields + NoteIndex::write(exported.files)});
    return exported;
}

} // namespace lorewright
