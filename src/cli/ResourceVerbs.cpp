#include "cli/ResourceVerbs.h"

#include "bible/OperationJson.h"
#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Unicode.h"
#include "services/BibleTransfer.h"
#include "services/Publishing.h"
#include "services/ResourceEditing.h"

#include <QDir>

namespace lorewright {

namespace {

/// Some shells turn an argument that starts with a slash into a path, so the slash may be left out.
Result<ResourceUri> uriFrom(const QString &text)
{
    return ResourceUri::parse(text.startsWith(u'/') ? text : u'/' + text);
}

Result<QByteArray> readInput(const QString &path)
{
    QFile input;
    if (path == u"-")
        return input.open(stdin, QIODevice::ReadOnly) ? decodeText(input.readAll()).utf8 : QByteArray();
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return failure(aboutFile(path, bytes.error()));
    return decodeText(*bytes).utf8;
}

void printOutcome(Invocation &call, Json figures, const QString &sentence, const QStringList &notes)
{
    figures["notes"] = json::fromTextList(notes);
    if (call.wantsJson())
        call.print(figures);
    else
        call.print((QStringList{sentence} + notes).join(u"\n  "));
}

Result<QMap<QString, QStringList>> childIds(const ResourceStore &resources, const DirectiveElement &element)
{
    QMap<QString, QStringList> ids;
    LW_TRY(const QList<ResourceAspect> aspects,
           element.uri.isRoot() ? resources.aspects() : QList<ResourceAspect>());
    if (element.uri.isRoot()) {
        std::ranges::transform(aspects, std::back_inserter(ids[u"aspects"_s]), &ResourceAspect::name);
        return ids;
    }
    LW_TRY(const ResourceAspect aspect, resources.aspectOf(element.uri));
    for (const QString &key : element.uri.isAspect() ? QStringList{QString()} : aspect.childrenKeys) {
        LW_TRY(const QList<DirectiveElement> children, resources.children(element.row, key));
        std::ranges::transform(children, std::back_inserter(ids[key.isEmpty() ? u"resources"_s : key]),
                               [](const DirectiveElement &child) { return child.uri.id(); });
    }
    return ids;
}

Result<Publication> requestedPublication(const Invocation &call, const Library &library, ResourceId resource,
                                         BookId book)
{
    const QCommandLineParser &options = call.options();
    LW_TRY(const auto known, library.publications().of(resource, book));
    Publication publication = known.value_or(Publication{{.resource = resource, .book = book}});
    if (options.isSet(u"template"_s))
        publication.form.text = options.value(u"template"_s).replace(u"\\n"_s, u"\n"_s);
    if (options.isSet(u"without"_s))
        publication.form.omittedProperties = options.values(u"without"_s);
    if (options.isSet(u"without-relations-to"_s))
        publication.form.omittedAspects = options.values(u"without-relations-to"_s);
    publication.nested &= !options.isSet(u"top-only"_s);
    return publication;
}

Result<ExitCode> printPreview(Invocation &call, const Library &library, const Publication &publication)
{
    LW_TRY(const PublishPreview preview, Publishing::preview(library, publication, Verb::anyNumber));
    Json list = Json::array();
    for (const PublishPreview::Item &item : preview.items) {
        list.push_back({{"uri", json::fromText(item.resource.uri.text())},
                        {"title", json::fromText(item.text.title)},
                        {"keys", json::fromTextList(item.text.keys)},
                        {"content", json::fromText(item.text.content)},
                        {"edited_by_hand", item.isEditedByHand}});
        if (!call.wantsJson())
            call.print(u"%1 [%2]\n%3\n"_s.arg(item.resource.uri.text(), item.text.keys.join(u", "),
                                              item.text.content));
    }
    if (call.wantsJson())
        call.print(list);
    return ExitCode::Done;
}

} // namespace

Verb::Declaration ResourceImportVerb::declare() const
{
    return {u"resource import"_s,
            tr("PATH"),
            tr("Add a NovelRAG project, or a manuscript’s chapters, to the bible."),
            1,
            1,
            {{u"replace"_s, tr("Let the project’s resources replace those with the same URI.")},
             {u"allow-outside"_s, tr("Also read files outside the project’s folder.")},
             {u"aspect"_s, tr("The aspect for a manuscript; the default is outline."), tr("NAME"),
              BibleTransfer::outline}}};
}

Result<ExitCode> ResourceImportVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library());
    const QCommandLineParser &options = call.options();
    const QString path = call.arguments().at(0);
    BibleTransfer transfer(*library);
    LW_TRY(const BibleImport done, BibleTransfer::isManuscript(path)
                                       ? transfer.importManuscript(path, options.value(u"aspect"_s))
                                       : transfer.importProject(path, {options.isSet(u"allow-outside"_s),
                                                                       options.isSet(u"replace"_s)}));
    if (done.obstacle != BibleImport::Obstacle::None)
        return failure(ErrorKind::Input,
                       tr("%1 Nothing was imported; %2 allows it.")
                           .arg(done.message, done.obstacle == BibleImport::Obstacle::Replaces
                                                  ? u"--replace"_s
                                                  : u"--allow-outside"_s));
    printOutcome(call, {{"aspects", done.aspects}, {"resources", done.resources}}, done.message, done.notes);
    return ExitCode::Done;
}

Verb::Declaration ResourceExportVerb::declare() const
{
    return {u"resource export"_s,
            tr("OUT"),
            tr("Write the bible as a NovelRAG project, or without its secrets as OUT.html."),
            1,
            1,
            {{u"old-relations"_s, tr("Write “relations” in place of “relationships”.")},
             {u"replace"_s, tr("Write over a project that is not this bible’s.")},
             {u"uri"_s, tr("For a page: only this aspect or resource."), tr("URI"), u"/"_s},
             {u"title"_s, tr("For a page: its heading."), tr("TEXT")},
             {u"without"_s, tr("For a page: leave this aspect out. It can be repeated."), tr("ASPECT")},
             {u"without-relations"_s, tr("For a page: leave the relations out.")}}};
}

Result<ExitCode> ResourceExportVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library(Invocation::IfMissing::Refuse));
    const QString path = call.arguments().at(0);
    const bool isPage =
        path.endsWith(u".html", Qt::CaseInsensitive) || path.endsWith(u".htm", Qt::CaseInsensitive);
    LW_TRY(const ResourceUri scope, uriFrom(call.options().value(u"uri"_s)));
    const PageOptions page = {scope, call.options().value(u"title"_s), call.options().values(u"without"_s),
                              !call.options().isSet(u"without-relations"_s)};
    if (!isPage && (!scope.isRoot() || !page.omittedAspects.isEmpty() || !page.hasRelations))
        return failure(ErrorKind::Input, tr("Only a page, whose name ends in .html, can leave something out. "
                                            "A project has the whole bible."));
    const BibleTransfer transfer(*library);
    LW_TRY(const auto done, isPage ? transfer.exportPage(path, page)
                                   : transfer.exportProject(path, {call.options().isSet(u"old-relations"_s),
                                                                   call.options().isSet(u"replace"_s)}));
    printOutcome(call, {{"resources", done.resources}},
                 tr("Exported %Ln resource(s) to %1.", nullptr, int(done.resources))
                     .arg(QDir::toNativeSeparators(path)),
                 done.notes);
    return ExitCode::Done;
}

Verb::Declaration ResourceGetVerb::declare() const
{
    return {u"resource get"_s,
            tr("URI"),
            tr("Show a resource, an aspect, or with / the list of aspects."),
            1,
            1,
            {}};
}

Result<ExitCode> ResourceGetVerb::run(Invocation &call) const
{
    LW_TRY(const Library *library, call.library());
    const ResourceStore &resources = library->resources();
    LW_TRY(const ResourceUri uri, uriFrom(call.arguments().at(0)));
    const Result<DirectiveElement> element = resources.get(uri);
    if (!element && element.error().kind == ErrorKind::NotFound) {
        call.note(element.error().message);
        return ExitCode::FoundNothing;
    }
    LW_CHECK(element);
    LW_TRY(const auto ids, childIds(resources, *element));
    Properties relations;
    for (const auto &[target, descriptions] : element->relations.asKeyValueRange())
        relations.insert(target.text(), descriptions);
    Properties children;
    for (const auto &[key, list] : ids.asKeyValueRange())
        children.insert(key, list);
    if (call.wantsJson()) {
        call.print({{"uri", json::fromText(uri.text())},
                    {"properties", PropertyValue(element->properties).toJson()},
                    {"relations", PropertyValue(relations).toJson()},
                    {"children", PropertyValue(children).toJson()}});
        return ExitCode::Done;
    }
    call.print(uri.text());
    for (const auto &[heading, fields] : {std::pair{tr("Properties:"), element->properties},
                                          {tr("Relations:"), relations},
                                          {tr("Children:"), children}}) {
        if (!fields.isEmpty())
            call.print(heading);
        for (const auto &[name, value] : fields.asKeyValueRange())
            call.print(u"  %1: %2"_s.arg(name, value.readable().trimmed().replace(u'\n', u"\n    "_s)));
    }
    if (const auto aspect = resources.aspectOf(uri);
        uri.isResource() && aspect && !aspect->missingFields(element->properties).isEmpty())
        call.note(
            tr("It lacks required fields: %1.").arg(aspect->missingFields(element->properties).join(u", ")));
    return ExitCode::Done;
}

Verb::Declaration ResourceApplyVerb::declare() const
{
    return {u"resource apply"_s,
            tr("FILE"),
            tr("Apply one operation or a list, from a JSON file or with - from standard input."),
            1,
            1,
            {}};
}

Result<ExitCode> ResourceApplyVerb::run(Invocation &call) const
{
    const QString path = call.arguments().at(0);
    LW_TRY(const QByteArray text, readInput(path));
    json::Repairs repairs;
    const Result<Json> given = json::parseTolerantly(text, repairs);
    const Result<Batch> batch = given.and_then(readOperations);
    if (!batch)
        return failure(aboutFile(path, batch.error()));
    LW_TRY(Library * library, call.library());
    LW_TRY(const BibleOutcome outcome, ResourceEditing(*library).apply(*batch));
    for (const QString &warning : outcome.warnings)
        call.note(warning);
    if (!call.wantsJson()) {
        call.print((QStringList{tr("Applied %Ln operation(s).", nullptr, int(batch->size()))}
                    + Publishing::describe(outcome.entries))
                       .join(u' '));
        return ExitCode::Done;
    }
    Json inverse = Json::array();
    std::ranges::transform(outcome.inverse, std::back_inserter(inverse), writeOperation);
    call.print(inverse.size() == 1 && given->contains("target") ? inverse.front() : inverse);
    return ExitCode::Done;
}

Verb::Declaration ResourcePublishVerb::declare() const
{
    return {u"resource publish"_s,
            tr("URI BOOK"),
            tr("Keep an aspect or a resource in a book, which is made if it is missing."),
            2,
            2,
            {{u"template"_s, tr("The entries’ content, such as “{name}: {description}\\n{relations}”."),
              tr("TEXT")},
             {u"without"_s, tr("Leave this property out. It can be repeated."), tr("PROPERTY")},
             {u"without-relations-to"_s, tr("Leave out relations into this aspect. It can be repeated."),
              tr("ASPECT")},
             {u"top-only"_s, tr("Leave out the resources that are inside others.")},
             {u"dry-run"_s, tr("Show the entries, and change nothing.")},
             {u"stop"_s, tr("Stop publishing it. The entries stay.")}}};
}

Result<ExitCode> ResourcePublishVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library(Invocation::IfMissing::Refuse));
    LW_TRY(const ResourceUri uri, uriFrom(call.arguments().at(0)));
    LW_TRY(const DirectiveElement scope, library->resources().get(uri));
    const QString bookName = call.arguments().at(1);
    const Result<BookId> book = bookNamed(*library, bookName);
    const bool stops = call.options().isSet(u"stop"_s);
    if (!book && (stops || book.error().kind != ErrorKind::NotFound))
        return failure(book.error());
    if (stops && call.options().isSet(u"dry-run"_s))
        return failure(ErrorKind::Input, tr("--stop and --dry-run do not go together."));
    if (stops) {
        LW_CHECK(Publishing(*library).stop(scope.row, *book));
        printOutcome(call, {{"book", json::fromText(bookName)}},
                     tr("Its entries in “%1” no longer follow it.").arg(bookName), {});
        return ExitCode::Done;
    }
    LW_TRY(const Publication publication,
           requestedPublication(call, *library, scope.row, book.value_or(BookId())));
    if (call.options().isSet(u"dry-run"_s))
        return printPreview(call, *library, publication);
    LW_TRY(const auto published, Publishing(*library).publish(publication, bookName));
    const PublishTally &tally = published.entries;
    printOutcome(call,
                 {{"book", json::fromText(bookName)},
                  {"created", tally.created},
                  {"linked", tally.adopted},
                  {"updated", tally.updated},
                  {"deleted", tally.removed},
                  {"edited_by_hand", tally.behind.size()}},
                 tr("Published %1 to “%2”.").arg(uri.text(), bookName), Publishing::describe(tally));
    return ExitCode::Done;
}

} // namespace lorewright
