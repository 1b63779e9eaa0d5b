#pragma once

#include "storage/Library.h"
#include "storage/Proposal.h"

namespace lorewright {

/// Runs `work` as a change and then takes all of it back. So what a proposal would do is found by the code
/// that will do it. It holds the write lock, and must be short.
Result<> tryOut(Library &library, Change::Origin origin, const std::function<Result<>(Change &)> &work);

struct StepsEffect {
    QList<FieldDifference> differences;
    QStringList removed = {}; ///< URIs.
    bool losesSecrets = false;
};

/// A model's steps are checked each time, since what is secret can change while they wait.
Result<StepsEffect> applySteps(const Library &library, Change &change, const QList<BibleChange::Step> &steps,
                               bool isByModel);
Result<> applyBacklog(const Library &library, Change &change, const BacklogChange &backlog);
Result<ProjectNotes> projectNotesOf(const Library &library);

inline Change::Origin originOf(bool isByModel)
{
    return isByModel ? Change::Origin::Model : Change::Origin::Author;
}

} // namespace lorewright
