#include "lore/tokens/BytePairs.h"

#include "core/Json.h"
#include "core/Literals.h"
#include "lore/tokens/PreTokenizer.h"

#include <queue>

namespace lorewright {

namespace {

/// The file writes each byte as a printable character.
std::array<QChar, 256> charactersOfBytes()
{
    std::array<QChar, 256> characters;
    char16_t next = 0x100;
    for (char16_t byte = 0; byte < 256; ++byte) {
        const bool isPrintable = (byte >= 33 && byte <= 126) || (byte >= 161 && byte != 173);
        characters[byte] = isPrintable ? byte : next++;
    }
    return characters;
}

QHash<QByteArray, int> byTheirBytes(const QHash<QString, int> &vocabulary)
{
    QHash<QChar, char> bytes;
    for (const QChar c : charactersOfBytes())
        bytes.insert(c, char(bytes.size()));
    QHash<QByteArray, int> words;
    for (const auto &[token, id] : vocabulary.asKeyValueRange()) {
        QByteArray word;
        for (const QChar c : token) {
            if (bytes.contains(c))
                word += bytes.value(c);
        }
        if (word.size() == token.size())
            words.insert(word, id);
    }
    return words;
}

Result<> checkKind(const Json &model)
{
    if (const QString type = json::textIn(model, "type"); !type.isEmpty() && type != u"BPE")
        return failure(PreTokenizer::unsupported(type));
    for (const char *option :
         {"byte_fallback", "continuing_subword_prefix", "end_of_word_suffix", "dropout"}) {
        const Json &value = json::member(model, option);
        if (!value.is_null() && value != false && value != "" && value != 0)
            return failure(PreTokenizer::unsupported(QString::fromLatin1(option)));
    }
    if (!json::member(model, "vocab").is_object() || !json::member(model, "merges").is_array())
        return failure(ErrorKind::Input, BytePairs::tr("The tokenizer has no vocabulary with merges."));
    return {};
}

} // namespace

Result<BytePairs> BytePairs::read(const Json &model)
{
    LW_CHECK(checkKind(model));
    QHash<QString, int> vocabulary;
    for (const auto &token : json::member(model, "vocab").items())
        vocabulary.insert(QString::fromStdString(token.key()), json::toInt(token.value()).value_or(none));

    BytePairs pairs;
    std::ranges::transform(charactersOfBytes(), pairs.m_bytes.begin(),
                           [&](QChar c) { return vocabulary.value(c, none); });
    if (!json::member(model, "unk_token").is_null() && std::ranges::count(pairs.m_bytes, none) > 0)
        return failure(PreTokenizer::unsupported(u"unk_token"_s));
    if (json::member(model, "ignore_merges") == true)
        pairs.m_wholeWords = byTheirBytes(vocabulary);

    int rank = 0;
    for (const Json &merge : json::member(model, "merges")) {
        const QStringList sides =
            json::toTextList(merge).value_or(json::toText(merge).value_or(QString()).split(u' '));
        const std::array ids = {vocabulary.value(sides.value(0), none),
                                vocabulary.value(sides.value(1), none),
                                vocabulary.value(sides.join(QString()), none)};
        if (sides.size() != 2 || std::ranges::min(ids) < 0)
            return failure(ErrorKind::Input,
                           tr("Merge %L1 of the tokenizer is not in its vocabulary.").arg(rank + 1));
        pairs.m_merges.insert({ids[0], ids[1]}, {rank++, ids[2]});
    }
    return pairs;
}

void BytePairs::encode(const QByteArray &word, std::vector<int> &ids) const
{
    if (const int whole = m_wholeWords.value(word, none); whole != none) {
        ids.push_back(whole);
        return;
    }
    struct Symbol {
        int id;
        int previous;
        int next;
    };
    QList<Symbol> symbols;
    for (const char byte : word) {
        // The reference also leaves out a byte that the vocabulary lacks.
        if (const int id = m_bytes[uchar(byte)], at = int(symbols.size()); id != none)
            symbols.append({id, at - 1, at + 1});
    }
    const auto mergeAt = [&](int left) {
        const bool isPair = left >= 0 && symbols[left].next < symbols.size();
        return isPair ? m_merges.value({symbols[left].id, symbols[symbols[left].next].id}, {none, none})
                      : Merge{none, none};
    };
    using RankAndPlace = std::pair<int, int>;
    std::priority_queue<RankAndPlace, std::vector<RankAndPlace>, std::greater<>> waiting;
    const auto offer = [&](int left) {
        if (const Merge merge = mergeAt(left); merge.rank != none)
            waiting.emplace(merge.rank, left);
    };
    for (int left = 0; left < symbols.size(); ++left)
        offer(left);
    while (!waiting.empty()) {
        const auto [rank, left] = waiting.top();
        waiting.pop();
        const Merge merge = mergeAt(left);
        if (merge.rank != rank) // One of its sides has been merged since.
            continue;
        Symbol &right = symbols[symbols[left].next];
        right.id = none;
        symbols[left] = {merge.id, symbols[left].previous, right.next};
        if (right.next < symbols.size())
            symbols[right.next].previous = left;
        offer(symbols[left].previous);
        offer(left);
    }
    for (const Symbol &symbol : std::as_const(symbols)) {
        if (symbol.id != none)
            ids.push_back(symbol.id);
    }
}

} // namespace lorewright
