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

void addInserted(Uris &uris, const QList<Element> &elements, const ResourceUri &parent)
{
    for (const Element &element : elements) {
        uris.made.append(parent.child(element.id));
        element.forEach(uris.made.last(), [&uris](const ResourceUri &, const Element &each) {
            uris.used += each.relations.keys();
        });
    }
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

} // namespace

Result<QList<DirectiveElement>> rangeOf(const ElementLookUpTable &bible, const ResourceOperation &splice)
{
    return bible.get(splice.location.uri).and_then([&](const DirectiveElement &parent) {
        return bible.children(parent.row, splice.location.childrenKey, splice.start,
                              splice.end - splice.start + 1);
    });
}

Uris urisOf(const Step &step)
{
    Uris uris;
    if (const auto *splice = std::get_if<ResourceOperation>(&step.operation)) {
        uris.used.append(splice->end > splice->start ? splice->location.uri.child(step.anchor)
                                                     : splice->location.uri);
        addInserted(uris, splice->data, splice->location.uri);
    } else if (const auto *aspect = std::get_if<AspectOperation>(&step.operation)) {
        uris = {{aspect->aspect.uri()}, {aspect->aspect.uri()}};
        addInserted(uris, aspect->data, aspect->aspect.uri());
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

QList<ResourceUri> subjectsOf(const BibleChange &change)
{
    QList<ResourceUri> subjects;
    for (const Step &step : change.steps) {
        const Uris uris = urisOf(step);
        subjects += uris.made.isEmpty() ? uris.used : uris.made;
    }
    return subjects;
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
