#include "lore/keys/AhoCorasick.h"

#include <algorithm>
#include <numeric>

namespace lorewright {

AhoCorasick::AhoCorasick(const QStringList &words)
    : m_nextEqualWord(size_t(words.size()), -1)
{
    buildTrie(words);
    for (size_t label = 0; label < m_asciiFromRoot.size(); ++label)
        m_asciiFromRoot[label] = child(0, char16_t(label));
    linkSuffixes();
}

void AhoCorasick::buildTrie(const QStringList &words)
{
    std::vector<int> sorted(size_t(words.size()));
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::sort(sorted, [&](int a, int b) { return words[a] < words[b]; });

    // A node stands for the run of sorted words that share its prefix.
    struct Run {
        size_t first;
        size_t end;
        int depth;
    };
    std::vector<Run> runs = {{0, sorted.size(), 0}};
    m_labels = {0};
    for (size_t node = 0; node < runs.size(); ++node) {
        auto [at, end, depth] = runs[node];
        Ending ending = {.length = depth};
        for (; at < end && words[sorted[at]].size() == depth; ++at)
            m_nextEqualWord[sorted[at]] = std::exchange(ending.firstWord, sorted[at]);

        const auto firstChild = int(runs.size());
        while (at < end) {
            const size_t first = at;
            const QChar label = words[sorted[at]][depth];
            while (at < end && words[sorted[at]][depth] == label)
                ++at;
            runs.push_back({first, at, depth + 1});
            m_labels.push_back(label.unicode());
        }
        m_nodes.push_back({firstChild, int(runs.size()) - firstChild});
        m_endings.push_back(ending);
    }
    m_nodes.shrink_to_fit();
    m_labels.shrink_to_fit();
    m_endings.shrink_to_fit();
}

void AhoCorasick::linkSuffixes()
{
    for (int parent = 0; parent < std::ssize(m_nodes); ++parent) {
        const Node from = m_nodes[parent];
        for (int node = from.firstChild; node < from.firstChild + from.childCount; ++node) {
            const int fallback = parent == 0 ? 0 : step(from.fallback, m_labels[node]);
            m_nodes[node].fallback = fallback;
            m_nodes[node].report = m_endings[node].firstWord >= 0 ? node : m_nodes[fallback].report;
        }
    }
}

int AhoCorasick::child(int node, char16_t label) const
{
    constexpr int worthBisecting = 32;
    const auto first = m_labels.begin() + m_nodes[node].firstChild;
    const auto end = first + m_nodes[node].childCount;
    const auto found =
        end - first > worthBisecting ? std::lower_bound(first, end, label) : std::find(first, end, label);
    return found != end && *found == label ? int(found - m_labels.begin()) : 0;
}

int AhoCorasick::step(int node, char16_t label) const
{
    for (; node != 0; node = m_nodes[node].fallback) {
        if (const int next = child(node, label))
            return next;
    }
    return label < m_asciiFromRoot.size() ? m_asciiFromRoot[label] : child(0, label);
}

std::vector<AhoCorasick::Occurrence> AhoCorasick::firstOccurrences(QStringView text) const
{
    std::vector<Occurrence> found;
    if (m_nextEqualWord.empty())
        return found;
    std::vector<bool> seen(m_nextEqualWord.size());
    int node = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        node = step(node, text[at].unicode());
        for (int suffix = m_nodes[node].report; suffix != 0;
             suffix = m_nodes[m_nodes[suffix].fallback].report) {
            const Ending &ending = m_endings[suffix];
            if (seen[ending.firstWord])
                break; // Its own suffixes were reported with it.
            seen[ending.firstWord] = true;
            for (int word = ending.firstWord; word >= 0; word = m_nextEqualWord[word])
                found.push_back({word, at + 1 - ending.length});
        }
    }
    return found;
}

} // namespace lorewright
