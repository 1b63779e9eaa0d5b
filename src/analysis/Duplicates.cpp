#include "analysis/Duplicates.h"

#include "lore/EntryValues.h"

#include <QHash>
#include <QSet>

namespace lorewright {

namespace {

QSet<QString> comparableKeys(const Entry &entry)
{
    QSet<QString> keys;
    for (const QString &key : entry.keys.value())
        keys.insert(key.trimmed().toCaseFolded());
    keys.remove(QString());
    return keys;
}

QString comparableTitle(const Entry &entry)
{
    return entry.title.value().simplified().toCaseFolded();
}

/// Folders, notes and locks do not make two entries different lore.
EntryFieldList differences(const Entry &a, const Entry &b)
{
    EntryFieldList fields = noticeablyDifferingFields(a, b);
    fields.removeIf([](const EntryField *field) {
        return !findEntryField(field->name)
               && std::ranges::count(storyEntryFields(), field->name, &EntryField::name) == 0;
    });
    return fields;
}

class Finder
{
public:
    explicit Finder(const QList<Entry> &entries)
    {
        for (const Entry &entry : entries) {
            m_byContent[comparableContent(entry)].append(&entry);
            m_byTitle[comparableTitle(entry)].append(&entry);
            for (const QString &key : comparableKeys(entry))
                m_byKey[key].append(&entry);
        }
    }

    std::optional<Duplicate> counterpart(const Entry &entry) const
    {
        using enum Duplicate::Likeness;
        using enum Duplicate::Choice;
        const QString content = comparableContent(entry);
        const QString title = comparableTitle(entry);
        const QList<const Entry *> sameContent =
            some(content.isEmpty() ? m_byTitle : m_byContent, content.isEmpty() ? title : content);
        for (const Entry *known : sameContent) {
            if (differences(*known, entry).isEmpty())
                return Duplicate{*known, entry, Identical, KeepMine};
        }
        if (!content.isEmpty() && !sameContent.isEmpty()) {
            const bool onlyKeysDiffer =
                differences(*sameContent.first(), entry) == EntryFieldList{&entryField(&Entry::keys)};
            return Duplicate{*sameContent.first(), entry, SameContent,
                             onlyKeysDiffer ? AddTheirKeys : KeepBoth};
        }
        if (!title.isEmpty() && m_byTitle.contains(title))
            return Duplicate{*m_byTitle.value(title).first(), entry, SameTitle};
        const QSet<QString> keys = comparableKeys(entry);
        for (const QString &key : entry.keys.value()) {
            for (const Entry *known : some(m_byKey, key.trimmed().toCaseFolded())) {
                const QSet<QString> others = comparableKeys(*known);
                if (2 * (keys & others).size() >= std::max(keys.size(), others.size()))
                    return Duplicate{*known, entry, SharedKeys};
            }
        }
        return std::nullopt;
    }

private:
    using Index = QHash<QString, QList<const Entry *>>;

    /// A value that very many entries share says little, and would make the search quadratic.
    static QList<const Entry *> some(const Index &index, const QString &value)
    {
        constexpr qsizetype most = 20;
        return index.value(value).mid(0, most);
    }

    Index m_byContent;
    Index m_byTitle;
    Index m_byKey;
};

} // namespace

QString comparableContent(const Entry &entry)
{
    return entry.content.value().simplified().toCaseFolded();
}

QList<Duplicate> findDuplicates(const QList<Entry> &mine, const QList<Entry> &theirs)
{
    const Finder finder(mine);
    QList<Duplicate> duplicates;
    for (const Entry &entry : theirs) {
        if (auto found = finder.counterpart(entry))
            duplicates.append(std::move(*found));
    }
    std::stable_sort(duplicates.begin(), duplicates.end(), [](const Duplicate &a, const Duplicate &b) {
        return a.likeness != Duplicate::Likeness::Identical && b.likeness == Duplicate::Likeness::Identical;
    });
    return duplicates;
}

} // namespace lorewright
