#include "formats/text/NoteIndex.h"

#include "core/Files.h"
#include "core/Unicode.h"
#include "formats/text/MarkdownText.h"

#include <QCryptographicHash>
#include <QDir>

namespace lorewright {

namespace {

constexpr QByteArrayView fenceWord = "files";
constexpr qsizetype checksumLength = 12;

QByteArray checksumOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(markdown::withUnixLineEnds(bytes), QCryptographicHash::Sha256)
        .toHex()
        .first(checksumLength);
}

} // namespace

std::optional<NoteIndex> NoteIndex::read(const QString &folder)
{
    const QByteArray text = markdown::withUnixLineEnds(
        decodeText(readFile(QDir(folder).filePath(fileName)).value_or(QByteArray())).utf8);
    const auto front = markdown::frontMatter(text);
    const auto list = front ? markdown::leadingFence(front->rest) : std::nullopt;
    if (!list || list->info != fenceWord)
        return std::nullopt;
    NoteIndex index;
    for (QByteArrayView rest = list->inside; !rest.isEmpty();) {
        if (const QByteArrayView line = markdown::takeLine(rest); line.size() > checksumLength) {
            index.paths.append(unicode::fromUtf8(line.sliced(checksumLength + 1)));
            index.checksums.insert(index.paths.last(), line.first(checksumLength).toByteArray());
        }
    }
    return index;
}

QByteArray NoteIndex::write(const QList<ExportedBook::File> &notes)
{
    QByteArray text = "\n```" + fenceWord.toByteArray() + '\n';
    for (const ExportedBook::File &note : notes)
        text += checksumOf(note.bytes) + ' ' + unicode::toUtf8(note.path) + '\n';
    return text + "```\n";
}

bool NoteIndex::isUnedited(const QString &path, const QByteArray &bytes) const
{
    return checksums.value(path) == checksumOf(bytes);
}

} // namespace lorewright
