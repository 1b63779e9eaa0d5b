#include "services/Publishing.h"

#include "analysis/Quoting.h"
#include "core/Unicode.h"

#include <ranges>

namespace lorewright {

namespace {

/// Whether `content` has all of a short text, or any stretch of a long one. Less than that occurs by chance.
bool quotes(const QString &content, const QString &text)
{
    constexpr qsizetype shortest = 8;
    constexpr qsizetype stretch = 32;
    for (qsizetype start = 0; start + stretch < text.size(); start += stretch / 4) {
        if (content.contains(QStringView(text).sliced(start, stretch)))
            return true;
    }
    return text.size() >= shortest && content.contains(text.right(stretch));
}

QStringList secretsIn(const QString &content, const ResourceAspect &aspect, const Properties &properties)
{
    QStringList found;
    for (const QString &name : aspect.secretsOf(properties)) {
        const PropertyValue value = properties.value(name);
        bool occurs = !value.isBlank() && content.contains(captionOf(name) + u": "_s + value.readable());
        value.forEachText({}, [&](const PropertyPath &, const QString &text) {
            occurs = occurs || quotes(content, text.trimmed());
        });
        if (occurs)
            found.append(name);
    }
    found.removeDuplicates();
    return found;
}

/// `byName` has the book's entries, one of which publishing may adopt.
Result<bool> isEditedByHand(const Library &library, const PublishPreview::Item &item, BookId book,
                            const QHash<QString, EntryId> &byName)
{
    LW_TRY(const auto tie, library.publishedEntries().of(item.resource.row, book));
    LW_TRY(const auto stored, library.entries().find(tie ? tie->entry : byName.value(item.text.title)));
    LW_TRY(const auto owner, library.publishedEntries().of(stored ? stored->entry.id : EntryId()));
    if (!stored || (!tie && owner))
        return false;
    const QString &content = stored->entry.content.value();
    return content != item.text.content && content != (tie ? tie->written.content : QString());
}

} // namespace

QString PublishedState::sentence() const
{
    QStringList parts;
    if (isBehind)
        parts += isEditedByHand
                     ? Publishing::tr("Its text was edited by hand, and so has not followed the resource.")
                     : Publishing::tr("Its text is older than the resource.");
    else if (isEditedByHand)
        parts += Publishing::tr("Its text was edited by hand, and is not overwritten.");
    if (!secretsInEntry.isEmpty())
        parts += Publishing::tr("It gives away what is secret: %1.").arg(inQuotes(secretsInEntry));
    return parts.join(u' ');
}

Result<Publishing::Published> Publishing::publish(Publication publication, const QString &newBook,
                                                  const Progress &progress)
{
    LW_TRY(const DirectiveElement scope, m_library.resources().get(publication.resource));
    return m_library.change(tr("Publish “%1”").arg(unicode::excerpt(scope.displayName())),
                            [&](Change &change) -> Result<Published> {
                                if (!publication.book.isValid()) {
                                    LW_TRY(publication.book, change.createBook({.name = newBook}));
                                }
                                LW_TRY(const PublishTally tally,
                                       change.publisher().publish(publication, progress));
                                return Published{publication.book, tally};
                            });
}

Result<> Publishing::stop(ResourceId resource, BookId book)
{
    LW_TRY(const DirectiveElement scope, m_library.resources().get(resource));
    return m_library.change(tr("Stop publishing “%1”").arg(unicode::excerpt(scope.displayName())),
                            [&](Change &change) { return change.publisher().stop(resource, book); });
}

Result<> Publishing::settle(const QList<EntryId> &entries, Publisher::Side side)
{
    const QString label =
        side == Publisher::Side::Bible ? tr("Take the bible’s text") : tr("Keep the entry’s text");
    return m_library.change(label, [&](Change &change) -> Result<> {
        for (const EntryId entry : entries)
            LW_CHECK(change.publisher().settle(entry, side));
        return {};
    });
}

Result<PublishPreview> Publishing::preview(const Library &library, const Publication &publication,
                                           qsizetype mostItems, const Progress &progress)
{
    const ResourceStore &resources = library.resources();
    LW_TRY(const DirectiveElement scope, resources.get(publication.resource));
    LW_TRY(const ResourceAspect aspect, resources.aspectOf(scope.uri));
    LW_TRY(const QList<DirectiveElement> subtree, resources.subtree(scope.uri));
    LW_TRY(const QList<EntrySummary> entries, library.entries().summaries(publication.book));
    QHash<QString, EntryId> byName;
    for (const EntrySummary &entry : std::views::reverse(entries))
        byName.insert(entry.name, entry.id);
    PublicationFinder finder(resources, library.publications());
    LW_CHECK(finder.assume(scope.uri, publication));

    PublishPreview preview;
    QMap<QString, bool> isEverPublic;
    QSet<QString> related;
    for (const DirectiveElement &element : subtree) {
        LW_CHECK(progress.advance(0, 0));
        if (!publication.covers(scope.uri, element.uri))
            continue;
        const QStringList secrets = aspect.secretsOf(element.properties);
        for (const QString &name : element.properties.keys()) {
            if (name != element.namingProperty() && !bookkeepingProperties().contains(name)
                && name != property::aliases)
                isEverPublic[name] |= !secrets.contains(name);
        }
        for (const ResourceUri &target : element.relations.keys())
            related.insert(target.aspect().id());
        if (++preview.count > mostItems)
            continue;
        LW_TRY(const auto holding, finder.publicationsOf(element.uri));
        const Publication nearest = holding.value(publication.book);
        LW_TRY(const PublishedText text, nearest.form.render(resources, element));
        PublishPreview::Item item = {{element.row, element.uri, element.displayName()},
                                     text,
                                     nearest.resource != publication.resource};
        LW_TRY(item.isEditedByHand, isEditedByHand(library, item, publication.book, byName));
        preview.items.append(item);
    }
    preview.properties = aspect.inReadingOrder(isEverPublic.keys());
    preview.secrets = isEverPublic.keys(false);
    preview.relatedAspects = related.values();
    preview.relatedAspects.sort();
    return preview;
}

Result<std::optional<PublishedState>> Publishing::stateOf(const Library &library, EntryId entry)
{
    const ResourceStore &resources = library.resources();
    LW_TRY(const auto tie, library.publishedEntries().of(entry));
    LW_TRY(const auto stored, library.entries().find(tie ? entry : EntryId()));
    LW_TRY(const auto element, resources.find(stored ? tie->resource : ResourceId()));
    if (!element)
        return std::nullopt;
    LW_TRY(const ResourceAspect aspect, resources.aspectOf(element->uri));
    LW_TRY(const StoredBook book, library.books().get(stored->book));
    LW_TRY(const auto publications,
           PublicationFinder(resources, library.publications()).publicationsOf(element->uri));
    LW_TRY(const PublishedText now, publications.value(tie->book).form.render(resources, *element));
    const QString &text = stored->entry.content.value();
    const bool differs = text != now.content;
    return PublishedState{{element->row, element->uri, element->displayName()},
                          entry,
                          stored->book,
                          book.info.name,
                          stored->entry.displayName(),
                          text,
                          now.content,
                          differs && text != tie->written.content,
                          differs && now.content != tie->written.content,
                          differs ? secretsIn(text, aspect, element->properties) : QStringList()};
}

QStringList Publishing::describe(const PublishTally &tally)
{
    QStringList sentences;
    const auto say = [&sentences](qsizetype count, const QString &sentence) {
        if (count > 0)
            sentences += sentence;
    };
    say(tally.created, tr("Made %Ln entries.", nullptr, tally.created));
    say(tally.adopted, tr("Linked %Ln entries that the book had by the same title.", nullptr, tally.adopted));
    say(tally.updated, tr("Updated %Ln entries.", nullptr, tally.updated));
    say(tally.removed, tr("Deleted %Ln entries.", nullptr, tally.removed));
    say(tally.behind.size(),
        tr("Left the hand-written text of %Ln entries as it is.", nullptr, int(tally.behind.size())));
    say(tally.released.size(),
        tr("Kept %Ln entries with hand-written text.", nullptr, int(tally.released.size())));
    return sentences;
}

} // namespace lorewright
