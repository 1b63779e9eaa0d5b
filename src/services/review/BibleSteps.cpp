#include "services/review/BibleSteps.h"

#include "bible/ElementLookUpTable.h"
#include "core/Literals.h"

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
        lines.append(Text::tr("%1: %2").arg(captionOf(property.key()), property->readable()));
    return lines;
}

QString textOf(const Element &element, const ResourceUri &uri)
{
    QStringList lines;
    element.forEach(uri, [&](const ResourceUri &at, const Element &each) {
        lines += at.text();
        lines += linesOf(each.properties);
        for (auto relation = each.relations.begin(); relation != each.relations.end(); ++relation)
            lines.append(Text::tr("Of %1: %2").arg(relation.key().text(), relation->join(u"; ")));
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

/// What a splice removes, and then the one after that.
Result<QList<DirectiveElement>> rangeOf(const ElementLookUpTable &bible, const ResourceOperation &splice)
{
    return bible.get(splice.location.uri).and_then([&](const DirectiveElement &parent) {
        return bible.children(parent.row, splice.location.childrenKey, splice.start,
                              splice.end - splice.start + 1);
    });
}

/// The URIs that an operation needs, and those that it brings about.
struct Uris {
    QList<ResourceUri> used;
    QList<ResourceUri> made;

    void addInserted(const QList<Element> &elements, const ResourceUri &parent)
    {
        for (const Element &element : elements) {
            made.append(parent.child(element.id));
            element.forEach(made.last(), [this](const ResourceUri &, const Element &each) {
                used += each.relations.keys();
            });
        }
    }
};

Uris urisOf(const Step &step)
{
    Uris uris;
    if (const auto *splice = std::get_if<ResourceOperation>(&step.operation)) {
        uris.used.append(splice->end > splice->start ? splice->location.uri.child(step.anchor)
                                                     : splice->location.uri);
        uris.addInserted(splice->data, splice->location.uri);
    } else if (const auto *aspect = std::get_if<AspectOperation>(&step.operation)) {
        uris = {{aspect->aspect.uri()}, {aspect->aspect.uri()}};
        uris.addInserted(aspect->data, aspect->aspect.uri());
    } else if (const auto *rename = std::get_if<RenameOperation>(&step.operation)) {
        uris = {{rename->uri}, {rename->uri.parent().child(rename->id)}};
    } else if (const auto *move = std::get_if<MoveOperation>(&step.operation)) {
        uris = {{move->uri, move->location.uri},
                {move->location.uri.child(move->id.value_or(move->uri.id()))}};
    } else if (const auto *relation = std::get_if<RelationOperation>(&step.operation)) {
        uris.used = {relation->uri, relation->target};
    } else {
        uris.used = {std::get<PropertyOperation>(step.operation).uri};
    }
    return uris;
}

bool writeTheSame(const Operation &one, const Operation &other)
{
    const auto *set = std::get_if<PropertyOperation>(&one);
    if (const auto *base = std::get_if<PropertyOperation>(&other); set && base && set->uri == base->uri)
        return std::ranges::any_of(set->data.keys(),
                                   [&](const QString &name) { return base->data.contains(name); });
    const auto *relation = std::get_if<RelationOperation>(&one);
    const auto *base = std::get_if<RelationOperation>(&other);
    return relation && base && relation->uri == base->uri && relation->target == base->target;
}

bool follows(const Step &step, const Step &base, const QStringList &removedByBase)
{
    const Uris own = urisOf(step);
    const Uris other = urisOf(base);
    const bool moves = std::holds_alternative<RenameOperation>(base.operation)
                       || std::holds_alternative<MoveOperation>(base.operation);
    const auto isMade = [&](const ResourceUri &uri) {
        return std::ranges::any_of(other.made, [&](const ResourceUri &made) { return uri.isWithin(made); });
    };
    const auto isFreed = [&](const ResourceUri &uri) {
        return removedByBase.contains(uri.text()) || (moves && uri == other.used.first());
    };
    return std::ranges::any_of(own.used, isMade) || std::ranges::any_of(own.made, isFreed)
           || writeTheSame(step.operation, base.operation);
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

} // namespace

Result<QList<Step>> stepsOf(const ElementLookUpTable &bible, const Operation &operation, bool splits)
{
    const auto *splice = std::get_if<ResourceOperation>(&operation);
    if (!splice)
        return QList<Step>{{operation}};
    LW_TRY(const auto list, rangeOf(bible, *splice));
    const auto idAt = [&](qsizetype index) {
        return index - splice->start < list.size() ? list[index - splice->start].uri.id() : QString();
    };
    if (!splits || splice->data.isEmpty() == (splice->start == splice->end))
        return QList<Step>{{operation, idAt(splice->start)}};
    QList<Step> steps;
    for (qsizetype index = splice->start; index < std::min(splice->end, splice->start + list.size()); ++index)
        steps.append({ResourceOperation{splice->location, index, index + 1}, idAt(index)});
    for (const Element &element : splice->data)
        steps.append({ResourceOperation{splice->location, splice->start, splice->start, {element}},
                      idAt(splice->start)});
    return steps;
}

Result<Operation> operationOf(const ElementLookUpTable &bible, const Step &step)
{
    const auto *stored = std::get_if<ResourceOperation>(&step.operation);
    if (!stored)
        return step.operation;
    const qsizetype count = stored->end - stored->start;
    LW_TRY(const DirectiveElement parent, bible.get(stored->location.uri));
    const Result<DirectiveElement> anchor =
        step.anchor.isEmpty() ? failure(Error()) : bible.get(parent.uri.child(step.anchor));
    const bool isThere = anchor && anchor->childrenKey == stored->location.childrenKey;
    if (count > 0 && !isThere)
        return failure(ErrorKind::NotFound,
                       Text::tr("%1 is no longer there.").arg(parent.uri.child(step.anchor).text()));
    ResourceOperation splice = *stored;
    LW_TRY(splice.start,
           isThere ? bible.indexOf(*anchor) : bible.childCount(parent.row, stored->location.childrenKey));
    splice.end = splice.start + count;
    return splice;
}

Result<QList<FieldDifference>> differencesOf(const ElementLookUpTable &bible, const Operation &operation)
{
    return std::visit([&](const auto &each) { return describe(bible, each); }, operation);
}

QString titleOf(const Step &step)
{
    const Uris uris = urisOf(step);
    const QString subject = uris.used.first().text();
    if (const auto *splice = std::get_if<ResourceOperation>(&step.operation)) {
        if (splice->start == splice->end)
            return Text::tr("Add %1").arg(uris.made.value(0).text());
        return (splice->data.isEmpty() ? Text::tr("Delete %1") : Text::tr("Replace %1")).arg(subject);
    }
    if (const auto *aspect = std::get_if<AspectOperation>(&step.operation))
        return QStringList{Text::tr("Add the aspect %1"), Text::tr("Change the aspect %1"),
                           Text::tr("Delete the aspect %1")}
            .at(int(aspect->action))
            .arg(subject);
    if (std::holds_alternative<RelationOperation>(step.operation))
        return Text::tr("Relate %1 to %2").arg(subject, uris.used.last().text());
    return (uris.made.isEmpty() ? Text::tr("Change %1") : Text::tr("Move %1")).arg(subject);
}

QList<ResourceUri> subjectsOf(const BibleChange &change)
{
    QList<ResourceUri> subjects;
    for (const Step &step : change.steps) {
        const Uris uris = urisOf(step);
        subjects += uris.made.isEmpty() ? uris.used : uris.made;
    }
    return subjects;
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

bool buildsOn(const BibleChange &later, const BibleChange &earlier)
{
    return std::ranges::any_of(later.steps, [&](const Step &step) {
        return std::ranges::any_of(earlier.steps,
                                   [&](const Step &base) { return follows(step, base, earlier.removed); });
    });
}

Result<> checkForModel(const ElementLookUpTable &bible, const Operation &operation)
{
    const ResourceUri uri = urisOf({operation}).used.first();
    if (uri.isRoot())
        return failure(ErrorKind::Input, Text::tr("A model cannot change the root of the bible."));
    const auto *aspectOperation = std::get_if<AspectOperation>(&operation);
    if (aspectOperation && aspectOperation->action != AspectOperation::Action::Change)
        return {};
    LW_TRY(const ResourceAspect aspect, bible.aspectOf(uri));
    bool touchesSecret = aspectOperation && aspectOperation->aspect.secretsOf({}) != aspect.secretsOf({});
    if (const auto *move = std::get_if<MoveOperation>(&operation))
        touchesSecret = move->location.uri.aspect() != uri.aspect() && !aspect.secretsOf({}).isEmpty();
    if (const auto *set = std::get_if<PropertyOperation>(&operation)) {
        LW_TRY(const DirectiveElement element, bible.get(uri));
        const QStringList secrets = aspect.secretsOf(element.properties) + bookkeepingProperties();
        touchesSecret =
            std::ranges::any_of(secrets, [&](const QString &name) { return set->data.contains(name); });
    }
    if (touchesSecret)
        return failure(ErrorKind::Conflict,
                       Text::tr("That would change or uncover a secret of %1, which a model cannot do.")
                           .arg(uri.text()));
    return {};
}

} // namespace lorewright::bible_steps
