#include "services/Mentions.h"

#include "bible/Names.h"
#include "core/Unicode.h"
#include "lore/FieldText.h"
#include "services/BookNames.h"
#include "services/BulkEditing.h"

#include <map>
#include <ranges>

namespace lorewright {

namespace {

/// Stretches of a text that do not overlap, by their starts.
class Claims
{
public:
    bool claim(Span span)
    {
        const auto next = m_ends.lower_bound(span.end());
        if (next != m_ends.begin() && std::prev(next)->second > span.start)
            return false;
        m_ends.emplace(span.start, span.end());
        return true;
    }

private:
    std::map<qsizetype, qsizetype> m_ends;
};

Result<> replaceInResource(DirectiveElement &element, const DirectiveElement &before, const NameHit &hit)
{
    const auto textIn = [&hit](const DirectiveElement &each) {
        return hit.relation ? each.relations.value(*hit.relation).value(hit.path.first().toInt())
                            : PropertyValue(each.properties).at(hit.path).text();
    };
    if (textIn(before) != hit.text.text)
        return failure(ErrorKind::Conflict,
                       Mentions::tr("“%1” has changed since the search, so nothing was replaced.")
                           .arg(before.displayName()));
    const QString text =
        textIn(element).replace(hit.text.span.start, hit.text.span.length, hit.text.replacement);
    if (hit.relation)
        element.relations[*hit.relation][hit.path.first().toInt()] = text;
    else
        element.properties = PropertyValue(element.properties).with(hit.path, text).fields();
    return {};
}

Result<Batch> replacingIn(const DirectiveElement &before, const QList<NameHit> &hits)
{
    DirectiveElement after = before;
    // From the end, so that the places of the other hits still hold.
    for (const NameHit &hit : std::views::reverse(hits))
        LW_CHECK(replaceInResource(after, before, hit));
    Batch batch = {PropertyOperation::between(before, after.properties)};
    for (const auto &[target, descriptions] : after.relations.asKeyValueRange()) {
        if (descriptions != before.relations.value(target))
            batch.append(RelationOperation{before.uri, target, descriptions});
    }
    return batch;
}

/// Shorter names in capitals are mostly other words.
bool canBeShouted(const QString &name)
{
    return name.size() > 2 && name != name.toUpper();
}

/// People are mostly called by one word of their name. The words pair off, or else the first and the last do.
QList<std::pair<QString, QString>> renamedWords(const Renaming &renaming)
{
    static const QRegularExpression gap(u"[\\s,]+"_s);
    const QStringList before = renaming.from.split(gap, Qt::SkipEmptyParts);
    const QStringList after = renaming.to.split(gap, Qt::SkipEmptyParts);
    const bool isCopy = renaming.from.endsWith(u')'); // Its words are still the original's.
    QList<std::pair<QString, QString>> pairs;
    for (qsizetype index = 0; before.size() > 1 && !isCopy && index < before.size(); ++index) {
        const QString &word = before[index];
        const bool isLast = index == before.size() - 1;
        const QString partner = after.value(isLast ? after.size() - 1 : index);
        if ((before.size() == after.size() || index == 0 || isLast) && word.front().isUpper()
            && word != u"The" && !after.contains(word) && !partner.isEmpty())
            pairs.append({word, partner == u"The" ? renaming.to : partner});
    }
    return pairs;
}

} // namespace

QString NameHit::placeDetail() const
{
    if (isInEntry())
        return text.field->member == AnyEntryMember(&Entry::content)
                   ? text.entry.bookName
                   : Mentions::tr("%1, in %2").arg(fieldLabel(*text.field), text.entry.bookName);
    return relation ? Mentions::tr("A relation") : captionOf(path.first());
}

Result<QList<NameMark>> Mentions::marksIn(const QString &text) const
{
    LW_TRY(const QList<NamedResource> candidates,
           m_library.resources().namesWithHeads(possibleHeadsIn(text)));
    QMap<QString, QList<ResourceLabel>> byName;
    for (const NamedResource &candidate : candidates) {
        byName[candidate.name].append(candidate.resource);
        if (canBeShouted(candidate.name))
            byName[candidate.name.toUpper()].append(candidate.resource);
    }
    QStringList names = byName.keys();
    std::ranges::stable_sort(names, std::greater(), &QString::size);

    QList<NameMark> marks;
    Claims claims;
    for (const QString &name : std::as_const(names)) {
        for (const qsizetype start : occurrencesOf(name, text)) {
            if (claims.claim({start, name.size()}))
                marks.append({{start, name.size()}, byName[name]});
        }
    }
    std::ranges::sort(marks, {}, [](const NameMark &mark) { return mark.span.start; });
    return marks;
}

QList<QStringList> Mentions::needlesOf(const QList<Sought> &names)
{
    QList<QStringList> needles;
    for (const Sought &sought : names) {
        if (!sought.isShield)
            needles.append(certainPartsOf(sought.name));
    }
    return needles;
}

QList<Mentions::Sought> Mentions::withCapitals(const QList<Sought> &names)
{
    QList<Sought> all = names;
    for (const Sought &each : names) {
        if (canBeShouted(each.name))
            all.append({each.name.toUpper(), each.replacement.toUpper(), each.isCertain, each.isShield});
    }
    return all;
}

void Mentions::find(QList<Sought> names, NameHit place, QList<NameHit> &hits)
{
    std::ranges::stable_sort(names, std::greater(), [](const Sought &each) { return each.name.size(); });
    const QString text = place.text.text;
    const qsizetype first = hits.size();
    Claims claims;
    for (const Sought &sought : std::as_const(names)) {
        for (const qsizetype start : occurrencesOf(sought.name, text)) {
            place.text.span = {start, sought.name.size()};
            place.text.replacement =
                inCaseOf(sought.replacement, sought.name, QStringView(text).sliced(start));
            place.isCertain = sought.isCertain;
            if (claims.claim(place.text.span) && !sought.isShield)
                hits.append(place);
        }
    }
    std::sort(hits.begin() + first, hits.end(),
              [](const NameHit &a, const NameHit &b) { return a.text.span.start < b.text.span.start; });
}

Result<QList<NameHit>> Mentions::inResources(const QList<Sought> &names, const Progress &progress) const
{
    QMap<ResourceId, DirectiveElement> candidates;
    for (const QStringList &needle : needlesOf(names)) {
        LW_CHECK(progress.advance(0, 0));
        LW_TRY(const QList<DirectiveElement> found, m_library.resources().containing(needle));
        for (const DirectiveElement &element : found)
            candidates.insert(element.row, element);
    }
    QList<NameHit> hits;
    for (const DirectiveElement &element : std::as_const(candidates)) {
        LW_CHECK(progress.advance(0, 0));
        const ResourceLabel label = {element.row, element.uri, element.displayName()};
        PropertyValue(element.properties).forEachText({}, [&](const PropertyPath &path, const QString &text) {
            if (path.first() != property::secrets && !isReservedProperty(path.first()))
                find(names, {{.text = text}, label, path}, hits);
        });
        for (const auto &[target, descriptions] : element.relations.asKeyValueRange()) {
            for (qsizetype index = 0; index < descriptions.size(); ++index)
                find(names, {{.text = descriptions[index]}, label, {QString::number(index)}, target}, hits);
        }
    }
    return hits;
}

Result<QList<NameHit>> Mentions::inEntries(const QList<Sought> &names, const EntryFieldList &fields,
                                           const Progress &progress) const
{
    QMap<EntryId, StoredEntry> candidates;
    for (const QStringList &needle : needlesOf(names)) {
        LW_CHECK(progress.advance(0, 0));
        LW_TRY(const QList<StoredEntry> found, m_library.entries().containing(needle.value(0)));
        for (const StoredEntry &stored : found)
            candidates.insert(stored.entry.id, stored);
    }
    QHash<BookId, QString> bookNames;
    QList<NameHit> hits;
    for (const auto &[entry, book, state, stamp] : std::as_const(candidates)) {
        if (!bookNames.contains(book))
            bookNames.insert(book, shownNameOf(m_library, book));
        const EntryLabel label = {entry.id, book, entry.uid, entry.displayName(), bookNames[book]};
        for (const EntryField *field : fields) {
            const QStringList texts = textsOf(entry, *field);
            for (qsizetype item = 0; item < texts.size(); ++item)
                find(names, {{label, field, item, texts[item]}}, hits);
        }
    }
    return hits;
}

Result<QList<NameHit>> Mentions::of(ResourceId row, const Progress &progress) const
{
    LW_TRY(const DirectiveElement element, m_library.resources().get(row));
    LW_TRY(const QList<PublishedEntry> ties, m_library.publishedEntries().of(row));
    QList<Sought> names;
    for (const QString &name : element.uri.isResource() ? namesOf(element.properties) : QStringList())
        names.append({name});
    names = withCapitals(names);
    LW_TRY(QList<NameHit> hits, inResources(names, progress));
    LW_TRY(const QList<NameHit> entryHits, inEntries(names, {&entryField(&Entry::content)}, progress));
    hits += entryHits;
    hits.removeIf([&](const NameHit &hit) {
        const bool isNamesake =
            hit.path == PropertyPath{property::name} && hit.text.span.length == hit.text.text.size();
        return isNamesake || hit.resource.row == row
               || std::ranges::find(ties, hit.text.entry.id, &PublishedEntry::entry) != ties.end();
    });
    return hits;
}

Result<QList<NameHit>> Mentions::afterRenaming(const Renaming &renaming, const Progress &progress) const
{
    if (headOfName(renaming.from).isEmpty() || renaming.from == renaming.to)
        return {};
    LW_TRY(const DirectiveElement element, m_library.resources().get(renaming.row));
    QList<Sought> names = {{renaming.from, renaming.to}, {.name = renaming.to, .isShield = true}};
    for (const auto &[from, to] : renamedWords(renaming))
        names.append({from, to, aliasesOf(element.properties).contains(from)});
    names = withCapitals(names);
    LW_TRY(QList<NameHit> hits, inResources(names, progress));
    LW_TRY(const QList<NameHit> entryHits,
           inEntries(names,
                     {&entryField(&Entry::title), &entryField(&Entry::keys),
                      &entryField(&Entry::secondaryKeys), &entryField(&Entry::content)},
                     progress));
    for (const NameHit &hit : entryHits) {
        LW_TRY(const auto tie, m_library.publishedEntries().of(hit.text.entry.id));
        const PublishedText written = tie ? tie->written : PublishedText();
        const AnyEntryMember &member = hit.text.field->member;
        const bool follows =
            (member == AnyEntryMember(&Entry::content) && hit.text.text == written.content)
            || (member == AnyEntryMember(&Entry::title) && hit.text.text == written.title)
            || (member == AnyEntryMember(&Entry::keys) && written.keys.contains(hit.text.text));
        if (!follows)
            hits.append(hit);
    }
    return hits;
}

Result<> Mentions::replace(Library &library, const Renaming &renaming, const QList<NameHit> &hits)
{
    QList<TextHit> entryHits;
    QMap<ResourceId, QList<NameHit>> byResource;
    for (const NameHit &hit : hits) {
        if (hit.isInEntry())
            entryHits.append(hit.text);
        else
            byResource[hit.resource.row].append(hit);
    }
    return library.change(
        {tr("Rename “%1” and its mentions").arg(unicode::excerpt(renaming.from)), renaming.mergeKey},
        [&](Change &change) -> Result<> {
            LW_CHECK(BulkEditing(library).replaceIn(change, entryHits));
            Batch batch;
            for (const auto &[row, own] : byResource.asKeyValueRange()) {
                LW_TRY(const DirectiveElement element, library.resources().get(row));
                LW_TRY(const Batch replacing, replacingIn(element, own));
                batch += replacing;
            }
            LW_CHECK(change.apply(batch));
            return {};
        });
}

} // namespace lorewright
