#pragma once

#include "lore/Profile.h"

#include <optional>

namespace lorewright {

/// Which scope's books rank first under `sillytavern`, after those of the chat and the persona.
enum class InsertionStrategy { Evenly, CharacterFirst, GlobalFirst };

/// The defaults are those of a fresh SillyTavern.
struct SillyTavernSettings {
    int scanDepth = 2;
    bool includeNames = true;
    bool caseSensitive = false;
    bool matchWholeWords = true;
    bool recursive = true;
    int maxRecursionSteps = 0; ///< The most passes, the first included; 0 is no limit.
    int minActivations = 0;
    int minActivationsMaxDepth = 0;
    bool useGroupScoring = false;
    InsertionStrategy insertionStrategy = InsertionStrategy::CharacterFirst;
    int maxContext = 8192;
    int budgetPercent = 25;
    int budgetCap = 0;
    bool useBookSettings = false; ///< Depth, budget and recursion come from the books that set them.

    qint64 budget() const
    {
        const qint64 share = std::max<qint64>(1, (qint64(budgetPercent) * maxContext + 50) / 100);
        return budgetCap > 0 ? std::min<qint64>(share, budgetCap) : share;
    }

    bool operator==(const SillyTavernSettings &) const = default;
};

struct ClassicSettings {
    bool enabled = true;
    std::optional<int> scanDepth; ///< Replaces the books' own.
    bool applyTokenBudget = true;

    bool operator==(const ClassicSettings &) const = default;
};

/// A profile and its settings. Those of the other profile are remembered and have no effect.
struct ScanSettings {
    Profile profile = Profile::SillyTavern;
    SillyTavernSettings sillyTavern;
    ClassicSettings classic;

    bool operator==(const ScanSettings &) const = default;
};

enum class BookScope { Global, Chat, Persona, Character };

/// How a book is attached to a chat. `sillytavern` ranks by scope, and `classic` by priority.
struct Attachment {
    BookScope scope = BookScope::Global;
    int priority = 0;

    bool operator==(const Attachment &) const = default;
};

} // namespace lorewright
