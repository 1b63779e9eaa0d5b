#include "lore/scan/ScannedText.h"

#include "core/Unicode.h"

namespace lorewright {

namespace {

/// Whether fewer than `most` words start in a stretch. In scripts without spaces each character is one.
bool hasFewerWords(const QString &text, qsizetype from, qsizetype to, int most)
{
    const auto continuesWord = [](char32_t c) {
        return QChar::isLetterOrNumber(c) && !unicode::isUnspacedScript(c);
    };
    bool isInWord = continuesWord(unicode::codePointBefore(text, from));
    int count = 0;
    for (qsizetype at = from; at < to && count < most; ++at) {
        const char32_t c = unicode::codePointAt(text, at);
        if (text[at].isLowSurrogate() || QChar::isMark(c) || c == U'\'' || c == U'’')
            continue;
        count += int(QChar::isLetterOrNumber(c) && (!isInWord || unicode::isUnspacedScript(c)));
        isInWord = continuesWord(c);
    }
    return count < most;
}

} // namespace

QList<ScannedText::Occurrence> ScannedText::occurrences(const std::function<Search(qsizetype)> &find) const
{
    // Each costs a regex the length of the text, and a pattern can match everywhere.
    constexpr qsizetype most = 2000;
    QList<Occurrence> all;
    for (qsizetype from = 0; from <= m_text.raw().size() && all.size() < most;) {
        const std::optional<Span> span = find(from).found;
        if (!span)
            break;
        const auto within = std::ranges::find_if(m_passages, [&](Span passage) {
            return span->end() >= passage.start && span->end() <= passage.end();
        });
        all.append({*span, within - m_passages.begin()});
        from = std::max(span->end(), span->start + 1);
    }
    return all;
}

bool ScannedText::hasNear(const Key &key, const QList<const Key *> &others, MatchOptions options,
                          int words) const
{
    const auto placesOf = [&](const Key &sought) {
        return occurrences([&](qsizetype from) { return sought.find(m_text, options, from); });
    };

    const QList<Occurrence> own = placesOf(key);
    for (const Key *other : others) {
        for (const Occurrence &anchor : placesOf(*other)) {
            const auto isNear = [&](const Occurrence &each) {
                return each.passage == anchor.passage
                       && hasFewerWords(m_text.raw(), std::min(each.span.end(), anchor.span.end()),
                                        std::max(each.span.start, anchor.span.start), words);
            };
            if (std::ranges::any_of(own, isNear))
                return true;
        }
    }
    return false;
}

std::optional<RegexGroups> ScannedText::groupsOf(const QList<const Key *> &keys) const
{
    for (const Key *key : keys) {
        const std::shared_ptr<const Pattern> pattern = key->capturingPattern();
        if (!pattern)
            continue;
        const QList<Occurrence> all =
            occurrences([&](qsizetype from) { return pattern->search(m_text, from, Patience::Full); });
        const auto latest = std::ranges::min_element(
            all, {}, [](const Occurrence &each) { return std::pair(each.passage, -each.span.start); });
        if (latest != all.end())
            return pattern->groupsAt(m_text, latest->span.start);
    }
    return std::nullopt;
}

} // namespace lorewright
