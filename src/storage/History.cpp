#include "storage/History.h"

#include "lore/EntryValues.h"
#include "storage/Delta.h"

#include <map>

namespace lorewright {

namespace {

template<class Store>
Result<> takeBack(typename Store::Record &row, const LogRecord &record)
{
    LW_TRY(const Delta delta, Delta::fromColumns(record.displaced, record.written));
    LW_TRY(row, Store::withValues(row, delta.inverted().applyTo(Store::values(row))));
    return {};
}

} // namespace

Result<QString> History::labelOf(const LogRecord &record) const
{
    LW_TRY(const auto step, m_library.log().step(record.step));
    if (!step)
        return tr("Imported or copied");
    if (record.action == u"do")
        return step->label;
    return (record.action == u"undo" ? tr("Undo: %1") : tr("Redo: %1")).arg(step->label);
}

Result<QList<EntryVersion>> History::versionsOf(EntryId id) const
{
    QList<EntryVersion> versions;
    // A step that left the fields alone, such as a move to another book, makes no version of its own.
    const auto add = [&versions](EntryVersion version) {
        if (!versions.isEmpty() && noticeablyDifferingFields(versions.last().entry, version.entry).isEmpty())
            versions.removeLast();
        versions.append(std::move(version));
    };
    LW_CHECK(m_library.read([&]() -> Result<> {
        LW_TRY(StoredEntry row, m_library.entries().get(id));
        LW_TRY(const QList<LogRecord> records, m_library.log().recordsAbout(EntryStore::entity, id.value()));
        for (qsizetype at = records.size() - 1; at >= 0; --at) {
            const LogRecord &record = records[at];
            const LogRecord later = records.value(at + 1);
            if (later.step != record.step || later.action != record.action) {
                LW_TRY(const QString label, labelOf(record));
                add({row.entry, label, record.author.time});
            }
            LW_CHECK(takeBack<EntryStore>(row, record));
        }
        if (records.value(0).operation != u"create")
            add({row.entry, tr("The oldest version that is kept"), row.stamp.createdAt});
        return {};
    }));
    return versions;
}

Result<QList<BookMoment>> History::momentsOf(BookId id, qint64 limit) const
{
    LW_TRY(const auto starts, m_library.log().stepsIn(id, limit));
    QList<BookMoment> moments;
    for (const auto &[step, firstRecord] : starts)
        moments.append({firstRecord - 1, step.label, step.time});
    return moments;
}

Result<Book> History::bookAt(BookId id, qint64 position) const
{
    Book book;
    LW_CHECK(m_library.read([&]() -> Result<> {
        LW_TRY(book, m_library.loadBook(id));
        LW_TRY(const QList<LogRecord> records, m_library.log().recordsSince(id, position));
        StoredBook own = {book.info};
        std::map<qint64, std::optional<StoredEntry>> changed;
        for (auto record = records.rbegin(); record != records.rend(); ++record) {
            if (record->entity == BookStore::entity) {
                LW_CHECK(takeBack<BookStore>(own, *record));
                continue;
            }
            if (record->entity != EntryStore::entity)
                continue;
            const auto [row, isNew] = changed.try_emplace(record->entityId);
            if (isNew) {
                LW_TRY(row->second, m_library.entries().row(record->entityId));
            }
            if (row->second)
                LW_CHECK(takeBack<EntryStore>(*row->second, *record));
        }
        book.info = own.info;
        book.entries.removeIf([&](const Entry &entry) { return changed.contains(entry.id.value()); });
        for (const auto &[number, row] : changed) {
            if (row && row->state == RowState::Live && row->book == id)
                book.entries.append(row->entry);
        }
        return {};
    }));
    std::sort(book.entries.begin(), book.entries.end(),
              [](const Entry &a, const Entry &b) { return a.place < b.place; });
    return book;
}

} // namespace lorewright
