#include "lore/scan/SillyTavernScanner.h"

#include "lore/scan/ScanLimits.h"
#include "lore/scan/SillyTavernTurn.h"

namespace lorewright {

namespace {

/// Entries rank by this first, and only then by their order.
int blockOf(BookScope scope, InsertionStrategy strategy)
{
    if (scope == BookScope::Chat || scope == BookScope::Persona)
        return scope == BookScope::Chat ? 0 : 1;
    const BookScope last =
        strategy == InsertionStrategy::GlobalFirst ? BookScope::Character : BookScope::Global;
    return strategy != InsertionStrategy::Evenly && scope == last ? 3 : 2;
}

class SillyTavernScanner final : public Scanner
{
public:
    SillyTavernScanner(QList<AttachedBook> books, const SillyTavernSettings &settings,
                       const Participants &participants, std::shared_ptr<const Tokenizer> tokenizer)
        : m_setup{settings, Macros(participants)}
    {
        m_setup.counter.tokenizer = std::move(tokenizer);

        // A book in several scopes counts in the first of them, as BookScope lists them.
        std::ranges::stable_sort(books, {},
                                 [](const AttachedBook &attached) { return attached.attachment.scope; });
        for (const auto &[book, attachment] : std::as_const(books)) {
            if (std::ranges::find(m_setup.books, book, &RankedBook::book) != m_setup.books.end())
                continue;
            m_setup.books.push_back(
                {book, book->keysFor(m_setup.macros), blockOf(attachment.scope, settings.insertionStrategy)});
            m_setup.levels.insert(book->recursionLevels().begin(), book->recursionLevels().end());
        }
        const ScanLimits limits = ScanLimits::of(books, settings);
        m_setup.settings.scanDepth = limits.depth;
        m_setup.settings.recursive = limits.recursive;
        m_setup.budget = limits.budget;
    }

    ScanResult scan(const Turn &turn, TimerState &timers, const Dice &dice) const override
    {
        return scanSillyTavernTurn(m_setup, turn, timers, dice);
    }

private:
    bool usesTimers() const override
    {
        return std::ranges::any_of(m_setup.books,
                                   [](const RankedBook &ranked) { return ranked.book->hasTimers(); });
    }

    SillyTavernSetup m_setup;
};

} // namespace

std::unique_ptr<Scanner> makeSillyTavernScanner(const QList<AttachedBook> &books,
                                                const SillyTavernSettings &settings,
                                                const Participants &participants,
                                                std::shared_ptr<const Tokenizer> tokenizer)
{
    return std::make_unique<SillyTavernScanner>(books, settings, participants, std::move(tokenizer));
}

} // namespace lorewright
