#include "services/review/Trial.h"

#include "services/review/BibleSteps.h"

namespace lorewright {

namespace {

struct Holdings {
    QSet<QString> uris;
    QSet<QString> secrets; ///< Their values.
};

/// All that is in the aspects from which a batch removes something.
Result<Holdings> holdingsAtRisk(const ResourceStore &bible, const Batch &batch)
{
    QSet<ResourceUri> aspects;
    for (const Operation &operation : batch) {
        if (const auto *splice = std::get_if<ResourceOperation>(&operation);
            splice && splice->end > splice->start)
            aspects.insert(splice->location.uri.aspect());
        else if (const auto *whole = std::get_if<AspectOperation>(&operation);
                 whole && whole->action == AspectOperation::Action::Remove)
            aspects.insert(whole->aspect.uri());
    }
    Holdings holdings;
    for (const ResourceUri &uri : std::as_const(aspects)) {
        const Result<ResourceAspect> aspect = bible.aspectOf(uri);
        if (!aspect)
            continue;
        LW_TRY(const QList<DirectiveElement> elements, bible.subtree(uri));
        for (const DirectiveElement &element : elements) {
            holdings.uris.insert(element.uri.text());
            for (const QString &name :
                 element.uri.isResource() ? aspect->secretsOf(element.properties) : QStringList())
                holdings.secrets.insert(element.properties.value(name).readable());
        }
    }
    holdings.secrets.remove({});
    return holdings;
}

} // namespace

Result<> tryOut(Library &library, Change::Origin origin, const std::function<Result<>(Change &)> &work)
{
    StepLabel label({});
    label.origin = origin;
    std::optional<Result<>> outcome;
    const Result<> undone = library.change(label, [&](Change &change) -> Result<> {
        outcome = work(change);
        return failure(Error());
    });
    return outcome.value_or(undone);
}

Result<StepsEffect> applySteps(const Library &library, Change &change, const QList<BibleChange::Step> &steps,
                               bool isByModel)
{
    const ResourceStore &bible = library.resources();
    // Several steps are one batch as they were proposed, since only that keeps the relations of a resource
    // which is deleted and put back.
    Batch batch;
    for (const BibleChange::Step &step : steps) {
        LW_TRY(const Operation operation,
               batch.isEmpty() ? bible_steps::operationOf(bible, step) : step.operation);
        // What is not found yet, an earlier step makes.
        if (const Result<> allowed = isByModel ? bible_steps::checkForModel(bible, operation) : Result<>();
            !allowed && allowed.error().kind != ErrorKind::NotFound)
            return failure(allowed.error());
        batch.append(operation);
    }

    const bool isSingle = batch.size() == 1;
    const auto text = [&] { return isSingle ? QString() : bible_steps::textOfAspects(bible, steps); };
    LW_TRY(const Holdings before, holdingsAtRisk(bible, batch));
    LW_TRY(const QString textBefore, text());
    StepsEffect effect;
    if (isSingle) {
        LW_TRY(effect.differences, bible_steps::differencesOf(bible, batch.first()));
    }
    LW_CHECK(change.apply(batch));
    LW_TRY(const Holdings after, holdingsAtRisk(bible, batch));
    LW_TRY(const QString textAfter, text());
    if (!isSingle)
        effect.differences = {bible_steps::differingPart(textBefore, textAfter)};
    effect.removed = (before.uris - after.uris).values();
    effect.removed.sort();
    effect.losesSecrets = !after.secrets.contains(before.secrets);
    return effect;
}

Result<ProjectNotes> projectNotesOf(const Library &library)
{
    return library.resources().get(ResourceUri()).map([](const DirectiveElement &root) {
        return ProjectNotes::of(root.properties);
    });
}

Result<> applyBacklog(const Library &library, Change &change, const BacklogChange &backlog)
{
    LW_TRY(ProjectNotes notes, projectNotesOf(library));
    notes.backlog.removeIf([&](const BacklogItem &item) {
        return backlog.removed.contains(item) || backlog.added.contains(item);
    });
    LW_CHECK(change.apply({PropertyOperation{
        {}, {{project_key::backlog, ProjectNotes::valueOf(notes.backlog + backlog.added)}}}}));
    return {};
}

} // namespace lorewright
