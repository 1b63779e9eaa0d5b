#pragma once

#include <QStringList>

#include <array>
#include <vector>

namespace lorewright {

/// Finds which of many words occur in a text, in one pass whose cost does not depend on their number.
class AhoCorasick
{
public:
    struct Occurrence {
        int word = 0; ///< Its index in the list that the automaton was built from.
        qsizetype start = 0;
    };

    /// The words must not be empty. They may repeat.
    explicit AhoCorasick(const QStringList &words = {});

    /// The first occurrence of each word that occurs.
    std::vector<Occurrence> firstOccurrences(QStringView text) const;

private:
    // Nodes are in breadth-first order, so the children of one node are contiguous, sorted by label.
    struct Node {
        int firstChild = 0;
        int childCount = 0;
        int fallback = 0; ///< The longest proper suffix that is a node.
        int report = 0;   ///< The longest suffix, itself included, at which a word ends; 0 for none.
    };
    struct Ending {
        int firstWord = -1;
        int length = 0;
    };

    void buildTrie(const QStringList &words);
    void linkSuffixes();
    int child(int node, char16_t label) const;
    int step(int node, char16_t label) const;

    std::vector<Node> m_nodes;
    std::vector<char16_t> m_labels;   ///< By node, apart from it so that a search reads few cache lines.
    std::vector<Ending> m_endings;    ///< By node.
    std::vector<int> m_nextEqualWord; ///< By word; -1 for none.
    std::array<int, 128> m_asciiFromRoot{};
};

} // namespace lorewright
