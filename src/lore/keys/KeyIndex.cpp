#include "lore/keys/KeyIndex.h"

namespace lorewright {

void KeyIndex::addLayer(std::vector<Key> keys)
{
    append(std::move(keys), {});
}

void KeyIndex::addLayer(const QList<KeySpec> &specs, Profile profile)
{
    std::vector<Key> keys;
    QHash<KeySpec, int> numbers;
    keys.reserve(size_t(specs.size()));
    numbers.reserve(specs.size());
    for (const KeySpec &spec : specs) {
        numbers.insert(spec, size() + int(keys.size()));
        keys.emplace_back(spec, profile);
    }
    append(std::move(keys), std::move(numbers));
}

void KeyIndex::append(std::vector<Key> keys, QHash<KeySpec, int> numbers)
{
    if (keys.empty())
        return;
    Layer layer = {size(), std::move(keys), std::move(numbers), AhoCorasick()};
    QStringList words;
    int number = layer.firstNumber;
    for (const Key &key : layer.keys) {
        if (const auto required = key.requiredText()) {
            words += *required;
            layer.keyOfWord.resize(size_t(words.size()), number);
        } else {
            layer.unfiltered.push_back(number);
        }
        if (!key.fault().isEmpty())
            layer.faulty.push_back(number);
        ++number;
    }
    layer.automaton = AhoCorasick(words);
    m_layers.push_back(std::make_shared<const Layer>(std::move(layer)));
}

KeyIndex KeyIndex::base() const
{
    KeyIndex index;
    if (!m_layers.empty())
        index.m_layers = {m_layers.front()};
    return index;
}

int KeyIndex::size() const
{
    return m_layers.empty() ? 0 : m_layers.back()->firstNumber + int(m_layers.back()->keys.size());
}

const KeyIndex::Layer &KeyIndex::layerOf(int number) const
{
    auto layer = m_layers.rbegin();
    while ((*layer)->firstNumber > number)
        ++layer;
    return **layer;
}

const Key &KeyIndex::key(int number) const
{
    const Layer &layer = layerOf(number);
    return layer.keys[size_t(number - layer.firstNumber)];
}

std::optional<int> KeyIndex::numberOf(const KeySpec &spec) const
{
    for (const auto &layer : m_layers) {
        if (const auto found = layer->numbers.constFind(spec); found != layer->numbers.cend())
            return *found;
    }
    return std::nullopt;
}

std::vector<KeyHit> KeyIndex::hitsIn(const SearchText &text) const
{
    std::vector<KeyHit> hits;
    const qsizetype growth = text.indexed().size() - text.raw().size();
    for (const auto &layer : m_layers) {
        for (const auto &[word, start] : layer->automaton.firstOccurrences(text.indexed()))
            hits.push_back({layer->keyOfWord[size_t(word)], std::max<qsizetype>(0, start - growth)});
    }
    return hits;
}

std::vector<int> KeyIndex::gather(std::vector<int> Layer::*list) const
{
    std::vector<int> numbers;
    for (const auto &layer : m_layers)
        std::ranges::copy((*layer).*list, std::back_inserter(numbers));
    return numbers;
}

std::vector<int> KeyIndex::unfiltered() const
{
    return gather(&Layer::unfiltered);
}

bool KeyIndex::isUnfiltered(int number) const
{
    return std::ranges::binary_search(layerOf(number).unfiltered, number);
}

std::vector<int> KeyIndex::faulty() const
{
    return gather(&Layer::faulty);
}

QList<const Key *> KeyIndex::keys(std::span<const int> numbers) const
{
    QList<const Key *> found;
    for (const int number : numbers)
        found.append(&key(number));
    return found;
}

} // namespace lorewright
