#include "lore/scan/SillyTavernTurn.h"

#include "core/Unicode.h"
#include "lore/scan/CandidateFinder.h"
#include "lore/scan/InclusionGroups.h"
#include "lore/scan/StoryRules.h"

namespace lorewright {

namespace {

class TurnScan
{
public:
    TurnScan(const SillyTavernSetup &setup, const Turn &turn, TimerState &timers, const Dice &dice)
        : m_setup(setup)
        , m_turn(turn)
        , m_dice(dice)
        , m_now(turn.visibleMessages())
        , m_timers(timers, m_now, setup)
        , m_finder(setup, turn, m_timers, m_log)
    {}

    ScanResult run() &&
    {
        m_pass = {.depth = m_setup.settings.scanDepth,
                  .openLevel = m_setup.levels.empty() ? 0 : *m_setup.levels.begin()};
        for (;;) {
            const std::vector<EntryRef> feeders = admit(withoutGroupLosers(m_finder.queueFor(m_pass)));
            if (!advance(!feeders.empty()))
                break;
            feed(feeders);
        }
        for (const EntryRef ref : m_activated)
            m_timers.start(m_setup.entry(ref));
        assemble();
        for (const RankedBook &ranked : m_setup.books) {
            m_log.recordKeyFaults(*ranked.book, ranked.keys);
            m_log.recordSkippedMeaning(*ranked.book, m_turn);
        }
        m_result.counter = m_setup.counter;
        m_result.budget = m_setup.budget;
        std::move(m_log).moveInto(m_result);
        return std::move(m_result);
    }

private:
    double draw()
    {
        m_result.usedChance = true;
        return m_dice();
    }

    std::vector<Candidate> withoutGroupLosers(std::vector<Candidate> queue)
    {
        GroupContest contest = {.score = [&](size_t at) { return m_finder.score(queue[at].ref, m_pass); },
                                .dice = [this] { return draw(); }};
        for (const Candidate &candidate : queue) {
            const Entry &entry = m_setup.entry(candidate.ref);
            contest.queue.push_back({&entry, m_timers.isSticky(entry.id), m_timers.isCooling(entry.id),
                                     entry.useGroupScoring.valueOr(m_setup.settings.useGroupScoring)});
        }
        contest.wonEarlier = {m_groupWinners.keyBegin(), m_groupWinners.keyEnd()};

        for (const GroupLoss &loss : contestGroups(contest)) {
            TraceItem &item = queue[loss.contender].trace;
            item.verdict = loss.verdict;
            item.group = loss.group;
            if (loss.winner)
                item.rival = queue[*loss.winner].trace.entry;
            else if (loss.verdict == Verdict::LostGroup)
                item.rival = m_setup.label(m_groupWinners.value(loss.group));
            else
                item.amount = m_timers.coolingFor(item.entry.id);
            m_log.record(item);
        }
        std::erase_if(
            queue, [](const Candidate &candidate) { return candidate.trace.verdict != Verdict::Activated; });
        return queue;
    }

    /// Applies chance and the budget. Returns the entries whose content the next pass would read.
    std::vector<EntryRef> admit(std::vector<Candidate> queue)
    {
        std::vector<EntryRef> feeders;
        qint64 freshSize = 0;
        for (auto &[ref, item] : queue) {
            const Entry &entry = m_setup.entry(ref);
            if (m_overflowed && !entry.ignoreBudget.value()) {
                item.verdict = Verdict::BudgetClosed;
            } else if (!winsChance(entry)) {
                item.verdict = Verdict::FailedChance;
                item.amount = entry.probability.value();
                m_finder.settle(ref);
            } else {
                charge(ref, item, freshSize);
            }
            if (item.verdict != Verdict::FailedChance && !entry.preventRecursion.value())
                feeders.push_back(ref);
            m_log.record(std::move(item));
        }
        return feeders;
    }

    bool winsChance(const Entry &entry)
    {
        if (!entry.useProbability.value() || entry.probability == Entry::certain
            || m_timers.isSticky(entry.id))
            return true;
        return draw() * Entry::certain <= entry.probability.value() && !entry.probability.isMissing();
    }

    /// In bytes for the estimate, which rounds only sums, and in tokens for an exact count.
    qint64 sizeOfLine(const QString &text) const
    {
        return m_setup.counter.tokenizer ? m_setup.counter.count(text + u'\n') : unicode::utf8Size(text) + 1;
    }

    qint64 tokensIn(qint64 size) const { return m_setup.counter.tokenizer ? size : sillyTavernTokens(size); }

    void charge(EntryRef ref, TraceItem &item, qint64 &freshSize)
    {
        const Entry &entry = m_setup.entry(ref);
        QString &text = m_expanded[ref] = m_setup.macros.expand(content(ref));
        if (entry.regexGroups.value())
            text = withGroups(text, m_finder.groupsOf(ref, m_pass), item);
        const qint64 carried = tokensIn(m_recursionSize);
        const qint64 spent = tokensIn(freshSize);
        freshSize += sizeOfLine(text);
        // The budget counts a pass's contents as one text, each with a line break after it.
        const qint64 cost = tokensIn(freshSize) - spent;
        item.tokens = m_setup.counter.count(text);

        if (m_setup.budget && !entry.ignoreBudget.value() && carried + spent + cost >= *m_setup.budget) {
            m_overflowed = true;
            item.verdict = Verdict::OverBudget;
            item.shortfall = carried + spent + cost + 1 - *m_setup.budget;
            item.tokensLeft =
                std::max<qint64>(0, std::min(*m_setup.budget - carried - spent, item.tokens) - 1);
            return;
        }
        m_result.tokensUsed += cost;
        item.placedNowhere = Placement::of(entry).under(Profile::SillyTavern).position == Position::Nowhere;
        m_activated.push_back(ref);
        m_finder.settle(ref);
        if (!entry.group.value().isEmpty())
            m_groupWinners.insert(entry.group.value(), ref);
    }

    QString content(EntryRef ref) const
    {
        if (const auto expanded = m_expanded.find(ref); expanded != m_expanded.end())
            return expanded->second;
        return m_finder.contentOf(ref);
    }

    /// Sets up the next pass, if one is due.
    bool advance(bool hasFeeders)
    {
        const SillyTavernSettings &settings = m_setup.settings;
        if (++m_pass.number == settings.maxRecursionSteps)
            return false;

        const bool wasDeepening = std::exchange(m_pass.kind, Pass::Kind::Recursion) == Pass::Kind::Deepening;
        if (settings.recursive && !m_overflowed && (hasFeeders || (wasDeepening && m_recursionSize > 0)))
            return true;
        if (!m_overflowed && std::ssize(m_activated) < settings.minActivations && m_pass.depth <= m_now
            && (settings.minActivationsMaxDepth <= 0 || m_pass.depth <= settings.minActivationsMaxDepth)) {
            m_pass.kind = Pass::Kind::Deepening;
            ++m_pass.depth;
            return true;
        }
        const auto nextLevel = m_setup.levels.upper_bound(m_pass.openLevel);
        if (nextLevel == m_setup.levels.end())
            return false;
        m_pass.openLevel = *nextLevel;
        return true;
    }

    void feed(const std::vector<EntryRef> &feeders)
    {
        TextPart::Builder contents;
        for (const EntryRef ref : feeders)
            contents.add(content(ref), {.kind = TextSource::Kind::Entry, .entry = m_setup.label(ref)});
        TextPart text = std::move(contents).take();
        if (text.text().raw().isEmpty())
            return;
        m_recursionSize += sizeOfLine(text.text().raw());
        m_finder.addRecursionText(std::move(text));
    }

    void assemble()
    {
        std::vector<EntryRef> sorted = m_activated;
        std::ranges::stable_sort(sorted, std::greater(),
                                 [this](EntryRef ref) { return m_setup.entry(ref).effectiveOrder(); });
        for (const EntryRef ref : sorted) {
            const Entry &entry = m_setup.entry(ref);
            const Placement placement = Placement::of(entry).under(Profile::SillyTavern);
            if (const QString text = content(ref); !text.isEmpty() && placement.position != Position::Nowhere)
                m_result.addToPrompt(placement, {entry.id, text});
        }
        for (PromptSection &section : m_result.prompt) {
            if (!section.placement.runsBackwards())
                std::reverse(section.pieces.begin(), section.pieces.end());
        }
    }

    const SillyTavernSetup &m_setup;
    const Turn &m_turn;
    const Dice &m_dice;
    int m_now;
    TurnTimers m_timers;
    TraceLog m_log;
    CandidateFinder m_finder;
    Pass m_pass;
    std::vector<EntryRef> m_activated;
    std::map<EntryRef, QString> m_expanded;
    QHash<QString, EntryRef> m_groupWinners; ///< By the whole `group` field, as SillyTavern compares it.
    qint64 m_recursionSize = 0;
    bool m_overflowed = false;
    ScanResult m_result;
};

} // namespace

ScanResult scanSillyTavernTurn(const SillyTavernSetup &setup, const Turn &turn, TimerState &timers,
                               const Dice &dice)
{
    return TurnScan(setup, turn, timers, dice).run();
}

} // namespace lorewright
