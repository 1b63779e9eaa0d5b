#include "services/review/Trial.h"

#include "services/review/BibleSteps.h"

namespace lorewright {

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

Result<QList<FieldDifference>> applySteps(const Library &library, Change &change,
                                          const QList<BibleChange::Step> &steps)
{
    // Several steps are one batch as they were proposed, since only that keeps the relations of a resource
    // which is deleted and put back.
    Batch batch;
    QList<FieldDifference> differences;
    for (const BibleChange::Step &step : steps) {
        LW_TRY(const Operation operation,
               batch.isEmpty() ? bible_steps::operationOf(library.resources(), step) : step.operation);
        batch.append(operation);
    }
    if (batch.size() == 1) {
        LW_TRY(differences, bible_steps::differencesOf(library.resources(), batch.first()));
        LW_CHECK(change.apply(batch));
        return differences;
    }
    const auto everything = [&]() -> Result<QString> {
        return bible_steps::textOfAspects(library.resources(), steps);
    };
    LW_TRY(const QString before, everything());
    LW_CHECK(change.apply(batch));
    LW_TRY(const QString after, everything());
    return QList{bible_steps::differingPart(before, after)};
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
