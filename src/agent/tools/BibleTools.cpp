#include "agent/ModelCalls.h"
#include "agent/ResourceContext.h"
#include "agent/Schemas.h"
#include "agent/tools/Toolbox.h"
#include "bible/Names.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "storage/ResourceStore.h"

namespace lorewright {

namespace {

using namespace schema;

Result<QString> segmentsOf(const ToolContext &context, const QList<ResourceUri> &uris)
{
    QStringList lines;
    LW_CHECK(context.proposing.readBible([&](const ResourceStore &bible) -> Result<> {
        for (const ResourceUri &uri : uris) {
            LW_TRY(const Json segment, bible_view::segmentOf(bible, uri));
            lines.append(textOf(segment));
        }
        return {};
    }));
    return lines.isEmpty() ? u"No resource was found."_s : lines.join(u'\n');
}

Result<QString> fetch(const ToolContext &context, const Json &arguments, ToolRuntime &)
{
    LW_TRY(const ResourceUri uri, bible_view::uriFrom(json::textIn(arguments, "uri")));
    return segmentsOf(context, {uri});
}

Result<QString> find(const ToolContext &context, const Json &arguments, ToolRuntime &runtime)
{
    const int limit = std::clamp(json::toInt(json::member(arguments, "top_k")).value_or(5), 1, 50);
    const QString aspect = json::textIn(arguments, "aspect").remove(u'/').trimmed();
    const bool isAspect =
        aspect.isEmpty() || bible_view::exists(context.proposing, ResourceUri().child(aspect));
    LW_TRY(const auto hits,
           bible_view::search(context.proposing, context.search, json::textIn(arguments, "query"),
                              isAspect ? aspect : QString(), limit, runtime.work));
    LW_TRY(const QString found, segmentsOf(context, hits));
    return isAspect ? found : u"There is no aspect \"%1\", so all were searched.\n%2"_s.arg(aspect, found);
}

Members aspectShape()
{
    return {{"fields", list(object({{"name", text()}, {"description", text()}}), 12)},
            {"children_keys", list(text("A list of smaller resources inside each, such as \"scenes\"."), 4)}};
}

void readAspectShape(ObjectReader &object, ResourceAspect &into)
{
    QList<AspectField> fields;
    QStringList taken = {property::name, property::description, property::aliases};
    const auto isFree = [&](const QString &name) {
        const bool isNew = !taken.contains(name) && !isReservedProperty(name);
        taken.append(name);
        return isNew;
    };
    for (ObjectReader &item : object.objects("fields")) {
        AspectField field = {.type = u"string"_s};
        item.read("name", field.name);
        item.read("description", field.description);
        if (!field.name.trimmed().isEmpty() && isFree(field.name = idFromName(field.name)))
            fields.append(field);
    }
    into = blankAspect();
    into.setFields(into.fields() + fields);
    QStringList keys;
    object.read("children_keys", keys);
    for (const QString &key : std::as_const(keys)) {
        if (!key.trimmed().isEmpty() && isFree(idFromName(key)))
            into.childrenKeys.append(taken.last());
    }
}

Result<QString> createAspect(const ToolContext &context, const Json &arguments, ToolRuntime &runtime)
{
    const QString name = json::textIn(arguments, "name").remove(u'/').trimmed();
    const QString description = json::textIn(arguments, "description");
    LW_CHECK(ResourceUri::checkId(name));
    const ResourceUri uri = ResourceUri().child(idFromName(name));
    if (bible_view::exists(context.proposing, uri)
        || bible_view::exists(context.proposing, ResourceUri().child(name)))
        return failure(ErrorKind::Conflict, u"The aspect \"%1\" exists already."_s.arg(name));
    ResourceAspect aspect;
    if (context.model) {
        LW_TRY(aspect, context.model->ask<ResourceAspect>(
                           u"aspect"_s, {{u"name"_s, name}, {u"description"_s, description}},
                           object(aspectShape()), readAspectShape));
    } else {
        std::optional<Error> none;
        ObjectReader given(arguments, {}, none);
        readAspectShape(given, aspect);
    }
    aspect.name = uri.id();
    aspect.description = description;
    LW_TRY(const auto proposals, context.proposing.proposeBible(
                                     {[&](const ResourceStore &) {
                                         return Batch{AspectOperation{AspectOperation::Action::Add, aspect}};
                                     }},
                                     description));
    LW_TRY(QString outcome, context.submit(proposals, runtime));
    if (context.resources)
        context.resources->queryResource(uri.text());
    return outcome;
}

struct Sides {
    QStringList forward;
    QStringList backward;
};

Result<Sides> rewrittenSides(const ToolContext &context, const Json &arguments, const ResourceUri &source,
                             const ResourceUri &target, Sides now)
{
    const QString operation = json::textIn(arguments, "operation");
    const QString description = json::textIn(arguments, "relation_description");
    if (operation == u"remove")
        return Sides();
    if (description.trimmed().isEmpty())
        return failure(ErrorKind::Input, u"\"relation_description\" must say what the relation is."_s);
    if (!context.model) {
        const auto change = [&](QStringList &side, const QString &text) {
            if (!text.isEmpty())
                side = operation == u"update" ? QStringList{text} : side.contains(text) ? side : side << text;
        };
        change(now.forward, description);
        change(now.backward, json::textIn(arguments, "reverse_description"));
        return now;
    }
    context.resources->queryResource(source.text());
    context.resources->queryResource(target.text());
    LW_TRY(const QString segments, context.segments());
    const auto said = [](const QStringList &side) {
        return side.isEmpty() ? u"nothing"_s : side.join(u"; ");
    };
    return context.model->ask<Sides>(
        u"relation"_s,
        {{u"segments"_s, segments},
         {u"source"_s, source.text()},
         {u"target"_s, target.text()},
         {u"forward"_s, said(now.forward)},
         {u"backward"_s, said(now.backward)},
         {u"operation"_s, operation},
         {u"description"_s, description}},
        object({{"source_to_target", list(text(), 6)}, {"target_to_source", list(text(), 6)}}),
        [&](ObjectReader &answer, Sides &into) {
            answer.read("source_to_target", into.forward);
            answer.read("target_to_source", into.backward);
            if (into.forward.isEmpty())
                into.forward = now.forward + QStringList{description};
            if (into.backward.isEmpty())
                into.backward = now.backward;
        });
}

Result<QString> relate(const ToolContext &context, const Json &arguments, ToolRuntime &runtime)
{
    LW_TRY(const ResourceUri source, bible_view::uriFrom(json::textIn(arguments, "source_resource_uri")));
    LW_TRY(const ResourceUri target, bible_view::uriFrom(json::textIn(arguments, "target_resource_uri")));
    if (source == target)
        return failure(ErrorKind::Input, u"A relation needs two different resources."_s);
    Sides now;
    LW_CHECK(context.proposing.readBible([&](const ResourceStore &bible) -> Result<> {
        LW_TRY(const DirectiveElement from, bible.get(source));
        LW_TRY(const DirectiveElement to, bible.get(target));
        now = {from.relations.value(target), to.relations.value(source)};
        return {};
    }));
    LW_TRY(const Sides sides, rewrittenSides(context, arguments, source, target, now));
    Batch batch = {RelationOperation{source, target, sides.forward}};
    if (target.isResource() && sides.backward != now.backward)
        batch.append(RelationOperation{target, source, sides.backward});
    LW_TRY(const auto proposals,
           context.proposing.proposeBible({[&](const ResourceStore &) { return batch; }},
                                          json::textIn(arguments, "relation_description")));
    return context.submit(proposals, runtime);
}

} // namespace

QList<Tool> bibleTools(const ToolContext &context)
{
    const bool isClient = !context.model;
    return {
        {.name = u"resource_fetch"_s,
         .description = u"Read one resource or aspect of the bible by its URI. \"/\" lists the aspects."_s,
         .inputSchema = json::compact(object({{"uri", text()}})),
         .runWith = std::bind_front(fetch, context)},
        {.name = u"resource_search"_s,
         .description = u"Search the bible's resources."_s,
         .inputSchema =
             json::compact(object({{"query", text()}}, {{"aspect", text()}, {"top_k", integer()}})),
         .runWith = std::bind_front(find, context)},
        {.name = u"aspect_create"_s,
         .description = u"Add a whole new category to the bible, if none of its aspects fits."_s,
         .inputSchema = json::compact(
             object({{"name", text()}, {"description", text()}}, isClient ? aspectShape() : Members())),
         .runWith = std::bind_front(createAspect, context),
         .prerequisites = u"No aspect has that name."_s,
         .writes = true},
        {.name = u"resource_relation_write"_s,
         .description = u"Add, update or remove the relation between two resources of the bible."_s,
         .inputSchema = json::compact(
             object({{"source_resource_uri", text()},
                     {"target_resource_uri", text()},
                     {"operation", choice({u"add"_s, u"remove"_s, u"update"_s})},
                     {"relation_description", text("What the target is to the source.")}},
                    isClient ? Members{{"reverse_description", text("What the source is to the target.")}}
                             : Members())),
         .runWith = std::bind_front(relate, context),
         .prerequisites = u"Both exist."_s,
         .writes = true}};
}

} // namespace lorewright
