#include "analysis/LinkGraph.h"

#include <QSet>

#include <map>
#include <numeric>

namespace lorewright {

LinkGraph::LinkGraph(BoundBook book)
    : m_book(std::move(book))
    , m_triggersOfKeys(size_t(m_book.keys().size()))
    , m_mentions(size_t(m_book.size()))
{
    for (int row = 0; row < m_book.size(); ++row) {
        m_needsSecondaryKey.push_back(m_book.needsSecondaryKey(row));
        const MatchOptions options = m_book.optionsOf(row);
        for (const int key :
             canBePulledIn(row) ? m_book.compiled().primaryKeys(row) : std::span<const int>()) {
            std::vector<int> &known = m_triggersOfKeys[size_t(key)];
            auto same = std::ranges::find_if(known, [&](int trigger) {
                const MatchOptions &other = m_triggers[size_t(trigger)].options;
                return other.caseSensitive == options.caseSensitive && other.wholeWords == options.wholeWords;
            });
            if (same == known.end()) {
                same = known.insert(same, int(m_triggers.size()));
                m_triggers.push_back({key, options});
            }
            m_triggers[size_t(*same)].rows.push_back(row);
        }
    }
}

Result<LinkGraph> LinkGraph::of(BoundBook book, const Progress &progress)
{
    LinkGraph graph(std::move(book));
    const BoundBook &bound = graph.m_book;
    for (int row = 0; row < bound.size(); ++row) {
        LW_CHECK(progress.advance(row, bound.size()));
        const SearchText content(bound.contentOf(row));
        graph.m_tokens.push_back(estimateTokens(bound.settings().profile, TextSize::of(content.raw())));
        if (bound.compiled().isOff(row) || content.raw().isEmpty()
            || (!bound.isClassic() && bound.entry(row).preventRecursion.value()))
            continue;
        for (const int key : bound.keysToTry(content)) {
            for (const int number : graph.m_triggersOfKeys[size_t(key)]) {
                Trigger &trigger = graph.m_triggers[size_t(number)];
                const bool isOwn = trigger.rows.front() == row && trigger.rows.back() == row;
                if (!isOwn && bound.keys().key(key).find(content, trigger.options).found) {
                    trigger.mentionedBy.push_back(row);
                    graph.m_mentions[size_t(row)].push_back(number);
                }
            }
        }
    }
    return graph;
}

bool LinkGraph::canBePulledIn(int row) const
{
    if (m_book.compiled().isOff(row) || !m_book.needsKey(row))
        return false;
    return m_book.isClassic()
           || (!m_book.entry(row).excludeRecursion.value() && m_book.messagesRead(row) > 0
               && !m_book.compiled().decorators(row).dontActivate);
}

LinkGraph::Link LinkGraph::link(int source, int target, const Trigger &trigger) const
{
    return {source, target, m_book.keys().key(trigger.key).text(), m_needsSecondaryKey[size_t(target)]};
}

QList<LinkGraph::Link> LinkGraph::from(int row) const
{
    QList<Link> links;
    QSet<int> seen = {row};
    for (const int number : m_mentions[size_t(row)]) {
        for (const int target : m_triggers[size_t(number)].rows) {
            if (!seen.contains(target))
                links.append(link(row, target, m_triggers[size_t(number)]));
            seen.insert(target);
        }
    }
    return links;
}

QList<LinkGraph::Link> LinkGraph::to(int row) const
{
    QList<Link> links;
    QSet<int> seen = {row};
    for (const int key : m_book.compiled().primaryKeys(row)) {
        for (const int number : m_triggersOfKeys[size_t(key)]) {
            const Trigger &trigger = m_triggers[size_t(number)];
            for (const int source :
                 std::ranges::binary_search(trigger.rows, row) ? trigger.mentionedBy : std::vector<int>()) {
                if (!seen.contains(source))
                    links.append(link(source, row, trigger));
                seen.insert(source);
            }
        }
    }
    return links;
}

std::optional<int> LinkGraph::mostSteps() const
{
    if (!m_book.limits().recursive)
        return 0;
    if (m_book.isClassic())
        return ScanLimits::classicRecursionPasses;
    const int passes = m_book.settings().sillyTavern.maxRecursionSteps;
    return passes > 0 ? std::optional(passes - 1) : std::nullopt;
}

std::vector<LinkGraph::Hop> LinkGraph::walk(int row, std::vector<bool> reached) const
{
    const int deepest = mostSteps().value_or(m_book.size());
    std::vector<bool> fired(m_triggers.size());
    reached[size_t(row)] = true;
    std::vector<Hop> hops;
    Hop last = {.to = row};
    for (size_t next = 0; last.depth < deepest; last = hops[next++]) {
        for (const int number : m_mentions[size_t(last.to)]) {
            if (fired[size_t(number)])
                continue;
            fired[size_t(number)] = true;
            for (const int target : m_triggers[size_t(number)].rows) {
                if (reached[size_t(target)] || m_needsSecondaryKey[size_t(target)])
                    continue;
                reached[size_t(target)] = true;
                hops.push_back({last.to, target, number, last.depth + 1});
            }
        }
        if (next == hops.size())
            break;
    }
    return hops;
}

LinkGraph::Chain LinkGraph::chainFrom(int row) const
{
    Chain chain = {.tokens = tokensOf(row)};
    for (const Hop &hop : walk(row, std::vector<bool>(size_t(m_book.size())))) {
        chain.steps.append({link(hop.from, hop.to, m_triggers[size_t(hop.trigger)]), hop.depth});
        chain.tokens += tokensOf(hop.to);
    }
    return chain;
}

std::vector<int> LinkGraph::hubs(size_t reach, size_t most) const
{
    std::vector<int> rows(size_t(m_book.size()));
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, std::greater(), [this](int row) { return keysIn(row); });

    // The widest reach so far that was too small. No link leads out of it, so a later walk can count it as
    // reached and stay outside. Without that, a well-connected book is walked whole for every entry.
    const std::vector<bool> none(rows.size());
    std::vector<bool> known = none;
    size_t knownSize = 0;
    // With a limit on the steps that does not hold, so the search ends after the best-linked entries.
    qint64 hopsLeft = mostSteps() ? 5'000'000 : std::numeric_limits<qint64>::max();
    std::vector<int> found;
    for (const int row : rows) {
        if (found.size() == most || keysIn(row) == 0 || hopsLeft < 0)
            break;
        if (known[size_t(row)] || (knownSize > reach / 4 && knownSize + walk(row, known).size() <= reach))
            continue;
        const std::vector<Hop> hops = walk(row, none);
        hopsLeft -= std::ssize(hops);
        if (hops.size() > reach) {
            found.push_back(row);
        } else if (!mostSteps() && hops.size() >= knownSize) {
            known = none;
            known[size_t(row)] = true;
            for (const Hop &hop : hops)
                known[size_t(hop.to)] = true;
            knownSize = hops.size() + 1;
        }
    }
    return found;
}

QList<Mention> findMentions(const BoundBook &book, const QString &text, EntryId except)
{
    constexpr qsizetype mostOwners = 8;
    const SearchText searched(text);
    std::map<std::pair<qsizetype, qsizetype>, Mention> found; // By start, and the longest first.
    for (const int number : book.keysToTry(searched)) {
        const std::span<const int> rows = book.compiled().rowsWithPrimaryKey(number);
        for (const int row : rows.first(std::min<size_t>(rows.size(), mostOwners))) {
            if (book.entry(row).id == except || book.compiled().isOff(row))
                continue;
            const auto next = [&](qsizetype from) {
                return book.keys().key(number).find(searched, book.optionsOf(row), from).found;
            };
            for (auto span = next(0); span && span->length > 0; span = next(span->end())) {
                Mention &mention = found[{span->start, -span->length}];
                mention.span = *span;
                if (std::ranges::find(mention.entries, book.entry(row).id, &EntryLabel::id)
                    == mention.entries.end())
                    mention.entries.append(book.compiled().label(row));
            }
        }
    }
    QList<Mention> mentions;
    for (auto &[place, mention] : found) {
        if (mentions.isEmpty() || mentions.last().span.end() <= mention.span.start)
            mentions.append(std::move(mention));
    }
    return mentions;
}

} // namespace lorewright
