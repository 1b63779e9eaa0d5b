#include "analysis/Fix.h"

#include <QHash>

namespace lorewright {

EntryRewrite replacingKey(EntryMember<QStringList> list, const QString &key, const QStringList &with)
{
    return [=](Entry &entry) {
        QStringList keys = (entry.*list).value();
        qsizetype at = keys.indexOf(key);
        if (at < 0)
            return;
        keys.removeAll(key);
        for (const QString &added : with) {
            if (!keys.contains(added))
                keys.insert(at++, added);
        }
        entry.*list = keys;
    };
}

EntryRewrite addingKeys(EntryMember<QStringList> list, const QStringList &keys)
{
    return [=](Entry &entry) {
        for (const QString &key : keys) {
            if (!(entry.*list).value().contains(key))
                entry.*list = (entry.*list).value() + QStringList{key};
        }
    };
}

Book Fix::appliedTo(Book book) const
{
    QHash<EntryId, QList<EntryRewrite>> rewrites;
    for (const Edit &edit : edits)
        rewrites[edit.entry].append(edit.rewrite);
    for (Entry &entry : book.entries) {
        for (const EntryRewrite &rewrite : rewrites.value(entry.id))
            rewrite(entry);
    }
    book.entries.removeIf([this](const Entry &entry) { return removed.contains(entry.id); });
    if (editBook)
        editBook(book.info);
    return book;
}

} // namespace lorewright
