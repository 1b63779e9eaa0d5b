#include "agent/tools/EntryView.h"

#include "analysis/BookComparison.h"
#include "core/Json.h"
#include "core/Literals.h"

namespace lorewright::entry_view {

Json briefOf(const Book &book, const Entry &entry)
{
    constexpr qsizetype longest = 500;
    const QString &content = entry.content.value();
    return {
        {"book", json::fromText(book.info.name)},
        {"uid", entry.uid},
        {"title", json::fromText(entry.displayName())},
        {"keys", json::fromTextList(entry.keys.value())},
        {content.size() > longest ? "start_of_content" : "content", json::fromText(content.left(longest))}};
}

Result<Json> entryOf(const Book &book, qint64 uid)
{
    const auto entry = std::ranges::find(book.entries, uid, &Entry::uid);
    if (entry == book.entries.end())
        return failure(ErrorKind::NotFound, u"The book has no entry with the uid %1."_s.arg(uid));
    Json whole = briefOf(book, *entry);
    whole.erase("start_of_content");
    whole["content"] = json::fromText(entry->content.value());
    Entry usual = Entry::withDefaults();
    usual.title = entry->title;
    usual.keys = entry->keys;
    usual.content = entry->content;
    for (const FieldDifference &field : compareEntries(usual, *entry))
        whole["settings"][field.label.toStdString()] = json::fromText(field.after);
    return whole;
}

Json contentsOf(const Book &book, qsizetype offset)
{
    constexpr qsizetype pageSize = 100;
    Json page = {
        {"book", json::fromText(book.info.name)}, {"total", book.entries.size()}, {"entries", Json::array()}};
    offset = std::max<qsizetype>(offset, 0);
    for (const Entry &entry : book.entries.mid(offset, pageSize))
        page["entries"].push_back({{"uid", entry.uid}, {"title", json::fromText(entry.displayName())}});
    if (offset + pageSize < book.entries.size())
        page["next_offset"] = offset + pageSize;
    return page;
}

FolderPath folderFrom(const QString &text)
{
    FolderPath path;
    for (const QString &name : text.split(u'/')) {
        if (!name.trimmed().isEmpty())
            path.append(name.simplified());
    }
    return path;
}

} // namespace lorewright::entry_view
