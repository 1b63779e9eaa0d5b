#include "lore/scan/CandidateFinder.h"

#include "core/Unicode.h"
#include "lore/scan/StoryRules.h"

namespace lorewright {

namespace {

std::vector<const KeyIndex *> indexesOf(const SillyTavernSetup &setup)
{
    std::vector<const KeyIndex *> indexes;
    indexes.reserve(setup.books.size());
    for (const RankedBook &ranked : setup.books)
        indexes.push_back(&ranked.keys);
    return indexes;
}

bool rejects(const CharacterFilter &filter, const Character &character)
{
    const QStringList &names = filter.names.value();
    const QStringList &tags = filter.tags.value();
    const bool named = names.contains(character.fileName.value_or(character.name));
    const bool tagged =
        std::ranges::any_of(tags, [&](const QString &tag) { return character.tags.contains(tag); });
    const bool exclude = filter.exclude.value();
    return (!names.isEmpty() && named == exclude) || (!tags.isEmpty() && tagged == exclude);
}

} // namespace

CandidateFinder::CandidateFinder(const SillyTavernSetup &setup, const Turn &turn, const TurnTimers &timers,
                                 TraceLog &log)
    : m_setup(setup)
    , m_turn(turn)
    , m_timers(timers)
    , m_log(log)
    , m_trigger(triggerId(turn.trigger))
    , m_buffer(turn, setup.settings.includeNames, setup.macros, indexesOf(setup),
               [this](int book, int key) { watchRowsOf(book, key); })
{
    for (int book = 0; book < std::ssize(setup.books); ++book) {
        const RankedBook &ranked = setup.books[size_t(book)];
        for (const int row : ranked.book->rowsThatNeedNoKey())
            m_watched.try_emplace({book, row}, true);
        for (const int row : ranked.book->rowsWithMeaning()) {
            if (isCalledByMeaning(ranked.book->entry(row), turn))
                m_watched.try_emplace({book, row}, true);
        }
        for (const int key : ranked.keys.unfiltered())
            watchRowsOf(book, key);
        m_buffer.readChat(ranked.book->deepestEntryScan());
    }
    for (const EntryId id : timers.stickyEntries()) {
        if (const auto ref = setup.find(id))
            m_watched.try_emplace(*ref, true);
    }
}

void CandidateFinder::watchRowsOf(int book, int key)
{
    for (const int row : m_setup.books[size_t(book)].book->rowsWithPrimaryKey(key))
        m_watched.try_emplace({book, row}, true);
}

std::vector<Candidate> CandidateFinder::queueFor(const Pass &pass)
{
    m_buffer.readChat(pass.depth);
    std::vector<EntryRef> refs;
    for (const auto &[ref, open] : m_watched) {
        if (open)
            refs.push_back(ref);
    }
    std::ranges::sort(refs, {}, [this](EntryRef ref) {
        return std::tuple(!m_timers.isSticky(m_setup.entry(ref).id), m_setup.rank(ref));
    });

    std::vector<Candidate> queue;
    for (const EntryRef ref : refs) {
        if (std::optional<TraceItem> item = judge(ref, pass); item && item->verdict == Verdict::Activated)
            queue.push_back({ref, std::move(*item)});
        else if (item)
            m_log.record(std::move(*item));
    }
    return queue;
}

/// Nullopt if nothing calls for the entry. Verdict::Activated means that it enters the queue.
std::optional<TraceItem> CandidateFinder::judge(EntryRef ref, const Pass &pass)
{
    const CompiledBook &book = m_setup.bookOf(ref);
    const Entry &entry = book.entry(ref.row);
    const Decorators &decorators = book.decorators(ref.row);

    TraceItem item = {.pass = pass.number};
    // The keys of a sticky entry decide nothing, but the author wants to see them marked.
    if (!decorators.activate && !entry.constant.value()) {
        for (const int key : book.primaryKeys(ref.row))
            item.matches += matches(ref, key, pass);
    }
    if (decorators.activate) {
        item.cause = Cause::Decorator;
    } else if (entry.constant.value()) {
        item.cause = Cause::Constant;
    } else if (m_timers.isSticky(entry.id)) {
        item.cause = Cause::Sticky;
        item.amount = m_timers.stickyFor(entry.id);
    } else if (item.matches.isEmpty()) {
        if (!isCalledByMeaning(entry, m_turn))
            return std::nullopt;
        admitByMeaning(entry, m_turn, item);
    }

    item.entry = book.label(ref.row);
    item.tokens = m_setup.counter.count(contentOf(ref));
    if (const StageContent *staged = stageContentOf(entry, m_turn.story))
        item.story.stage = staged->stage;
    applyGates(ref, pass, item);
    if (item.verdict == Verdict::Activated && item.cause == Cause::Keys
        && !secondaryKeysAgree(ref, pass, item)) {
        if (isCalledByMeaning(entry, m_turn))
            admitByMeaning(entry, m_turn, item);
        else
            item.verdict = Verdict::SecondaryKeys;
    }
    return item;
}

QString CandidateFinder::contentOf(EntryRef ref) const
{
    const Entry &entry = m_setup.entry(ref);
    const StageContent *staged = stageContentOf(entry, m_turn.story);
    return staged ? staged->content.mid(Decorators::of(staged->content).contentStart)
                  : entry.content.value().mid(m_setup.bookOf(ref).decorators(ref.row).contentStart);
}

std::optional<RegexGroups> CandidateFinder::groupsOf(EntryRef ref, const Pass &pass)
{
    const RankedBook &ranked = m_setup.books[size_t(ref.book)];
    return m_buffer.scannedText(windowOf(ref, pass))
        .groupsOf(ranked.keys.keys(ranked.book->primaryKeys(ref.row)));
}

bool CandidateFinder::isNearPrimaryKey(EntryRef ref, int key, const Pass &pass)
{
    const RankedBook &ranked = m_setup.books[size_t(ref.book)];
    return m_buffer.scannedText(windowOf(ref, pass))
        .hasNear(ranked.keys.key(key), ranked.keys.keys(ranked.book->primaryKeys(ref.row)), optionsOf(ref),
                 m_setup.entry(ref).proximity.value());
}

void CandidateFinder::applyGates(EntryRef ref, const Pass &pass, TraceItem &item) const
{
    const Entry &entry = m_setup.entry(ref);
    const Decorators &decorators = m_setup.bookOf(ref).decorators(ref.row);
    const bool sticky = m_timers.isSticky(entry.id);
    const bool recursing = pass.kind == Pass::Kind::Recursion;
    const int level = entry.delayUntilRecursion.value().level;

    if (m_setup.bookOf(ref).isOff(ref.row)) {
        item.verdict = Verdict::Disabled;
        item.offFolder = m_setup.bookOf(ref).offFolder(ref.row);
    } else if (!passesStoryGates(entry, m_turn, item)) {
        return;
    } else if (!entry.triggers.value().isEmpty() && !entry.triggers.value().contains(m_trigger)) {
        item.verdict = Verdict::WrongTrigger;
    } else if (rejects(entry.characterFilter.value(), m_setup.macros.participants().character)) {
        item.verdict = Verdict::WrongCharacter;
    } else if (m_buffer.visibleMessages() < entry.delay.value()) {
        item.verdict = Verdict::Delayed;
        item.amount = entry.delay.value();
    } else if (!sticky && m_timers.isCooling(entry.id)) {
        item.verdict = Verdict::CoolingDown;
        item.amount = m_timers.coolingFor(entry.id);
    } else if (!sticky && level != 0 && (!recursing || level > pass.openLevel)) {
        item.verdict = Verdict::WaitsForRecursion;
        item.amount = level;
    } else if (!sticky && entry.excludeRecursion.value() && recursing && m_setup.settings.recursive) {
        item.verdict = Verdict::ExcludedFromRecursion;
    } else if (!decorators.activate && decorators.dontActivate) {
        item.verdict = Verdict::Forbidden;
    }
}

bool CandidateFinder::secondaryKeysAgree(EntryRef ref, const Pass &pass, TraceItem &item)
{
    const Entry &entry = m_setup.entry(ref);
    const std::span<const int> keys = m_setup.bookOf(ref).secondaryKeys(ref.row);
    if (!entry.selective.value() || keys.empty())
        return true;
    item.story.proximity = entry.proximity.value();
    for (size_t at = 0; at < keys.size(); ++at) {
        QList<KeyMatch> found = matches(ref, keys[at], pass);
        if (!found.isEmpty() && item.story.proximity > 0 && !isNearPrimaryKey(ref, keys[at], pass))
            item.story.distantKeys.append(std::exchange(found, {}).first().key);
        item.secondaryMatches += found;
        if (found.isEmpty())
            item.missingSecondaryKeys.append(entry.secondaryKeys.value()[qsizetype(at)]);
    }
    item.logic = entry.secondaryLogic.value();
    switch (item.logic) {
    case SecondaryLogic::AndAny:
        return !item.secondaryMatches.isEmpty();
    case SecondaryLogic::NotAll:
        return !item.missingSecondaryKeys.isEmpty();
    case SecondaryLogic::NotAny:
        return item.secondaryMatches.isEmpty();
    case SecondaryLogic::AndAll:
        return item.missingSecondaryKeys.isEmpty();
    }
    return false;
}

QList<KeyMatch> CandidateFinder::matches(EntryRef ref, int key, const Pass &pass)
{
    ScanBuffer::Occurrences found = m_buffer.find(ref.book, key, windowOf(ref, pass), optionsOf(ref));
    if (found.gaveUp)
        m_log.recordExhausted(m_setup.label(ref), m_setup.books[size_t(ref.book)].keys.key(key).text());
    return std::move(found.matches);
}

int CandidateFinder::score(EntryRef ref, const Pass &pass)
{
    // Scores take keys as they are written, neither trimmed nor expanded.
    const auto countMatching = [&](const QStringList &written, std::span<const int> numbers) {
        int count = 0;
        for (qsizetype at = 0; at < written.size(); ++at) {
            const int number = numbers[size_t(at)];
            const Key &indexed = m_setup.books[size_t(ref.book)].keys.key(number);
            const QList<KeyMatch> found = !written[at].isEmpty() && indexed.text() == written[at]
                                              ? matches(ref, number, pass)
                                              : m_buffer
                                                    .findInWholeText(Key({written[at]}, Profile::SillyTavern),
                                                                     windowOf(ref, pass), optionsOf(ref))
                                                    .matches;
            count += int(!found.isEmpty());
        }
        return count;
    };

    const CompiledBook &book = m_setup.bookOf(ref);
    const Entry &entry = book.entry(ref.row);
    if (entry.keys.value().isEmpty())
        return 0;
    const int primary = countMatching(entry.keys.value(), book.primaryKeys(ref.row));
    const int secondary = countMatching(entry.secondaryKeys.value(), book.secondaryKeys(ref.row));
    const bool secondaryCounts = entry.secondaryLogic == SecondaryLogic::AndAny
                                 || (entry.secondaryLogic == SecondaryLogic::AndAll
                                     && secondary == entry.secondaryKeys.value().size());
    return primary + (secondaryCounts ? secondary : 0);
}

ScanWindow CandidateFinder::windowOf(EntryRef ref, const Pass &pass) const
{
    return ScanWindow::of(m_setup.entry(ref), pass.depth, pass.kind != Pass::Kind::Deepening);
}

MatchOptions CandidateFinder::optionsOf(EntryRef ref) const
{
    const Entry &entry = m_setup.entry(ref);
    return {entry.caseSensitive.valueOr(m_setup.settings.caseSensitive),
            entry.matchWholeWords.valueOr(m_setup.settings.matchWholeWords)};
}

} // namespace lorewright
