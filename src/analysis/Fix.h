#pragma once

#include "lore/Book.h"
#include "lore/EntryFields.h"

#include <functional>

namespace lorewright {

/// An edit as a function of the entry, so that it still fits after other edits, and several can be combined.
using EntryRewrite = std::function<void(Entry &)>;

template<class T>
EntryRewrite setting(EntryMember<T> member, std::type_identity_t<Field<T>> value)
{
    return [member, value = std::move(value)](Entry &entry) { entry.*member = value; };
}

/// Puts the keys `with` in the place of `key`, apart from those that the list has already.
EntryRewrite replacingKey(EntryMember<QStringList> list, const QString &key, const QStringList &with);
EntryRewrite addingKeys(EntryMember<QStringList> list, const QStringList &keys);

/// A change to one book, or to the scan settings, that would mend something.
struct Fix {
    struct Edit {
        EntryId entry;
        EntryRewrite rewrite;
    };

    QString label;
    QList<Edit> edits;
    QList<EntryId> removed;
    std::function<void(BookInfo &)> editBook;
    std::function<void(ScanSettings &)> editSettings;
    bool changesMeaning = true; ///< If so it is only offered, and "fix all" leaves it out.

    static Fix of(const QString &label, const Entry &entry, EntryRewrite rewrite)
    {
        return {label, {{entry.id, std::move(rewrite)}}};
    }

    static Fix safe(const QString &label, const Entry &entry, EntryRewrite rewrite)
    {
        return {.label = label, .edits = {{entry.id, std::move(rewrite)}}, .changesMeaning = false};
    }

    bool changesBook() const { return !edits.isEmpty() || !removed.isEmpty() || editBook; }
    Book appliedTo(Book book) const;
};

} // namespace lorewright
