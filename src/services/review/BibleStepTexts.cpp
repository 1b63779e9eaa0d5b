#include "bible/ElementLookUpTable.h"
#include "core/Literals.h"
#include "core/Wording.h"
#include "services/review/BibleSteps.h"

#include <QCoreApplication>

namespace lorewright::bible_steps {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::BibleSteps)
};

using Step = BibleChange::Step;

QStringList linesOf(const Properties &properties)
{
    QStringList lines;
    for (auto property = properties.begin(); property != properties.end(); ++property)
        lines.append(u"%1: %2"_s.arg(captionOf(property.key()), property->readable()));
    return lines;
}

/// Never translated: it is stored, and compared by a program that may run in another language.
QString textOf(const Element &element, const ResourceUri &uri)
{
    QStringList lines;
    element.forEach(uri, [&](const ResourceUri &at, const Element &each) {
        lines += at.text();
        lines += linesOf(each.properties);
        for (auto relation = each.relations.begin(); relation != each.relations.end(); ++relation)
            lines.append(u"Of %1: %2"_s.arg(relation.key().text(), relation->join(u"; ")));
    });
    return lines.join(u'\n');
}

QString textOfNew(const AspectOperation &operation)
{
    Properties rest = operation.aspect.toFields();
    rest.remove(u"structure"_s);
    rest.removeIf([](Properties::iterator property) { return property->isBlank(); });
    QStringList lines = {
        textOf({operation.aspect.name, rest, {}, {{{}, operation.data}}}, operation.aspect.uri())};
    for (const AspectField &field : operation.aspect.fields())
        lines.append(Text::tr("Field “%1”: %2").arg(captionOf(field.name), field.description));
    return lines.join(u'\n');
}

using Differences = Result<QList<FieldDifference>>;

Differences describe(const ElementLookUpTable &bible, const PropertyOperation &operation)
{
    LW_TRY(const DirectiveElement element, bible.get(operation.uri));
    QList<FieldDifference> all;
    for (auto set = operation.data.begin(); set != operation.data.end(); ++set)
        all.append({set.key(), captionOf(set.key()), element.properties.value(set.key()).readable(),
                    set->value_or(PropertyValue()).readable()});
    return all;
}

Differences describe(const ElementLookUpTable &bible, const ResourceOperation &operation)
{
    LW_TRY(const auto list, rangeOf(bible, operation));
    QStringList before;
    for (const DirectiveElement &gone : list.mid(0, operation.end - operation.start)) {
        LW_TRY(const Element whole, bible.element(gone.uri));
        before.append(textOf(whole, gone.uri));
    }
    QStringList after;
    for (const Element &element : operation.data)
        after.append(textOf(element, operation.location.uri.child(element.id)));
    return QList<FieldDifference>{{{}, Text::tr("Resource"), before.join(u"\n\n"), after.join(u"\n\n")}};
}

Differences describe(const ElementLookUpTable &, const RenameOperation &operation)
{
    return QList<FieldDifference>{{{}, Text::tr("Id"), operation.uri.id(), operation.id}};
}

Differences describe(const ElementLookUpTable &, const MoveOperation &operation)
{
    const QString to = operation.location.uri.child(operation.id.value_or(operation.uri.id())).text();
    return QList<FieldDifference>{
        {{},
         Text::tr("Place"),
         operation.uri.text(),
         operation.index
             ? Text::tr("%1 as number %2 of its list").arg(to, QString::number(*operation.index + 1))
             : to}};
}

Differences describe(const ElementLookUpTable &bible, const RelationOperation &operation)
{
    LW_TRY(const DirectiveElement source, bible.get(operation.uri));
    return QList<FieldDifference>{{{},
                                   Text::tr("Of %1").arg(operation.target.text()),
                                   source.relations.value(operation.target).join(u'\n'),
                                   operation.descriptions.value_or(QStringList()).join(u'\n')}};
}

Differences describe(const ElementLookUpTable &bible, const AspectOperation &operation)
{
    using enum AspectOperation::Action;
    const ResourceUri uri = operation.aspect.uri();
    FieldDifference difference = {{}, Text::tr("Aspect")};
    if (operation.action != Add) {
        LW_TRY(Element whole, bible.element(uri));
        if (operation.action == Change)
            whole.children.clear();
        difference.before = textOf(whole, uri);
    }
    if (operation.action == Add)
        difference.after = textOfNew(operation);
    else if (operation.action == Change)
        difference.after = textOf({uri.id(), operation.aspect.toFields(), {}, {{{}, operation.data}}}, uri);
    return QList{difference};
}

QString titleWith(const Step &step, const std::function<QString(const ResourceUri &)> &nameOf)
{
    const Uris uris = urisOf(step);
    const QString subject = nameOf(uris.used.first());
    if (const auto *splice = std::get_if<ResourceOperation>(&step.operation)) {
        if (splice->start == splice->end)
            return Text::tr("Add %1").arg(nameOf(uris.made.value(0)));
        return (splice->data.isEmpty() ? Text::tr("Delete %1") : Text::tr("Replace %1")).arg(subject);
    }
    if (const auto *aspect = std::get_if<AspectOperation>(&step.operation))
        return QStringList{Text::tr("Add the aspect %1"), Text::tr("Change the aspect %1"),
                           Text::tr("Delete the aspect %1")}
            .at(int(aspect->action))
            .arg(subject);
    if (std::holds_alternative<RelationOperation>(step.operation))
        return Text::tr("Relate %1 to %2").arg(subject, nameOf(uris.used.last()));
    return (uris.made.isEmpty() ? Text::tr("Change %1") : Text::tr("Move %1")).arg(subject);
}

} // namespace

Result<QList<FieldDifference>> differencesOf(const ElementLookUpTable &bible, const Operation &operation)
{
    return std::visit([&](const auto &each) { return describe(bible, each); }, operation);
}

QString titleOf(const Step &step)
{
    return titleWith(step, &ResourceUri::text);
}

QString namedTitleOf(const ElementLookUpTable &bible, const Step &step)
{
    return titleWith(step, [&](const ResourceUri &uri) {
        if (uri.isAspect())
            return inQuotes(captionOf(uri.id()));
        // What has the URI of a new resource now is about to be deleted.
        if (const auto *splice = std::get_if<ResourceOperation>(&step.operation);
            splice && splice->start == splice->end && !splice->data.isEmpty()) {
            DirectiveElement added;
            added.uri = uri;
            added.properties = splice->data.first().properties;
            return inQuotes(added.displayName());
        }
        const Result<DirectiveElement> element = bible.get(uri);
        return element && !uri.isRoot() ? inQuotes(element->displayName()) : uri.text();
    });
}

Result<QString> textOfAspects(const ElementLookUpTable &bible, const QList<Step> &steps)
{
    QMap<ResourceUri, QString> texts;
    for (const Step &step : steps) {
        const Uris uris = urisOf(step);
        for (const ResourceUri &uri : uris.used + uris.made) {
            LW_TRY(const bool exists, bible.contains(uri.aspect()));
            if (!exists || texts.contains(uri.aspect()))
                continue;
            LW_TRY(Element aspect, bible.element(uri.aspect()));
            QStringList parts;
            for (const Element &element : std::exchange(aspect.children, {}).value({}))
                parts.append(textOf(element, uri.aspect().child(element.id)));
            texts.insert(uri.aspect(), (QStringList{textOf(aspect, uri.aspect())} + parts).join(u"\n\n"));
        }
    }
    return texts.values().join(u"\n\n");
}

FieldDifference differingPart(const QString &before, const QString &after)
{
    QStringList from = before.split(u"\n\n"_s);
    QStringList to = after.split(u"\n\n"_s);
    for (; !from.isEmpty() && !to.isEmpty() && from.first() == to.first(); to.removeFirst())
        from.removeFirst();
    for (; !from.isEmpty() && !to.isEmpty() && from.last() == to.last(); to.removeLast())
        from.removeLast();
    return {{}, Text::tr("Resources"), from.join(u"\n\n"), to.join(u"\n\n")};
}

} // namespace lorewright::bible_steps
