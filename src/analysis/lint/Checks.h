#pragma once

#include "lore/Profile.h"

#include <QList>

namespace lorewright {

enum class Level { Error, Warning, Note };

/// The errors come first, and the notes last. docs/workbench.md lists them.
enum class Check {
    NoKeys,
    BlankKey,
    BadRegex,
    RegexWithoutSlashes,
    DuplicateUid,
    OverBudget,
    DelayedAndExcluded,
    BlocksItself,
    OutletName,
    ConstantsOverBudget,
    RecursionHub,
    ZeroChance,
    IgnoredSetting,
    EmptyContent,
    CommonKey,
    SpeakerKey,
    ListInKey,
    WildcardKey,
    CjkWholeWords,
    RegexBoundary,
    NestedRepeat,
    RegexAnchor,
    RegexBrace,
    EmptySecondaryKey,
    SameContent,
    BrokenMacro,
    IdleDecorator,
    NoPosition,
    MissingDepth,
    MissingOrder,
    DepthZero,
    ShortTimer,
    SeveralGroups,
    GroupTimers,
    GroupChance,
    MacroKeyScore,
    ReservedGroup,
    RecursionNeverComes,
    RecursionSteps,
    WrongType,
    ExportLoss,
    BackwardsRange,
    LooseBoundary,
    KeyLookalike,
    MissingPlural,
    UntidyKeys,
    SharedKey,
    SubjectMissing,
    LoneGroup,
    OneOrder,
    RegexMacro,
    IgnoresBudget,
    BudgetForgets,
    RecursionLevels,
    DeepensTooFar,
};

QList<Check> allChecks();
/// The name for scripts, such as "no-keys". Books store it, so it never changes.
QString checkId(Check check);
Level levelOf(Check check);
bool appliesUnder(Check check, Profile profile);
QString checkTitle(Check check);
QString whyItMatters(Check check);

/// The name for scripts: "error", "warning" or "note".
QString levelId(Level level);

} // namespace lorewright
