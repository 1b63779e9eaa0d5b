#include "services/BulkEditing.h"

#include "core/Unicode.h"
#include "lore/keys/KeyList.h"

#include <QRegularExpression>

namespace lorewright {

Result<> BulkEditing::rewriteIn(Change &change, EntryId id, const EntryRewrite &rewrite) const
{
    LW_TRY(const StoredEntry stored, m_library.entries().get(id));
    Entry changed = stored.entry;
    rewrite(changed);
    dropUnusedOwnFields(changed);
    return changed == stored.entry ? Result<>()
                                   : change.updateEntries({{id, EntryPatch::between(stored.entry, changed)}});
}

Result<> BulkEditing::rewrite(const QString &label, const QList<EntryId> &ids, const EntryRewrite &rewrite)
{
    return m_library.change(label, [&](Change &change) -> Result<> {
        for (const EntryId id : ids)
            LW_CHECK(rewriteIn(change, id, rewrite));
        return {};
    });
}

Result<> BulkEditing::apply(const QString &label, BookId book, const QList<Fix> &fixes)
{
    return m_library.change(label, [&](Change &change) -> Result<> {
        LW_TRY(StoredBook stored, m_library.books().get(book));
        const auto isThere = [this](EntryId id) {
            return m_library.entries().find(id).value_or(std::nullopt).has_value();
        };
        for (const Fix &fix : fixes) {
            // Half a merge would lose an entry.
            if (!fix.removed.isEmpty() && !std::ranges::all_of(fix.edits, isThere, &Fix::Edit::entry))
                continue;
            for (const Fix::Edit &edit : fix.edits)
                LW_CHECK(isThere(edit.entry) ? rewriteIn(change, edit.entry, edit.rewrite) : Result<>());
            for (const EntryId id : fix.removed)
                LW_CHECK(isThere(id) ? change.deleteEntry(id) : Result<>());
            if (fix.editBook)
                fix.editBook(stored.info);
        }
        return change.updateBook(
            book,
            {.settings = stored.info.settings, .enabled = stored.info.enabled, .extras = stored.info.extras});
    });
}

Result<> BulkEditing::renumber(const QList<EntryId> &sequence, double start, double step)
{
    QList<EntryEdit> edits;
    for (const EntryId id : sequence)
        edits.append({id, EntryPatch().set(&Entry::order, start + step * double(edits.size()))});
    return m_library.change(tr("Renumber %Ln entries", nullptr, int(sequence.size())),
                            [&](Change &change) { return change.updateEntries(edits); });
}

Result<> BulkEditing::replace(const QList<TextHit> &hits)
{
    return m_library.change(tr("Replace %Ln hit(s)", nullptr, int(hits.size())),
                            [&](Change &change) { return replaceIn(change, hits); });
}

Result<> BulkEditing::replaceIn(Change &change, const QList<TextHit> &hits) const
{
    for (std::span<const TextHit> rest(hits.constData(), size_t(hits.size())); !rest.empty();) {
        const EntryId id = rest.front().entry.id;
        const auto count =
            size_t(std::ranges::find_if(rest, [id](const TextHit &hit) { return hit.entry.id != id; })
                   - rest.begin());
        LW_TRY(const StoredEntry stored, m_library.entries().get(id));
        Entry changed = stored.entry;
        LW_CHECK(Replacement::apply(rest.first(count), changed));
        LW_CHECK(change.updateEntries({{id, EntryPatch::between(stored.entry, changed)}}));
        rest = rest.subspan(count);
    }
    return {};
}

Result<QList<EntryId>> BulkEditing::addNamed(BookId book, const QList<QStringList> &names,
                                             const FolderPath &folder)
{
    const QString label = names.size() == 1
                              ? tr("New entry “%1”").arg(unicode::excerpt(names.first().value(0)))
                              : tr("Add %Ln entries", nullptr, int(names.size()));
    return m_library.change(label, [&](Change &change) -> Result<QList<EntryId>> {
        LW_TRY(const QList<EntrySummary> present, m_library.entries().summaries(book));
        Entry entry = newEntryFor(present, {});
        entry.folder = folder;
        dropUnusedOwnFields(entry);
        QList<Entry> entries;
        for (const QStringList &keys : names) {
            entry.title = keys.value(0);
            entry.keys = keys;
            entries.append(entry);
            entry.order = entry.order.value() + orderStep;
        }
        return change.createEntries(book, entries);
    });
}

Entry BulkEditing::restored(const Entry &now, const Entry &version)
{
    Entry entry = now;
    const EntryFieldList fields = differingLoreFields(now, version);
    for (const EntryField *field : fields)
        copyValue(version, entry, *field);
    if (fields.isEmpty() || now.notes.value().isEmpty())
        entry.notes = version.notes;
    return entry;
}

Result<> BulkEditing::restore(const Entry &version)
{
    return rewrite(tr("Restore a version of “%1”").arg(unicode::excerpt(version.displayName())), {version.id},
                   [&](Entry &entry) { entry = restored(entry, version); });
}

QList<QStringList> parseNameList(const QString &text)
{
    static const QRegularExpression lineBreak(uR"(\R)"_s);
    static const QRegularExpression bullet(uR"(^\s*(?:[-*•–]|\d+[.)])\s+)"_s);
    QList<QStringList> names;
    QSet<QString> seen;
    for (QString line : text.split(lineBreak)) {
        const QStringList keys = splitKeys(line.remove(bullet), KeySeparators::Typed);
        if (keys.isEmpty() || seen.contains(keys.first()))
            continue;
        seen.insert(keys.first());
        names.append(keys);
    }
    return names;
}

} // namespace lorewright
