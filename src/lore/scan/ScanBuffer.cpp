#include "lore/scan/ScanBuffer.h"

#include "core/Literals.h"
#include "core/Unicode.h"
#include "lore/EntryFields.h"

namespace lorewright {

namespace {

constexpr int deepestScan = 1000;

struct CardText {
    EntryMember<bool> wantedBy;
    TextSource::Kind kind;
    const QString &(*of)(const Participants &);
};

template<QString Character::*text>
const QString &characterText(const Participants &participants)
{
    return participants.character.*text;
}

const QString &personaText(const Participants &participants)
{
    return participants.persona;
}

constexpr std::array<CardText, 6> cardTextsInOrder = {{
    {&Entry::matchPersonaDescription, TextSource::Kind::Persona, personaText},
    {&Entry::matchCharacterDescription, TextSource::Kind::Description,
     characterText<&Character::description>},
    {&Entry::matchCharacterPersonality, TextSource::Kind::Personality,
     characterText<&Character::personality>},
    {&Entry::matchCharacterDepthPrompt, TextSource::Kind::DepthPrompt,
     characterText<&Character::depthPrompt>},
    {&Entry::matchScenario, TextSource::Kind::Scenario, characterText<&Character::scenario>},
    {&Entry::matchCreatorNotes, TextSource::Kind::CreatorNotes, characterText<&Character::creatorNotes>},
}};

} // namespace

ScanWindow ScanWindow::of(const Entry &entry, int currentDepth, bool recursion)
{
    ScanWindow window = {std::clamp(entry.scanDepth.valueOr(currentDepth), 0, deepestScan), 0, recursion};
    for (size_t bit = 0; bit < cardTextsInOrder.size(); ++bit)
        window.cardTexts |= unsigned((entry.*cardTextsInOrder[bit].wantedBy).value()) << bit;
    return window;
}

ScanBuffer::ScanBuffer(const Turn &turn, bool includeNames, const Macros &macros,
                       std::vector<const KeyIndex *> indexes, HitListener listener)
    : m_turn(turn)
    , m_includeNames(includeNames)
    , m_macros(macros)
    , m_indexes(std::move(indexes))
    , m_listener(std::move(listener))
    , m_hits(m_indexes.size())
{
    for (auto at = int(turn.chat.size()) - 1; at >= 0; --at) {
        if (!turn.chat[at].hidden)
            m_visible.append(at);
    }
    m_scannable = std::min(visibleMessages(), deepestScan);
    while (!includeNames && m_scannable > 0 && turn.chat[m_visible[m_scannable - 1]].text.isEmpty())
        --m_scannable;

    for (int bit = 0; bit < std::ssize(cardTextsInOrder); ++bit) {
        const CardText &card = cardTextsInOrder[size_t(bit)];
        if (const QString &text = card.of(macros.participants()); !text.isEmpty())
            add({TextPart(text, {{.source = {card.kind}}}), Section::Card, bit});
    }
    for (int at = 0; at < turn.extraText.size(); ++at) {
        if (const QString text = macros.expand(turn.extraText[at]); !text.isEmpty())
            add({TextPart(text, {{.source = {TextSource::Kind::ExtraText}}}), Section::Extra, at});
    }
}

TextPart ScanBuffer::messageText(int age) const
{
    const int index = m_visible[age];
    const Message &message = m_turn.chat[index];
    const QString prefix =
        m_includeNames ? message.name.value_or(m_macros.participants().nameOf(message.speaker)) + u": "_s
                       : QString();
    const QString whole = prefix + (index == 0 ? m_macros.expand(message.text) : message.text);
    const QStringView text = unicode::trimmed(whole);
    const qsizetype cut = text.isEmpty() ? 0 : text.data() - whole.data();

    QList<TextPart::Piece> pieces;
    if (prefix.size() > cut)
        pieces.append({0, {TextSource::Kind::SpeakerName, index, age}});
    pieces.append({std::max<qsizetype>(0, prefix.size() - cut),
                   {TextSource::Kind::Message, index, age},
                   message.text,
                   std::max<qsizetype>(0, cut - prefix.size())});
    return {text.toString(), pieces};
}

void ScanBuffer::readChat(int depth)
{
    for (; m_messagesRead < std::min(depth, m_scannable); ++m_messagesRead)
        add({messageText(m_messagesRead), Section::Chat, m_messagesRead});
}

void ScanBuffer::addRecursionText(TextPart text)
{
    add({std::move(text), Section::Recursion, m_recursionTexts++});
}

bool ScanBuffer::comesBefore(const Part *a, const Part *b)
{
    return std::tie(a->section, a->number) < std::tie(b->section, b->number);
}

bool ScanBuffer::isInside(const Part &part, ScanWindow window)
{
    if (window.depth == 0)
        return false;
    switch (part.section) {
    case Section::Chat:
        return part.number < window.depth;
    case Section::Card:
        return ((window.cardTexts >> part.number) & 1U) != 0;
    case Section::Recursion:
        return window.recursion;
    case Section::Extra:
        break;
    }
    return true;
}

void ScanBuffer::add(Part part)
{
    const Part *added = &m_parts.emplace_back(std::move(part));
    m_wholeTexts.clear();
    for (size_t index = 0; index < m_indexes.size(); ++index) {
        for (const KeyHit &hit : m_indexes[index]->hitsIn(added->text.text())) {
            auto &hits = m_hits[index][hit.key];
            if (hits.isEmpty())
                m_listener(int(index), hit.key);
            hits.insert(std::ranges::upper_bound(hits, added, comesBefore, &Hit::part),
                        {added, hit.notBefore});
        }
    }
}

ScanBuffer::WholeText &ScanBuffer::wholeText(ScanWindow window)
{
    const auto [slot, isNew] = m_wholeTexts.try_emplace(window);
    WholeText &whole = slot->second;
    if (!isNew || window.depth == 0)
        return whole;

    std::vector<const Part *> parts;
    for (const Part &part : m_parts) {
        if (isInside(part, window))
            parts.push_back(&part);
    }
    std::ranges::sort(parts, comesBefore);
    QString text(partMarker);
    for (const Part *part : parts) {
        if (part->section != Section::Chat || part->number > 0)
            text.append(u'\n').append(partMarker);
        whole.starts.emplace_back(text.size(), part);
        text += part->text.text().raw();
    }
    whole.text = SearchText(text);
    return whole;
}

ScannedText ScanBuffer::scannedText(ScanWindow window)
{
    const WholeText &whole = wholeText(window);
    QList<Span> passages;
    for (const auto &[start, part] : whole.starts) {
        for (const Span passage : part->text.passages())
            passages.append({start + passage.start, passage.length});
    }
    return {whole.text, passages};
}

ScanBuffer::Occurrences ScanBuffer::find(int index, int key, ScanWindow window, MatchOptions options)
{
    const Key &compiled = m_indexes[size_t(index)]->key(key);
    const auto &hitsOfKeys = m_hits[size_t(index)];
    const auto known = hitsOfKeys.constFind(key);
    const auto hits = known == hitsOfKeys.cend() ? std::span<const Hit>() : std::span<const Hit>(*known);

    if (compiled.needsWholeText()) {
        const auto isSeen = [window](const Hit &hit) { return isInside(*hit.part, window); };
        if (!m_indexes[size_t(index)]->isUnfiltered(key) && std::ranges::none_of(hits, isSeen))
            return {};
        if (!compiled.isRegex())
            return findInWholeText(compiled, window, options);
        if (m_exhausted.contains(&compiled))
            return {.gaveUp = true};
        // So that a book of runaway patterns does not take each one's full time.
        constexpr qsizetype runawaysTolerated = 3;
        options.patience = m_exhausted.size() < runawaysTolerated ? Patience::Full : Patience::Little;
        WholeText &whole = wholeText(window);
        const auto [result, isNew] = whole.regexResults.try_emplace(&compiled);
        if (isNew)
            result->second = search(compiled, whole, options);
        if (result->second.gaveUp)
            m_exhausted.insert(&compiled);
        return result->second;
    }

    Occurrences result;
    for (const auto &[part, notBefore] : hits) {
        const qsizetype most = part->section == Section::Chat ? mostOccurrencesTraced : 1;
        for (qsizetype from = notBefore; isInside(*part, window) && result.matches.size() < most;) {
            const std::optional<Span> span = compiled.find(part->text.text(), options, from).found;
            if (!span)
                break;
            result.matches.append(part->text.describe(compiled, *span));
            from = std::max(span->end(), span->start + 1);
        }
    }
    return result;
}

ScanBuffer::Occurrences ScanBuffer::findInWholeText(const Key &key, ScanWindow window, MatchOptions options)
{
    return search(key, wholeText(window), options);
}

ScanBuffer::Occurrences ScanBuffer::search(const Key &key, const WholeText &whole, MatchOptions options)
{
    Occurrences result;
    for (qsizetype from = 0; result.matches.size() < mostOccurrencesTraced;) {
        const auto [span, gaveUp] = key.find(whole.text, options, from);
        result.gaveUp = gaveUp && result.matches.isEmpty();
        if (!span)
            break;
        if (whole.starts.empty()) {
            result.matches.append({key.text()});
            break;
        }
        auto within = whole.starts.begin();
        while (std::next(within) != whole.starts.end() && std::next(within)->first < span->end())
            ++within;
        const auto [start, part] = *within;
        const bool inChat = part->section == Section::Chat;
        if (inChat || result.matches.isEmpty())
            result.matches.append(part->text.describe(key, {span->start - start, span->length}));
        if (!inChat || span->length == 0)
            break;
        from = span->end();
    }
    return result;
}

} // namespace lorewright
