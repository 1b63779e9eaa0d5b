#include "analysis/LinkGraph.h"

#include <QSet>

#include <map>

namespace lorewright {

LinkGraph::LinkGraph(BoundBook book)
    : m_book(std::move(book))
    , m_triggersOfKeys(size_t(m_book.keys().size()))
    , m_mentions(size_t(m_book.size()))
{
    for (int row = 0; row < m_book.size(); ++row) {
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
    const Entry &entry = m_book.entry(target);
    const SecondaryLogic logic = m_book.isClassic() ? SecondaryLogic::AndAny : entry.secondaryLogic.value();
    return {source, target, m_book.keys().key(trigger.key).text(),
            entry.selective.value() && !entry.secondaryKeys.value().isEmpty()
                && (logic == SecondaryLogic::AndAny || logic == SecondaryLogic::AndAll)};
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

LinkGraph::Chain LinkGraph::chainFrom(int row) const
{
    const int deepest = mostSteps().value_or(m_book.size());
    Chain chain = {.tokens = tokensOf(row)};
    std::vector<bool> reached(size_t(m_book.size()));
    std::vector<bool> fired(m_triggers.size());
    reached[size_t(row)] = true;
    const auto follow = [&](int source, int depth) {
        for (const int number : m_mentions[size_t(source)]) {
            if (depth > deepest || fired[size_t(number)])
                continue;
            fired[size_t(number)] = true;
            for (const int target : m_triggers[size_t(number)].rows) {
                Link step = link(source, target, m_triggers[size_t(number)]);
                if (reached[size_t(target)] || step.needsSecondaryKey)
                    continue;
                reached[size_t(target)] = true;
                chain.tokens += tokensOf(target);
                chain.steps.append({std::move(step), depth});
            }
        }
    };
    follow(row, 1);
    for (qsizetype next = 0; next < chain.steps.size(); ++next)
        follow(chain.steps[next].link.to, chain.steps[next].depth + 1);
    return chain;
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
