#pragma once

#include "lore/keys/AhoCorasick.h"
#include "lore/keys/Key.h"

#include <QHash>

#include <span>

namespace lorewright {

/// A key that may occur in a text. Only Key::find() can tell whether it does.
struct KeyHit {
    int key = 0;
    qsizetype notBefore = 0; ///< No match of a plain key starts before this offset.
};

/// Numbered keys, and automata that rule out nearly all of them in one pass over a text.
/// It grows in layers, which copies share, so that a new key does not recompile the others.
class KeyIndex
{
public:
    /// Adds keys as one layer, numbered from size() on.
    void addLayer(std::vector<Key> keys);
    /// The same for keys that numberOf() will find.
    void addLayer(const QList<KeySpec> &specs, Profile profile);
    /// This index with only its first layer.
    KeyIndex base() const;

    int size() const;
    QList<const Key *> keys(std::span<const int> numbers) const;
    const Key &key(int number) const;
    std::optional<int> numberOf(const KeySpec &spec) const;

    std::vector<KeyHit> hitsIn(const SearchText &text) const;
    /// The keys that hitsIn() says nothing of, and that must therefore be tried on every text.
    std::vector<int> unfiltered() const;
    bool isUnfiltered(int number) const;
    /// The keys that have a Key::fault().
    std::vector<int> faulty() const;

private:
    struct Layer {
        int firstNumber = 0;
        std::vector<Key> keys;
        QHash<KeySpec, int> numbers;
        AhoCorasick automaton;
        std::vector<int> keyOfWord;
        std::vector<int> unfiltered;
        std::vector<int> faulty;
    };

    const Layer &layerOf(int number) const;
    std::vector<int> gather(std::vector<int> Layer::*list) const;
    void append(std::vector<Key> keys, QHash<KeySpec, int> numbers);

    std::vector<std::shared_ptr<const Layer>> m_layers;
};

} // namespace lorewright
