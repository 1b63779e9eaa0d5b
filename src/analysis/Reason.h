#pragma once

#include "analysis/Fix.h"
#include "lore/scan/ScanResult.h"

namespace lorewright {

/// Why an entry did or did not activate in one scan, and what would change that.
struct Reason {
    enum class Kind {
        Decided, ///< The engine considered it; see `verdict`.
        BookOff,
        LoreOff,
        SwitchedOff,
        NoKeys,
        ScansNothing,
        OtherSpelling, ///< Such as a curly apostrophe.
        WrongCase,
        Plural,
        TooOld,
        NotWholeWord,
        SeveralWays, ///< More than one of the above.
        Anchored,    ///< A pattern matches a message by itself, but not within the scanned text.
        InHiddenMessage,
        NotPulledIn, ///< Its key is in an active entry, which recursion did not read.
        FaultyKey,
        NotMentioned,
        NotAlike, ///< It is not close enough in meaning.
    };

    struct Remedy {
        Fix fix;
        bool suffices = false; ///< With it alone, the same scan gives the model the entry.
    };

    EntryLabel entry;
    Kind kind = Kind::NotMentioned;
    QString sentence;
    QList<Remedy> remedies; ///< The best first.
    std::optional<Verdict> verdict;
    int message = -1; ///< With `span`: where the chat nearly has a key.
    Span span;

    bool isActivated() const { return verdict == Verdict::Activated; }
};

} // namespace lorewright
