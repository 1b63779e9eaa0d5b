#pragma once

#include "core/Id.h"
#include "lore/Field.h"
#include "lore/Story.h"

#include <QStringList>

namespace lorewright {

// These three enumerations hold SillyTavern's numbers. A file may have others, which are kept.

enum class Position {
    BeforeCharacter = 0,
    AfterCharacter = 1,
    AuthorsNoteTop = 2,
    AuthorsNoteBottom = 3,
    AtDepth = 4,
    ExamplesTop = 5,
    ExamplesBottom = 6,
    Outlet = 7,
    // Lorewright's own, outside the numbers that are read from files.
    AtStart = 1000,
    AtEnd = 1001,
    Nowhere = 1002,
};

enum class Role { System = 0, User = 1, Assistant = 2 };

enum class SecondaryLogic { AndAny = 0, NotAll = 1, NotAny = 2, AndAll = 3 };

/// What makes an entry activate, as the editor offers it.
enum class Activation { Keys, Always, Meaning };

/// The recursion level that an entry waits for; 0 is none.
struct RecursionDelay {
    int level = 0;
    bool writtenAsFlag = false; ///< Files have both `true` and `1`, and get back what they had.

    bool operator==(const RecursionDelay &) const = default;
};

struct CharacterFilter {
    Field<bool> exclude;
    Field<QStringList> names;
    Field<QStringList> tags;
    QByteArray kept; ///< See Entry::kept.

    bool isEmpty() const { return names.value().isEmpty() && tags.value().isEmpty(); }
    bool operator==(const CharacterFilter &) const = default;
};

/// One piece of lore and the rules for when a model gets it. Both profiles read this one model.
struct Entry {
    static constexpr double defaultOrder = 100;
    static constexpr int defaultDepth = 4;
    static constexpr double defaultGroupWeight = 100;
    static constexpr double certain = 100;

    /// A new entry, with every field as SillyTavern's editor would give it.
    static Entry withDefaults();

    EntryId id;
    qint64 uid = 0;   ///< Its id in files, unique in the book.
    qint64 place = 0; ///< Where it stood in its source file; decides ties of order.

    Field<QStringList> keys;
    Field<QStringList> secondaryKeys;
    Field<QString> title;
    Field<QString> content;
    Field<bool> constant;
    Field<bool> vectorized;
    Field<bool> disabled;
    Field<bool> selective;
    Field<SecondaryLogic> secondaryLogic;

    Field<double> order;
    Field<Position> position;
    Field<int> depth;
    Field<Role> role;
    Field<QString> outletName;
    Field<bool> ignoreBudget;

    Field<int> scanDepth;
    Field<bool> caseSensitive;
    Field<bool> matchWholeWords;
    Field<bool> matchPersonaDescription;
    Field<bool> matchCharacterDescription;
    Field<bool> matchCharacterPersonality;
    Field<bool> matchCharacterDepthPrompt;
    Field<bool> matchScenario;
    Field<bool> matchCreatorNotes;

    Field<bool> excludeRecursion;
    Field<bool> preventRecursion;
    Field<RecursionDelay> delayUntilRecursion;

    Field<double> probability;
    Field<bool> useProbability;
    Field<QString> group;
    Field<bool> groupOverride;
    Field<double> groupWeight;
    Field<bool> useGroupScoring;
    Field<int> sticky;
    Field<int> cooldown;
    Field<int> delay;

    Field<QStringList> triggers;
    Field<CharacterFilter> characterFilter;
    Field<QString> automationId;
    Field<int> displayIndex;
    Field<bool> addMemo;

    /// The source's members that have no field here, as the text of a JSON object. Only formats look inside.
    QByteArray kept;
    /// The source's member names in order, so that an export differs from it only where it was edited.
    QStringList memberOrder;

    // Only Lorewright has these; see ownEntryFields().
    Field<QStringList> folder; ///< A FolderPath.
    Field<QString> notes;      ///< Private: no model sees them, and no file gets them unasked.
    Field<bool> locked;        ///< Against changes by a model.
    Field<QStringList> mutedChecks;
    /// What lore tests know it by. Unlike its id and its uid, it stays the same in every copy of the book.
    Field<QString> testTag;

    // How it changes with the story. Only Lorewright has these too.
    Field<bool> regexGroups;        ///< $1 and $<name> in its content take the groups of its regex key.
    Field<int> proximity;           ///< A secondary key counts only within so many words of a primary one.
    Field<double> meaningThreshold; ///< It also activates from this likeness to the chat on, between 0 and 1.
    Field<QList<Condition>> conditions; ///< All must hold.
    Field<QList<StageContent>> stages;
    Field<Range> messageRange; ///< Of the chat's length.
    Field<Range> timeRange;

    bool usesMeaning() const { return meaningThreshold.value() > 0; }

    Activation activation() const;
    /// Null counts as 0, as in SillyTavern, and a missing order as the default.
    double effectiveOrder() const { return order.isMissing() ? defaultOrder : order.value(); }
    /// What to call it in a list or a message: its title, else its first key, else its first words.
    QString displayName() const;

    bool operator==(const Entry &) const = default;
};

} // namespace lorewright
