#pragma once

#include "lore/Folders.h"
#include "lore/Placement.h"
#include "lore/keys/SearchText.h"
#include "lore/tokens/TokenCounter.h"

#include <span>

namespace lorewright {

/// Names an entry in a result, which outlives the books that it came from.
struct EntryLabel {
    EntryId id;
    BookId book;
    qint64 uid = 0;
    QString name;
    QString bookName;
};

/// The text in which a key was found.
struct TextSource {
    enum class Kind {
        Message,
        SpeakerName, ///< The "Name: " that is scanned in front of a message.
        Persona,
        Description,
        Personality,
        DepthPrompt,
        Scenario,
        CreatorNotes,
        ExtraText,
        Entry,
    };

    Kind kind = Kind::Message;
    int message = -1; ///< An index into Turn::chat.
    int age = 0;      ///< The number of visible messages that are newer.
    EntryLabel entry;
};

struct KeyMatch {
    QString key;
    TextSource source;
    Span span; ///< Within the message's text, if the source is one; otherwise empty.
};

/// Why an entry came up at all.
enum class Cause { Keys, Constant, Sticky, Decorator, Meaning };

/// The rule that decided, in the order in which a pass applies them.
enum class Verdict {
    Disabled,
    ConditionUnmet,
    OutsideMessages,
    OutsideTime,
    WrongTrigger,
    WrongCharacter,
    Delayed,
    CoolingDown,
    WaitsForRecursion,
    ExcludedFromRecursion,
    Forbidden, ///< By @@dont_activate.
    SecondaryKeys,
    LostGroup,
    DroppedByGroupFault, ///< SillyTavern removed it in place of an entry that lost twice.
    FailedChance,
    BudgetClosed, ///< An entry before it did not fit.
    OverBudget,
    Activated,
};

/// What the story had to do with an entry.
struct StoryTrace {
    QString asked;  ///< The condition or the range that refused it, in words.
    QString actual; ///< What the variable, the chat's length or the time was; empty if it is not set.
    QString stage;  ///< Whose content it has.
    QMap<QString, QString> groups; ///< What $1 and the like became.
    QStringList distantKeys;       ///< Secondary keys that occur, but not within `proximity` words.
    int proximity = 0;
    double likeness = 0;
};

/// What the engine decided for one entry, written at the moment it decided.
struct TraceItem {
    EntryLabel entry;
    Verdict verdict = Verdict::Activated;
    Cause cause = Cause::Keys;
    int pass = 0;            ///< From 0.
    QList<KeyMatch> matches; ///< Of primary keys: each one's first, and its later ones in the chat.
    QList<KeyMatch> secondaryMatches;
    SecondaryLogic logic = SecondaryLogic::AndAny;
    QStringList missingSecondaryKeys;
    qint64 tokens = 0;
    qint64 tokensLeft = 0; ///< With Verdict::OverBudget: the most that would have fitted.
    double amount = 0;     ///< The messages, level or percentage that the verdict speaks of.
    QString group;
    std::optional<EntryLabel> rival; ///< The entry that won the group.
    bool placedNowhere = false;
    FolderPath offFolder; ///< With Verdict::Disabled: the folder that is off, if one is.
    qint64 shortfall = 0; ///< With Verdict::OverBudget: how much more budget would have let it in.
    StoryTrace story = {};
};

/// A key that the scan could not use as its author meant it. Without a key, it is the entry's meaning.
struct KeyProblem {
    EntryLabel entry;
    QString key;
    QString message;
};

struct PromptPiece {
    EntryId entry;
    QString text;
};

/// The lore at one place in the prompt.
struct PromptSection {
    Placement placement;
    QList<PromptPiece> pieces;
    QString separator;

    QString text() const;
};

struct ScanResult {
    Profile profile = Profile::SillyTavern;
    /// The activated entries in the order of activation, then the others that were considered.
    QList<TraceItem> trace;
    qsizetype activatedCount = 0;
    QList<KeyProblem> problems;
    QList<PromptSection> prompt; ///< From top to bottom; none is empty.
    qint64 tokensUsed = 0;
    std::optional<qint64> budget; ///< Not set if there is no limit.
    bool usedChance = false;
    TokenCounter counter = {}; ///< How its tokens were counted.

    std::span<const TraceItem> activated() const { return {trace.constData(), size_t(activatedCount)}; }
    /// All sections, with an empty line between them.
    QString promptText() const;
    void addToPrompt(const Placement &placement, PromptPiece piece);
};

} // namespace lorewright
