#include "services/BibleTransfer.h"

#include "bible/Names.h"
#include "bible/ProjectNotes.h"
#include "core/Files.h"
#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "formats/bible/Manuscript.h"
#include "services/AspectEditing.h"
#include "services/Publishing.h"

#include <QDir>

namespace lorewright {

namespace {

void keepSecrets(Properties &properties, const Properties &earlier)
{
    const QStringList own = properties.value(property::secrets).texts();
    QStringList all = own + earlier.value(property::secrets).texts();
    all.removeDuplicates();
    if (all != own)
        properties.insert(property::secrets, all);
}

/// A resource that replaces another keeps that one's marks of secrets, and so does each inside it.
void keepSecrets(Element &element, const Element &earlier)
{
    keepSecrets(element.properties, earlier.properties);
    const QList<Element> namesakes = earlier.childrenInOrder(earlier.children.keys());
    for (QList<Element> &list : element.children) {
        for (Element &child : list) {
            if (const auto found = std::ranges::find(namesakes, child.id, &Element::id);
                found != namesakes.end())
                keepSecrets(child, *found);
        }
    }
}

/// Lists get the items that they lack, so that no belief and no mark of a secret is lost.
Properties merged(Properties own, const Properties &incoming, bool incomingWins)
{
    const Properties earlier = own;
    for (const auto &[name, value] : incoming.asKeyValueRange()) {
        const PropertyValue known = own.value(name);
        if (known.kind() == PropertyValue::Kind::List && value.kind() == PropertyValue::Kind::List) {
            PropertyList items = known.items();
            std::ranges::copy_if(value.items(), std::back_inserter(items),
                                 [&](const PropertyValue &item) { return !known.items().contains(item); });
            own.insert(name, items);
        } else if (incomingWins || known.isBlank()) {
            own.insert(name, value);
        }
    }
    keepSecrets(own, earlier);
    keepSecrets(own, incoming);
    return own;
}

/// One that has an aspect which the bible lacks, or no resource in common with it.
bool holdsAnotherProject(const QString &folder, const Bible &bible)
{
    if (!novelrag::isProject(folder))
        return false;
    const auto there = novelrag::readProject(folder);
    if (!there)
        return true;
    QSet<ResourceUri> own;
    for (const AspectContents &contents : bible.aspects)
        own.insert(contents.aspect.uri());
    if (!std::ranges::all_of(there->bible.aspects,
                             [&](const AspectContents &each) { return own.contains(each.aspect.uri()); }))
        return true;
    bible.forEach([&](const ResourceUri &uri, const Element &) { own.insert(uri); });
    bool sharesOne = false;
    there->bible.forEach([&](const ResourceUri &uri, const Element &) { sharesOne |= own.contains(uri); });
    return !sharesOne && there->bible.resourceCount() > 0;
}

bool disagree(const Properties &own, const Properties &incoming)
{
    return merged(own, incoming, true) != merged(own, incoming, false);
}

/// Says all that replacing would change.
Result<QString> describeClashes(const ResourceStore &resources, const Bible &incoming,
                                const QStringList &clashes)
{
    constexpr qsizetype mostNamed = 3;
    QStringList sentences = {
        BibleTransfer::tr("The bible has its own version of %Ln resource(s) of the project: %1.", nullptr,
                          int(clashes.size()))
            .arg((clashes.size() > mostNamed
                      ? clashes.first(mostNamed)
                            << BibleTransfer::tr("and %L1 more").arg(clashes.size() - mostNamed)
                      : clashes)
                     .join(u", "))};
    QStringList aspects;
    for (const AspectContents &contents : incoming.aspects) {
        LW_TRY(const auto known, resources.findByUri(contents.aspect.uri()));
        if (known && disagree(known->properties, contents.aspect.toFields()))
            aspects.append(contents.aspect.name);
    }
    if (!aspects.isEmpty())
        sentences += BibleTransfer::tr("Replacing also takes the project’s descriptions and fields for: %1.")
                         .arg(aspects.join(u", "));
    LW_TRY(const DirectiveElement root, resources.get(ResourceStore::root));
    if (disagree(root.properties, incoming.settings))
        sentences +=
            BibleTransfer::tr("The project’s settings, such as its language, would replace yours too.");
    return sentences.join(u' ');
}

QString withPublishing(const QString &message, const PublishTally &entries)
{
    const QStringList sentences = Publishing::describe(entries);
    return sentences.isEmpty() ? message
                               : BibleTransfer::tr("%1 In the books that are published to: %2")
                                     .arg(message, sentences.join(u' '));
}

} // namespace

bool BibleTransfer::isManuscript(const QString &path)
{
    const QFileInfo file(path);
    return !file.isDir() && !QStringList{u"yml"_s, u"yaml"_s}.contains(file.suffix(), Qt::CaseInsensitive)
           && !file.suffix().isEmpty();
}

Result<Batch> BibleTransfer::joining(const AspectContents &incoming, bool replaces,
                                     QStringList &clashes) const
{
    const ResourceUri uri = incoming.aspect.uri();
    LW_TRY(const auto known, m_resources.findByUri(uri));
    if (!known)
        return Batch{AspectOperation{AspectOperation::Action::Add, incoming.aspect, incoming.elements, true}};
    LW_TRY(const qsizetype length, m_resources.childCount(known->row, {}));
    LW_TRY(const ResourceAspect aspect,
           ResourceAspect::fromFields(
               uri.id(), merged(known->properties, incoming.aspect.toFields(), replaces || length == 0)));
    Batch batch = {AspectOperation{AspectOperation::Action::Change, aspect}};
    QList<Element> added;
    for (Element element : incoming.elements) {
        LW_TRY(const auto namesake, m_resources.findByUri(uri.child(element.id)));
        if (!namesake) {
            added.append(element);
            continue;
        }
        LW_TRY(const Element present, m_resources.element(namesake->uri));
        keepSecrets(element, present);
        if (present == element)
            continue;
        clashes.append(namesake->uri.text());
        LW_TRY(const qsizetype index, m_resources.indexOf(*namesake));
        batch.append(ResourceOperation{{uri}, index, index + 1, {element}, true});
    }
    return batch << ResourceOperation{{uri}, length, length, added, true};
}

Result<QStringList> BibleTransfer::missingTargetsOf(const Bible &bible) const
{
    QList<std::pair<ResourceUri, ResourceUri>> relations;
    bible.forEach([&](const ResourceUri &uri, const Element &element) {
        for (const ResourceUri &target : element.relations.keys())
            relations.append({uri, target});
    });
    QStringList notes;
    for (const auto &[source, target] : std::as_const(relations)) {
        LW_TRY(const bool exists, m_resources.contains(target));
        if (!exists)
            notes.append(tr("%1 has a relation to %2, which does not exist. It is kept.")
                             .arg(source.text(), target.text()));
    }
    return notes;
}

Result<BibleImport> BibleTransfer::importProject(const QString &path, const BibleImportOptions &options,
                                                 const Progress &progress)
{
    constexpr double reading = 0.3;
    const auto project = novelrag::readProject(path, {options.readsOutside}, progress.part(0, reading));
    if (!project && project.error().kind == ErrorKind::Conflict)
        return BibleImport{BibleImport::Obstacle::ReadsOutside, project.error().message};
    LW_CHECK(project);
    const Bible &bible = project->bible;
    const QString name =
        QDir(QFileInfo(path).isDir() ? path : QFileInfo(path).path()).canonicalPath().section(u'/', -1);

    return m_library.change(
        tr("Import “%1” into the bible").arg(unicode::excerpt(name)),
        [&](Change &change) -> Result<BibleImport> {
            LW_TRY(const DirectiveElement root, m_resources.get(ResourceStore::root));
            const Properties settings = merged(root.properties, bible.settings, options.replaces);
            Batch batch = {PropertyOperation::between(root, settings)};
            QStringList clashes;
            for (const AspectContents &incoming : bible.aspects) {
                LW_TRY(const Batch own, joining(incoming, options.replaces, clashes));
                batch += own;
            }
            if (!clashes.isEmpty() && !options.replaces) {
                LW_TRY(const QString question, describeClashes(m_resources, bible, clashes));
                return BibleImport{BibleImport::Obstacle::Replaces, question};
            }
            LW_TRY(const BibleOutcome outcome, change.apply(batch, progress.part(reading, 1)));
            LW_TRY(const QStringList missing, missingTargetsOf(bible));
            LW_TRY(const ResourceLabel first,
                   m_resources.label(bible.aspects.isEmpty() ? ResourceUri()
                                                             : bible.aspects.first().aspect.uri()));
            const qsizetype count = bible.resourceCount();
            QString message = tr("Imported %Ln resource(s) in %1.", nullptr, int(count))
                                  .arg(tr("%Ln aspect(s)", nullptr, int(bible.aspects.size())));
            if (ProjectNotes::of(settings) != ProjectNotes::of(root.properties))
                message = tr("%1 The assistant has taken up the project’s beliefs, backlog or language.")
                              .arg(message);
            return BibleImport{{},
                               withPublishing(message, outcome.entries),
                               bible.aspects.size(),
                               count,
                               project->notes + missing,
                               first.row};
        });
}

Result<BibleImport> BibleTransfer::importManuscript(const QString &path, const QString &aspectName,
                                                    const Progress &progress)
{
    LW_TRY(const QList<Chapter> chapters, readManuscript(path));
    return m_library.change(
        tr("Import the manuscript “%1”").arg(unicode::excerpt(QFileInfo(path).fileName())),
        [&](Change &change) -> Result<BibleImport> {
            LW_TRY(const ResourceId aspect, AspectEditing(m_library).ensure(change, aspectName));
            LW_TRY(qsizetype index, m_resources.childCount(aspect, {}));
            const ResourceUri uri = ResourceUri().child(aspectName);
            BibleImport done = {
                {},
                tr("Imported %Ln chapter(s) into “%1”.", nullptr, int(chapters.size())).arg(aspectName),
                1,
                chapters.size()};
            const auto repeated = int(std::ranges::count_if(chapters, [&](const Chapter &chapter) {
                return m_resources.contains(uri.child(idFromName(chapter.title))).value_or(false);
            }));
            PublishTally entries;
            for (qsizetype number = 0; number < chapters.size(); ++number, ++index) {
                LW_CHECK(progress.advance(number, chapters.size()));
                const Chapter &chapter = chapters[number];
                LW_TRY(const QString id, m_resources.freeId(uri, idFromName(chapter.title)));
                Element element = {id, {{property::title, chapter.title}, {u"text"_s, chapter.text}}};
                if (!chapter.part.isEmpty())
                    element.properties.insert(u"part"_s, chapter.part);
                LW_TRY(const BibleOutcome outcome,
                       change.apply({ResourceOperation{{uri}, index, index, {element}}}));
                entries += outcome.entries;
                if (number == 0) {
                    LW_TRY(done.first, m_resources.label(uri.child(id)).map(&ResourceLabel::row));
                }
            }
            done.message = withPublishing(done.message, entries);
            if (repeated > 0)
                done.notes.append(
                    tr("%Ln of them had a namesake there, and both are kept. Undo takes the import back.",
                       nullptr, repeated));
            if (chapters.size() == 1)
                done.notes.append(tr("It is one chapter. To split it, start each with a heading, or with a "
                                     "line such as “Chapter 2”."));
            return done;
        });
}

Result<BibleTransfer::Exported> BibleTransfer::exportProject(const QString &folder,
                                                             const novelrag::WriteOptions &options,
                                                             const Progress &progress) const
{
    Bible bible;
    LW_CHECK(m_library.read([&]() -> Result<> {
        LW_TRY(bible, m_resources.bible());
        return {};
    }));
    if (bible.aspects.isEmpty())
        return failure(ErrorKind::NotFound, tr("The bible is empty."));
    if (!options.replacesOther && holdsAnotherProject(folder, bible))
        return failure(aboutFile(
            folder, {ErrorKind::Conflict, tr("The folder holds another project, which would be lost.")}));
    LW_TRY(const QStringList notes, novelrag::writeProject(bible, folder, options, progress));
    return Exported{bible.resourceCount(), notes};
}

Result<BibleTransfer::Exported> BibleTransfer::exportPage(const QString &path, PageOptions options) const
{
    const ResourceUri &scope = options.scope;
    if (options.title.isEmpty())
        options.title = QFileInfo(path).completeBaseName();
    LW_CHECK(checkReplaceable(path));
    QByteArray page;
    qint64 count = 0;
    LW_CHECK(m_library.read([&]() -> Result<> {
        LW_TRY(page, bibleAsHtml(m_resources, options));
        LW_TRY(count, m_resources.countInside(scope).map(
                          [&](qint64 inside) { return inside + int(scope.isResource()); }));
        for (const QString &name : std::as_const(options.omittedAspects)) {
            LW_TRY(const ResourceAspect aspect, m_resources.aspectOf(ResourceUri().child(name)));
            if (scope.isWithin(aspect.uri()))
                return failure(ErrorKind::Input,
                               tr("The page cannot leave out the aspect that it is about."));
            LW_TRY(const qint64 omitted, scope.isRoot() ? m_resources.countInside(aspect.uri()) : 0);
            count -= omitted;
        }
        return {};
    }));
    LW_CHECK(writeFile(path, page));
    return Exported{count};
}

} // namespace lorewright
