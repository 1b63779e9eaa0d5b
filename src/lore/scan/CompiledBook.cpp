#include "lore/scan/CompiledBook.h"

#include "core/Unicode.h"
#include "lore/scan/Macros.h"

#include <limits>
#include <numeric>

namespace lorewright {

namespace {

KeySpec specOf(const QString &key, const Entry &entry, Profile profile)
{
    // An empty key goes with the macros, which can expand to one. It matches nothing; a blank key, anything.
    if (profile == Profile::SillyTavern && (key.isEmpty() || Macros::mayChange(key)))
        return {key, KeySpec::Variant::Unexpanded};
    const QStringView trimmed = unicode::trimmed(key);
    const bool sensitive =
        profile == Profile::Classic && entry.caseSensitive.value() && trimmed.startsWith(u'/');
    return {trimmed.size() == key.size() ? key : trimmed.toString(),
            sensitive ? KeySpec::Variant::CaseSensitiveRegex : KeySpec::Variant::Usual};
}

} // namespace

CompiledBook::CompiledBook(Book book, Profile profile, const CompiledBook *previous)
    : m_book(std::move(book))
    , m_profile(profile)
{
    const std::vector<int> numbers = indexKeys(collectKeys(), previous);
    for (int &key : m_keysOfRows.items)
        key = numbers[size_t(key)];
    invertKeyLists();
    surveyEntries();
}

/// Lists the distinct keys, and fills m_keysOfRows with indexes into that list.
QList<KeySpec> CompiledBook::collectKeys()
{
    QList<KeySpec> specs;
    QHash<KeySpec, int> known;
    known.reserve(m_book.entries.size());
    for (const Entry &entry : std::as_const(m_book.entries)) {
        for (const QStringList *keys : {&entry.keys.value(), &entry.secondaryKeys.value()}) {
            for (const QString &key : *keys) {
                const KeySpec spec = specOf(key, entry, m_profile);
                if (m_profile == Profile::Classic && spec.text.isEmpty())
                    continue;
                int &index = known[spec];
                if (known.size() > specs.size()) {
                    index = int(specs.size());
                    specs.append(spec);
                }
                m_keysOfRows.items.push_back(index);
            }
            m_keysOfRows.starts.push_back(int(m_keysOfRows.items.size()));
        }
    }
    return specs;
}

/// Builds m_keys and m_macroKeys, and returns the number that each of `specs` has there.
std::vector<int> CompiledBook::indexKeys(const QList<KeySpec> &specs, const CompiledBook *previous)
{
    if (previous && previous->m_profile == m_profile)
        m_keys = previous->m_keys;

    // Each key is looked up only once, since this runs for every letter that is typed into a big book.
    constexpr int unknown = std::numeric_limits<int>::max();
    std::vector<int> numbers;
    numbers.reserve(size_t(specs.size()));
    for (const KeySpec &spec : specs)
        numbers.push_back(m_keys.numberOf(spec).value_or(unknown));

    const auto isIndexed = [&](int spec) { return specs[spec].variant != KeySpec::Variant::Unexpanded; };
    const auto lacking = [&] {
        std::vector<int> found;
        for (int spec = 0; spec < specs.size(); ++spec) {
            if (isIndexed(spec) && numbers[size_t(spec)] >= m_keys.size())
                found.push_back(spec);
        }
        return found;
    };
    if (!lacking().empty()) {
        // New keys go in a small second layer, until that has grown enough to be worth a fresh start.
        constexpr int baseToRecentRatio = 8;
        m_keys = m_keys.base();
        if (std::ssize(lacking()) > m_keys.size() / baseToRecentRatio)
            m_keys = {};
        QList<KeySpec> layer;
        for (const int spec : lacking()) {
            numbers[size_t(spec)] = m_keys.size() + int(layer.size());
            layer.append(specs[spec]);
        }
        m_keys.addLayer(layer, m_profile);
    }

    for (int spec = 0; spec < specs.size(); ++spec) {
        if (!isIndexed(spec)) {
            numbers[size_t(spec)] = m_keys.size() + int(m_macroKeys.size());
            m_macroKeys.append(specs[spec].text);
        }
    }
    return numbers;
}

void CompiledBook::invertKeyLists()
{
    const auto lists = int(2 * m_book.entries.size());
    std::vector<int> &starts = m_rowsOfKeys.starts;
    starts.assign(size_t(2 * (m_keys.size() + m_macroKeys.size()) + 1), 0);
    for (int list = 0; list < lists; ++list) {
        for (const int key : m_keysOfRows.list(list))
            ++starts[2 * key + list % 2];
    }
    // Each start is first the end of its list, and moves down as the list fills from the back.
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    m_rowsOfKeys.items.resize(size_t(starts.back()));
    for (int list = lists - 1; list >= 0; --list) {
        for (const int key : m_keysOfRows.list(list))
            m_rowsOfKeys.items[--starts[2 * key + list % 2]] = list / 2;
    }
}

void CompiledBook::surveyEntries()
{
    m_rows.reserve(m_book.entries.size());
    for (int row = 0; row < m_book.entries.size(); ++row) {
        const Entry &item = entry(row);
        m_rows.insert(item.id, row);
        m_decorators.push_back(Decorators::of(item.content.value()));
        if (item.constant.value() || m_decorators.back().activate)
            m_rowsThatNeedNoKey.push_back(row);
        if (item.usesMeaning())
            m_rowsWithMeaning.push_back(row);
        if (const int level = item.delayUntilRecursion.value().level;
            level != 0 && std::ranges::find(m_recursionLevels, level) == m_recursionLevels.end())
            m_recursionLevels.push_back(level);
        m_deepestEntryScan = std::max(m_deepestEntryScan, item.scanDepth.value());
        m_hasTimers |= item.sticky.value() != 0 || item.cooldown.value() != 0;
    }
}

KeyIndex CompiledBook::keysFor(const Macros &macros) const
{
    std::vector<Key> keys;
    for (const QString &written : m_macroKeys) {
        const QString text = macros.expand(written);
        keys.push_back(text.isEmpty() ? Key::never()
                                      : Key({unicode::trimmed(text).toString()}, Profile::SillyTavern));
    }
    KeyIndex index = m_keys;
    index.addLayer(std::move(keys));
    return index;
}

std::optional<int> CompiledBook::rowOf(EntryId id) const
{
    const auto found = m_rows.constFind(id);
    return found == m_rows.cend() ? std::nullopt : std::optional(*found);
}

EntryLabel CompiledBook::label(int row) const
{
    const Entry &item = entry(row);
    return {item.id, m_book.info.id, item.uid, item.displayName(), m_book.info.name};
}

Key previewKey(const QString &key, Profile profile)
{
    const QString text = profile == Profile::SillyTavern ? Macros({}).expand(key) : key;
    return {{unicode::trimmed(text).toString()}, profile};
}

} // namespace lorewright
