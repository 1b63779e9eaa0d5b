#pragma once

#include "lore/scan/ScanBuffer.h"
#include "lore/scan/Timers.h"
#include "lore/scan/TraceLog.h"

namespace lorewright {

struct Pass {
    enum class Kind { Initial, Recursion, Deepening };

    int number = 0;
    Kind kind = Kind::Initial;
    int depth = 0; ///< For entries without their own.
    int openLevel = 0;
};

/// An entry that may activate in a pass, with its trace so far.
struct Candidate {
    EntryRef ref;
    TraceItem trace;
};

/// Decides which entries enter the queue of each pass of one `sillytavern` turn.
/// It looks only at those that need no key and those whose keys the index has seen.
class CandidateFinder
{
public:
    CandidateFinder(const SillyTavernSetup &setup, const Turn &turn, const TurnTimers &timers, TraceLog &log);

    /// Sticky entries first, and each half by rank. Refusals go to the log.
    std::vector<Candidate> queueFor(const Pass &pass);
    /// How many of its keys match, as inclusion groups count them.
    int score(EntryRef ref, const Pass &pass);

    /// Its content at the story's stage, without decorators.
    QString contentOf(EntryRef ref) const;
    std::optional<RegexGroups> groupsOf(EntryRef ref, const Pass &pass);
    /// Keeps an entry out of all later passes.
    void settle(EntryRef ref) { m_watched[ref] = false; }
    void addRecursionText(TextPart text) { m_buffer.addRecursionText(std::move(text)); }

private:
    void watchRowsOf(int book, int key);
    std::optional<TraceItem> judge(EntryRef ref, const Pass &pass);
    void applyGates(EntryRef ref, const Pass &pass, TraceItem &item) const;
    bool secondaryKeysAgree(EntryRef ref, const Pass &pass, TraceItem &item);
    bool isNearPrimaryKey(EntryRef ref, int key, const Pass &pass);
    QList<KeyMatch> matches(EntryRef ref, int key, const Pass &pass);
    ScanWindow windowOf(EntryRef ref, const Pass &pass) const;
    MatchOptions optionsOf(EntryRef ref) const;

    const SillyTavernSetup &m_setup;
    const Turn &m_turn;
    const TurnTimers &m_timers;
    TraceLog &m_log;
    QString m_trigger;
    std::map<EntryRef, bool> m_watched; ///< False once an entry is settled.
    ScanBuffer m_buffer;
};

} // namespace lorewright
