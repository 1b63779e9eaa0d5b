#include "services/BenchLoading.h"

#include "core/Files.h"
#include "core/Limits.h"
#include "formats/ChatFile.h"
#include "storage/Library.h"

#include <QFileInfo>

namespace lorewright {

namespace {

/// SillyTavern knows a book by the name of its file.
BookId bookCalled(const Library &library, const QString &name)
{
    for (const Link &link : library.links().list().value_or(QList<Link>())) {
        if (QFileInfo(link.path).completeBaseName() == name)
            return link.book;
    }
    return library.books().findByName(name).value_or(std::nullopt).value_or(StoredBook()).info.id;
}

} // namespace

bool BenchFile::recognises(const QString &path)
{
    constexpr qint64 mostRead = 4 * limits::mebibyte;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray start = decodeText(file.read(mostRead)).utf8;
    return ChatLog::recognises(start)
           || (file.atEnd() && start.contains("\"world_info_depth\"") && InstalledSettings::read(path));
}

Result<BenchFile> BenchFile::read(const QString &path)
{
    if (auto settings = InstalledSettings::read(path))
        return BenchFile{.settings = std::move(*settings)};
    LW_TRY(ChatLog chat, readChatLog(path));
    return BenchFile{std::move(chat)};
}

QStringList BenchFile::applyTo(Bench &bench, const Library &library) const
{
    QStringList missing;
    const auto attach = [&](const QString &name, BookScope scope) {
        const BookId book = bookCalled(library, name);
        if (!book.isValid()) {
            missing.append(name);
            return;
        }
        if (!bench.books.contains(book))
            bench.books.append(book);
        bench.attachments[book].scope = scope;
    };
    if (settings) {
        bench.settings.profile = Profile::SillyTavern;
        bench.settings.sillyTavern = settings->scan;
        bench.books.removeIf(
            [&](BookId book) { return bench.attachments.value(book).scope == BookScope::Global; });
        for (const QString &name : settings->globalBooks)
            attach(name, BookScope::Global);
    }
    if (chat) {
        bench.turn.chat = chat->messages();
        if (!chat->userName.isEmpty())
            bench.participants.userName = chat->userName;
        if (!chat->characterName.isEmpty())
            bench.participants.character.name = chat->characterName;
        if (!chat->bookName.isEmpty())
            attach(chat->bookName, BookScope::Chat);
    }
    return missing;
}

} // namespace lorewright
