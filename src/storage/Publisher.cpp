#include "storage/Publisher.h"

#include "storage/Change.h"
#include "storage/ResourceWriter.h"

#include <ranges>

namespace lorewright {

namespace {

/// Keys that the author has added or taken out stay so.
QStringList followedKeys(QStringList keys, const QStringList &written, const QStringList &now)
{
    keys.removeIf([&](const QString &key) { return written.contains(key) && !now.contains(key); });
    for (qsizetype index = 0; index < now.size(); ++index) {
        if (!written.contains(now[index]) && !keys.contains(now[index], Qt::CaseInsensitive))
            keys.insert(std::min(index, keys.size()), now[index]);
    }
    return keys;
}

} // namespace

PublishTally &PublishTally::operator+=(const PublishTally &other)
{
    created += other.created;
    adopted += other.adopted;
    updated += other.updated;
    removed += other.removed;
    behind += other.behind;
    released += other.released;
    return *this;
}

Publisher::Publisher(Change &change, RowWriter &writer)
    : m_change(change)
    , m_writer(writer)
{}

PublicationFinder Publisher::finder() const
{
    return {m_writer.tables().resources, m_writer.tables().publications};
}

template<class Row>
Result<> Publisher::store(PublishingStore<Row> &store, Row row)
{
    LW_TRY(const std::optional<Row> before, store.of(row.resource, row.book));
    if (before) {
        row.id = before->id;
        return m_writer.save(*before, row);
    }
    LW_TRY(const qint64 id, store.insert(row));
    return m_writer.logCreation(Row::entity, id, row.book);
}

template<class Row>
Result<> Publisher::end(const Row &row)
{
    Row ended = row;
    ended.state = RowState::Absent;
    return m_writer.save(row, ended);
}

Result<PublishTally> Publisher::publish(const Publication &publication, const Progress &progress)
{
    Tables &tables = m_writer.tables();
    LW_TRY(const DirectiveElement scope, tables.resources.get(publication.resource));
    LW_CHECK(tables.resources.aspectOf(scope.uri));
    LW_CHECK(tables.books.get(publication.book));
    LW_CHECK(store(tables.publications, publication));
    LW_TRY(const QList<DirectiveElement> subtree, tables.resources.subtree(scope.uri));
    PublicationFinder publications = finder();
    for (qsizetype done = 0; done < subtree.size(); ++done) {
        LW_CHECK(progress.advance(done, subtree.size()));
        LW_TRY(const auto tie, tables.publishedEntries.of(subtree[done].row, publication.book));
        LW_TRY(const auto entry, tables.entries.find(tie ? tie->entry : EntryId()));
        if (tie && !entry)
            LW_CHECK(end(*tie));
        LW_CHECK(sync(subtree[done].row, publications));
    }
    LW_CHECK(adoptNamesakes(publication.book));
    LW_CHECK(createWanted());
    return m_tally;
}

Result<> Publisher::stop(ResourceId resource, BookId book)
{
    Tables &tables = m_writer.tables();
    LW_TRY(const DirectiveElement scope, tables.resources.get(resource));
    LW_TRY(const auto publication, tables.publications.of(resource, book));
    if (!publication)
        return failure(ErrorKind::NotFound,
                       tr("%1 itself is not published to that book.").arg(scope.uri.text()));
    LW_CHECK(end(*publication));
    LW_TRY(const QList<DirectiveElement> subtree, tables.resources.subtree(scope.uri));
    PublicationFinder publications = finder();
    for (const DirectiveElement &element : subtree) {
        LW_TRY(const auto others, publications.publicationsOf(element.uri));
        LW_TRY(const auto tie, tables.publishedEntries.of(element.row, book));
        if (tie)
            LW_CHECK(others.contains(book) ? sync(element.row, publications) : end(*tie));
    }
    return {};
}

Result<> Publisher::tie(ResourceId resource, EntryId entry, const PublishTemplate &form)
{
    Tables &tables = m_writer.tables();
    LW_TRY(const DirectiveElement element, tables.resources.get(resource));
    LW_TRY(const StoredEntry stored, tables.entries.get(entry));
    LW_TRY(const PublishedText text, form.render(tables.resources, element));
    // If its aspect is published to that book, it has just been given an entry.
    LW_TRY(const auto given, tables.publishedEntries.of(resource, stored.book));
    if (given)
        LW_CHECK(retire(*given));
    LW_CHECK(store(tables.publications, {{.resource = resource, .book = stored.book}, form, false}));
    return store(tables.publishedEntries,
                 {{.resource = resource, .book = stored.book, .entry = entry}, text});
}

Result<> Publisher::settle(EntryId entry, Side side)
{
    Tables &tables = m_writer.tables();
    LW_TRY(auto tie, tables.publishedEntries.of(entry));
    LW_TRY(const DirectiveElement element, tables.resources.get(tie ? tie->resource : ResourceId()));
    LW_TRY(const auto publications, finder().publicationsOf(element.uri));
    LW_TRY(tie->written, publications.value(tie->book).form.render(tables.resources, element));
    if (side == Side::Bible)
        LW_CHECK(m_change.updateEntries({{entry, EntryPatch().set(&Entry::content, tie->written.content)}}));
    return store(tables.publishedEntries, *tie);
}

Result<QList<ResourceId>> Publisher::withDependants(const TouchedResources &touched) const
{
    const ResourceStore &resources = m_writer.tables().resources;
    QList<ResourceId> rows = touched.rows;
    for (const ResourceId row : touched.renamed + touched.changedThroughout) {
        LW_TRY(const auto element, resources.find(row));
        if (!element || element->uri.isRoot())
            continue;
        const bool isThroughout = touched.changedThroughout.contains(row);
        LW_TRY(const auto relations,
               isThroughout ? resources.relationsInto(element->uri) : resources.relationsTo(element->uri));
        for (const IncomingRelation &relation : relations)
            rows.append(relation.source.row);
        LW_TRY(const QList<DirectiveElement> subtree, resources.subtree(element->uri));
        for (const DirectiveElement &inner : subtree) {
            if (isThroughout || inner.parent == row)
                rows.append(inner.row);
        }
    }
    QSet<ResourceId> seen;
    QList<ResourceId> distinct;
    for (const ResourceId row : std::as_const(rows)) {
        if (!seen.contains(row))
            distinct.append(row);
        seen.insert(row);
    }
    return distinct;
}

Result<PublishTally> Publisher::follow(const TouchedResources &touched)
{
    LW_TRY(const bool nothingIsPublished, m_writer.tables().publications.isEmpty());
    LW_TRY(const QList<ResourceId> rows, nothingIsPublished ? QList<ResourceId>() : withDependants(touched));
    for (const auto &[from, to] : touched.renamedAspects)
        LW_CHECK(followAspect(from, to));
    PublicationFinder publications = finder();
    for (const ResourceId row : rows)
        LW_CHECK(sync(row, publications));
    LW_CHECK(createWanted());
    return m_tally;
}

Result<> Publisher::followAspect(const QString &from, const QString &to)
{
    LW_TRY(const QList<Publication> all, m_writer.tables().publications.all());
    for (const Publication &publication : all) {
        Publication followed = publication;
        std::ranges::replace(followed.form.omittedAspects, from, to);
        LW_CHECK(m_writer.save(publication, followed));
    }
    return {};
}

Result<> Publisher::renameFields(const ResourceUri &aspect, const QMap<QString, QString> &renamed)
{
    LW_TRY(const QList<Publication> all,
           renamed.isEmpty() ? QList<Publication>() : m_writer.tables().publications.all());
    for (const Publication &publication : all) {
        LW_TRY(const auto scope, m_writer.tables().resources.find(publication.resource));
        Publication followed = publication;
        if (scope && scope->uri.isWithin(aspect))
            followed.form.renameProperties(renamed);
        LW_CHECK(m_writer.save(publication, followed));
    }
    return {};
}

Result<> Publisher::catchUp(BookId book)
{
    Tables &tables = m_writer.tables();
    TouchedResources touched;
    LW_TRY(const QList<Publication> publications, tables.publications.in(book));
    for (const Publication &publication : publications) {
        touched.rows.append(publication.resource);
        touched.changedThroughout.append(publication.resource);
    }
    LW_TRY(const QList<PublishedEntry> ties, tables.publishedEntries.in(book));
    for (const PublishedEntry &tie : ties)
        touched.rows.append(tie.resource);
    return follow(touched).map([](const PublishTally &) {});
}

Result<> Publisher::sync(ResourceId resource, PublicationFinder &finder)
{
    Tables &tables = m_writer.tables();
    LW_TRY(const auto element, tables.resources.find(resource));
    LW_TRY(auto publications, finder.publicationsOf(element ? element->uri : ResourceUri()));
    LW_TRY(const QList<PublishedEntry> ties, tables.publishedEntries.of(resource));
    for (const PublishedEntry &tie : ties) {
        if (!publications.contains(tie.book)) {
            LW_CHECK(retire(tie));
            continue;
        }
        LW_TRY(const PublishedText text, publications.take(tie.book).form.render(tables.resources, *element));
        LW_CHECK(update(tie, text));
    }
    for (const Publication &publication : std::as_const(publications)) {
        LW_TRY(PublishedText text, publication.form.render(tables.resources, *element));
        m_wanted[publication.book].append({resource, std::move(text)});
    }
    LW_TRY(const QList<Publication> orphans,
           element ? QList<Publication>() : tables.publications.of(resource));
    for (const Publication &publication : orphans)
        LW_CHECK(end(publication));
    return {};
}

Result<> Publisher::update(const PublishedEntry &tie, const PublishedText &text)
{
    LW_TRY(const auto stored,
           text == tie.written ? std::optional<StoredEntry>() : m_writer.tables().entries.find(tie.entry));
    if (!stored)
        return {};
    Entry entry = stored->entry;
    PublishedEntry followed = tie;
    followed.written = text;
    if (entry.title.value() == tie.written.title)
        entry.title = text.title;
    // A key that the author had put there first stays the author's.
    followed.written.keys.removeIf([&](const QString &key) {
        return !tie.written.keys.contains(key) && entry.keys.value().contains(key);
    });
    if (text.keys != tie.written.keys)
        entry.keys = followedKeys(entry.keys.value(), tie.written.keys, text.keys);
    if (entry.content.value() == tie.written.content) {
        entry.content = text.content;
    } else if (entry.content.value() != text.content && text.content != tie.written.content) {
        // That the two now differ is how the entry is known to be behind.
        followed.written.content = tie.written.content;
        m_tally.behind.append(tie.entry);
    }
    if (entry != stored->entry) {
        LW_CHECK(m_change.updateEntries({{tie.entry, EntryPatch::between(stored->entry, entry)}}));
        ++m_tally.updated;
    }
    return m_writer.save(tie, followed);
}

Result<> Publisher::retire(const PublishedEntry &tie)
{
    LW_TRY(const auto stored, m_writer.tables().entries.find(tie.entry));
    if (stored && stored->entry.content.value() == tie.written.content
        && stored->entry.notes.value().isEmpty()) {
        LW_CHECK(m_change.deleteEntry(tie.entry));
        ++m_tally.removed;
    } else if (stored) {
        m_tally.released.append(tie.entry);
    }
    return end(tie);
}

Result<> Publisher::adoptNamesakes(BookId book)
{
    Tables &tables = m_writer.tables();
    LW_TRY(const QList<EntrySummary> entries, tables.entries.summaries(book));
    QMultiHash<QString, EntryId> byName;
    for (const EntrySummary &entry : std::views::reverse(entries))
        byName.insert(entry.name, entry.id);
    for (const Wanted &wanted : m_wanted.take(book)) {
        const EntryId namesake = byName.take(wanted.text.title);
        LW_TRY(const auto owner, tables.publishedEntries.of(namesake));
        LW_TRY(const auto stored, tables.entries.find(namesake));
        if (owner || !stored) {
            m_wanted[book].append(wanted);
            continue;
        }
        // It counts as written by hand. Only what it lacks altogether is filled in.
        const PublishedText had = {wanted.text.title,
                                   stored->entry.keys.value().isEmpty() && !stored->entry.constant.value()
                                       ? QStringList()
                                       : wanted.text.keys};
        LW_CHECK(store(tables.publishedEntries,
                       {{.resource = wanted.resource, .book = book, .entry = namesake}, had}));
        LW_TRY(const auto tie, tables.publishedEntries.of(namesake));
        LW_CHECK(update(*tie, wanted.text));
        ++m_tally.adopted;
    }
    return {};
}

Result<> Publisher::createWanted()
{
    Tables &tables = m_writer.tables();
    const auto wantedByBook = std::exchange(m_wanted, {});
    for (const auto &[book, wanted] : wantedByBook.asKeyValueRange()) {
        LW_TRY(const QList<EntrySummary> present, tables.entries.summaries(book));
        Entry entry = newEntryFor(present, {});
        QList<Entry> entries;
        for (const Wanted &each : wanted) {
            entry.title = each.text.title;
            entry.keys = each.text.keys;
            entry.content = each.text.content;
            entries.append(entry);
            entry.order = entry.order.value() + orderStep;
        }
        LW_TRY(const QList<EntryId> ids, m_change.createEntries(book, entries));
        for (qsizetype index = 0; index < ids.size(); ++index)
            LW_CHECK(store(tables.publishedEntries,
                           {{.resource = wanted[index].resource, .book = book, .entry = ids[index]},
                            wanted[index].text}));
        m_tally.created += int(ids.size());
    }
    return {};
}

} // namespace lorewright
