#include "analysis/lint/Checks.h"

#include <QCoreApplication>

#include <array>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Checks)
};

struct Description {
    Check check;
    const char *id;
    Level level;
    bool underClassic;
    const char *title;
    const char *why;
};

using enum Check;
using enum Level;
constexpr bool both = true;
constexpr bool sillyTavern = false;

constexpr auto descriptions = std::to_array<Description>({
    {NoKeys, "no-keys", Error, both, QT_TRANSLATE_NOOP("lorewright::Checks", "No keys"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "An entry that is not always on needs a key, or nothing will ever activate it.")},
    {BlankKey, "blank-key", Error, sillyTavern, QT_TRANSLATE_NOOP("lorewright::Checks", "Blank key"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "SillyTavern trims such a key to nothing, and then finds it in every chat.")},
    {BadRegex, "bad-regex", Error, both, QT_TRANSLATE_NOOP("lorewright::Checks", "Faulty regular expression"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "The key is written like a pattern, but does not work as one, and other tools give no warning.")},
    {RegexWithoutSlashes, "regex-without-slashes", Error, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Pattern without slashes"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "Only a key between slashes is a regular expression. This one is looked for letter by letter.")},
    {DuplicateUid, "duplicate-uid", Error, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Two entries with one uid"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "SillyTavern takes them for one entry, so only one of them can be active.")},
    {OverBudget, "over-budget", Error, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Larger than the whole budget"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "It can never fit. Whenever it comes up, it also shuts out all entries after it, however small.")},
    {DelayedAndExcluded, "delayed-and-excluded", Error, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Waits for recursion, and is excluded from it"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "It may activate only in a later pass, and in later passes it may not activate.")},
    {BlocksItself, "blocks-itself", Error, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Blocks itself"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "Whichever key activates it also rules it out.")},
    {OutletName, "outlet-name", Error, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Outlet without a usable name"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "The content uses up budget, and no outlet in the prompt ever shows it.")},
    {ConstantsOverBudget, "constants-over-budget", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Always-on entries fill the budget"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "Some of them are dropped in every turn, and entries with keys find no room after them.")},
    {RecursionHub, "recursion-hub", Warning, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Pulls in most of the book"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "One word in the chat then spends the whole budget, mostly on lore that nobody mentioned.")},
    {ZeroChance, "zero-chance", Warning, sillyTavern, QT_TRANSLATE_NOOP("lorewright::Checks", "Chance of 0%"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "It looks switched on, and does not activate.")},
    {IgnoredSetting, "ignored-setting", Warning, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Setting that is not switched on"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "The value is there, but its switch is off or missing from the file, so scans ignore it.")},
    {EmptyContent, "empty-content", Warning, both, QT_TRANSLATE_NOOP("lorewright::Checks", "No content"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "It adds nothing to the prompt. That is fine for a divider, or "
                                             "an entry that only starts an automation.")},
    {CommonKey, "common-key", Warning, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Everyday word as a key"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "It will activate in chats that have nothing to do with it, as “Will” does in “I will go”.")},
    {SpeakerKey, "speaker-key", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Key is a speaker’s name"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "Each message is scanned with its speaker’s name in front, so it activates whenever they talk.")},
    {ListInKey, "list-in-key", Warning, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "List stored as one key"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "It matches only the whole text, separators included. That is right only if it is one title.")},
    {WildcardKey, "wildcard-key", Warning, both, QT_TRANSLATE_NOOP("lorewright::Checks", "Wildcard in a key"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "Agnai reads a star as “anything”. Here it matches only a star.")},
    {CjkWholeWords, "cjk-whole-words", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Chinese, Japanese or Korean key with whole words"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "A digit or a Latin letter next to it stops the match, so 北京 is missed in 去北京2次.")},
    {RegexBoundary, "regex-boundary", Warning, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Word boundary beside a non-ASCII letter"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "To a pattern only A to Z, digits and the underscore make "
                                             "words, so the boundary is not where it seems.")},
    {NestedRepeat, "nested-repeat", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Repeat within a repeat"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "On some texts a browser tries so many ways to match it that SillyTavern freezes.")},
    {RegexAnchor, "regex-anchor", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Pattern tied to the start"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "SillyTavern puts a marker and the speaker’s name before the "
                                             "text, so the start is never the message’s.")},
    {RegexBrace, "regex-brace", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Escaped brace in a pattern"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "SillyTavern’s macros take the backslash away before the pattern is read.")},
    {EmptySecondaryKey, "empty-secondary-key", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Empty secondary key"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "It is never found. So “all of them” can never hold, and “not all of them” always does.")},
    {SameContent, "same-content", Warning, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Same content twice"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "When both entries activate, the model gets the text twice and the budget pays twice.")},
    {BrokenMacro, "broken-macro", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Broken macro"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "It is not replaced, and reaches the model as it is written.")},
    {IdleDecorator, "idle-decorator", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Decorator without effect"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "SillyTavern obeys only @@activate and @@dont_activate, with "
                                             "nothing after them, and removes all other such lines.")},
    {NoPosition, "no-position", Warning, sillyTavern, QT_TRANSLATE_NOOP("lorewright::Checks", "No position"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "SillyTavern has no default for it. The entry uses up budget and is never put into the prompt.")},
    {MissingDepth, "missing-depth", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "In the chat, without a depth"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "In SillyTavern such entries overwrite each other. Lorewright takes a depth of 4.")},
    {MissingOrder, "missing-order", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "No order, where others have one"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "SillyTavern then sorts the book unpredictably. Lorewright takes an order of 100.")},
    {DepthZero, "depth-zero", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Scan depth of 0"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "It shuts out not only the chat, but other entries and the card’s texts too.")},
    {ShortTimer, "short-timer", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Timer too short to matter"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "Timers count messages, and a turn adds two: yours and the "
                                             "reply. By the next turn this one is over.")},
    {SeveralGroups, "several-groups", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "In several groups"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "If it loses twice, SillyTavern drops an unrelated entry. If it "
                                             "wins, the losers can come back in a later pass.")},
    {GroupTimers, "group-timers", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Sticky and cooldown in a group"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "While both timers run, SillyTavern drops the entry, and its rivals too.")},
    {GroupChance, "group-chance", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Chance in a group"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "The winner is chosen before its chance is drawn, so the group can end up with no entry at all.")},
    {MacroKeyScore, "macro-key-score", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Macro key in a scored group"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "Groups count keys as they are written, so this one earns no points.")},
    {ReservedGroup, "reserved-group", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Group name that breaks SillyTavern"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "JavaScript uses this name itself, and SillyTavern’s scan stops with an error.")},
    {RecursionNeverComes, "recursion-never-comes", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Waits for recursion that is off"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "With recursion off and one level in use, there is never a later pass.")},
    {RecursionSteps, "recursion-steps", Warning, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Limit on passes"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "The first pass counts as a step, and so does each that looks further back for more entries.")},
    {WrongType, "wrong-type", Warning, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Value of the wrong type"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "SillyTavern does not convert it, so the entry can lose its "
                                             "keys or its position there. Importing repairs it.")},
    {ExportLoss, "export-loss", Warning, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Setting that an export cannot hold"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "The library keeps it, but the other tool loses it or treats it differently.")},
    {BackwardsRange, "backwards-range", Warning, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Range that ends before it starts"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "Nothing lies inside it, so the entry never activates.")},
    {LooseBoundary, "loose-boundary", Note, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Whole words does not hold"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "SillyTavern ignores it for keys with a space, and takes non-ASCII letters for "
                       "boundaries: “red cap” is found in “hundred captains”.")},
    {KeyLookalike, "key-lookalike", Note, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Key with a look-alike"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "Models and phones often write the other form, which looks the same and does not match.")},
    {MissingPlural, "missing-plural", Note, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Plural is not a key"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "The key matches only the whole word, so the plural activates nothing.")},
    {UntidyKeys, "untidy-keys", Note, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Repeated or padded keys"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "They are clutter, and in a scored group a repeated key counts twice.")},
    {SharedKey, "shared-key", Note, both, QT_TRANSLATE_NOOP("lorewright::Checks", "Key of several entries"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "They always activate together, which is often intended.")},
    {SubjectMissing, "subject-missing", Note, both,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Content does not name its subject"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "The model sees neither the title nor the keys, so it may not know what the text is about.")},
    {LoneGroup, "lone-group", Note, sillyTavern, QT_TRANSLATE_NOOP("lorewright::Checks", "Group of one"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "A group with no rival does nothing. Its name may be mistyped.")},
    {OneOrder, "one-order", Note, both, QT_TRANSLATE_NOOP("lorewright::Checks", "One order for all entries"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "Nothing says which entries the budget should drop first.")},
    {RegexMacro, "regex-macro", Note, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Macro in a pattern"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "The name is put in unescaped, so a dot or a bracket in it changes the pattern.")},
    {IgnoresBudget, "ignores-budget", Note, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Ignores the budget, and uses it up"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "It always fits, but its tokens still count against the entries after it.")},
    {BudgetForgets, "budget-forgets", Note, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "The budget can be exceeded"),
     QT_TRANSLATE_NOOP("lorewright::Checks",
                       "In later passes SillyTavern forgets the tokens of entries that pull in no others.")},
    {RecursionLevels, "recursion-levels", Note, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Recursion levels"),
     QT_TRANSLATE_NOOP("lorewright::Checks", "With one level, waiting entries need another entry to start "
                                             "recursion. A second level anywhere forces a pass.")},
    {DeepensTooFar, "deepens-too-far", Note, sillyTavern,
     QT_TRANSLATE_NOOP("lorewright::Checks", "Looks one message too far"),
     QT_TRANSLATE_NOOP(
         "lorewright::Checks",
         "When SillyTavern looks further back for more entries, it goes one message past the limit.")},
});
static_assert(descriptions.size() == size_t(DeepensTooFar) + 1);
static_assert(std::ranges::is_sorted(descriptions, {}, &Description::check));

} // namespace

QList<Check> allChecks()
{
    QList<Check> checks;
    for (const Description &each : descriptions)
        checks.append(each.check);
    return checks;
}

QString checkId(Check check)
{
    return QLatin1StringView(descriptions[size_t(check)].id);
}

Level levelOf(Check check)
{
    return descriptions[size_t(check)].level;
}

bool appliesUnder(Check check, Profile profile)
{
    return profile == Profile::SillyTavern || descriptions[size_t(check)].underClassic;
}

QString checkTitle(Check check)
{
    return Text::tr(descriptions[size_t(check)].title);
}

QString whyItMatters(Check check)
{
    return Text::tr(descriptions[size_t(check)].why);
}

QString levelId(Level level)
{
    constexpr std::array ids = {"error", "warning", "note"};
    return QLatin1StringView(ids[size_t(level)]);
}

} // namespace lorewright
