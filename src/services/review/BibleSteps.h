#pragma once

#include "bible/Element.h"
#include "storage/Proposal.h"

namespace lorewright {
class ElementLookUpTable;
}

namespace lorewright::bible_steps {

// What a proposal needs to know about operations on the bible. Each takes the bible as it is just before
// them.

/// The URIs that an operation needs, and those that it brings about.
struct Uris {
    QList<ResourceUri> used;
    QList<ResourceUri> made;
};

Uris urisOf(const BibleChange::Step &step);
/// What a splice removes, and then the one after that.
Result<QList<DirectiveElement>> rangeOf(const ElementLookUpTable &bible, const ResourceOperation &splice);
/// One for each resource that a splice only inserts or only removes, if `splits`.
Result<QList<BibleChange::Step>> stepsOf(const ElementLookUpTable &bible, const Operation &operation,
                                         bool splits);
Result<Operation> operationOf(const ElementLookUpTable &bible, const BibleChange::Step &step);
/// The resources that it adds or changes.
QList<ResourceUri> subjectsOf(const BibleChange &change);
/// Whether `later` names what `earlier` brings about, takes a URI that it frees, or writes over it.
bool buildsOn(const BibleChange &later, const BibleChange &earlier);
/// A model may not change the root, nor write a secret, nor do what would bring one into its sight.
Result<> checkForModel(const ElementLookUpTable &bible, const Operation &operation);

// The steps in words; see BibleStepTexts.cpp.

/// For the author: it has secrets.
Result<QList<FieldDifference>> differencesOf(const ElementLookUpTable &bible, const Operation &operation);
/// With URIs, which a model can use and which give no secret name away.
QString titleOf(const BibleChange::Step &step);
/// For the author: with names where the bible or the step has them.
QString namedTitleOf(const ElementLookUpTable &bible, const BibleChange::Step &step);
/// All of the aspects that the steps name, with an empty line between top-level resources.
Result<QString> textOfAspects(const ElementLookUpTable &bible, const QList<BibleChange::Step> &steps);
/// Two such texts, without the resources that they start and end with alike.
FieldDifference differingPart(const QString &before, const QString &after);

} // namespace lorewright::bible_steps
