#include "lore/scan/ClassicScanner.h"

#include "core/Unicode.h"
#include "lore/scan/ScanLimits.h"
#include "lore/scan/ScannedText.h"
#include "lore/scan/StoryRules.h"
#include "lore/scan/TextPart.h"
#include "lore/scan/TraceLog.h"

#include <QSet>

namespace lorewright {

namespace {

struct Source {
    std::shared_ptr<const CompiledBook> book;
    int priority = 0;
};

struct Candidate {
    const Source *source = nullptr;
    int row = 0;
    TraceItem trace;
    QString content;

    const Entry &entry() const { return source->book->entry(row); }
};

bool ranksBefore(const Candidate &a, const Candidate &b)
{
    // Sources are in one array, so their addresses give their order.
    return std::tuple(b.source->priority, a.entry().effectiveOrder(), a.source, a.row)
           < std::tuple(a.source->priority, b.entry().effectiveOrder(), b.source, b.row);
}

/// Matches one book against the text of one pass.
class BookPass
{
public:
    BookPass(const CompiledBook &book, const TextPart &part, const Turn &turn, int pass)
        : m_book(book)
        , m_part(part)
        , m_turn(turn)
        , m_pass(pass)
    {
        for (const KeyHit &hit : book.keys().hitsIn(part.text()))
            m_possible.insert(hit.key, book.keys().key(hit.key).isRegex() ? 0 : hit.notBefore);
        for (const int key : book.keys().unfiltered())
            m_possible.insert(key, 0);
    }

    std::vector<int> rowsToTry() const
    {
        std::vector<int> rows;
        for (auto key = m_possible.keyBegin(); key != m_possible.keyEnd(); ++key)
            std::ranges::copy(m_book.rowsWithPrimaryKey(*key), std::back_inserter(rows));
        std::ranges::copy_if(m_book.rowsWithMeaning(), std::back_inserter(rows),
                             [this](int row) { return isMeant(row); });
        std::ranges::sort(rows);
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
        return rows;
    }

    /// Nullopt if nothing calls for it. Verdict::Activated means that only the budget can refuse it.
    std::optional<TraceItem> judge(int row) const
    {
        const Entry &entry = m_book.entry(row);
        TraceItem item = {.pass = m_pass};
        for (const int key : m_book.primaryKeys(row))
            item.matches += occurrences(key, row);
        if (item.matches.isEmpty() && !isMeant(row))
            return std::nullopt;

        const bool keysAgree = !item.matches.isEmpty() && secondaryKeysAgree(row, item);
        if (!keysAgree && isMeant(row))
            admitByMeaning(entry, m_turn, item);
        item.entry = m_book.label(row);
        item.offFolder = m_book.offFolder(row);
        if (m_book.isOff(row))
            item.verdict = Verdict::Disabled;
        else if (passesStoryGates(entry, m_turn, item) && !keysAgree && !isMeant(row))
            item.verdict = Verdict::SecondaryKeys;
        return item;
    }

    QString contentOf(int row, TraceItem &item) const
    {
        const Entry &entry = m_book.entry(row);
        QString content = entry.content.value();
        if (const StageContent *staged = stageContentOf(entry, m_turn.story))
            std::tie(item.story.stage, content) = std::tie(staged->stage, staged->content);
        return entry.regexGroups.value() ? withGroups(content, scannedText().groupsOf(primaryKeys(row)), item)
                                         : content;
    }

private:
    bool isMeant(int row) const { return m_pass == 0 && isCalledByMeaning(m_book.entry(row), m_turn); }
    QList<const Key *> primaryKeys(int row) const { return m_book.keys().keys(m_book.primaryKeys(row)); }

    ScannedText scannedText() const
    {
        QList<Span> passages = m_part.passages();
        std::ranges::reverse(passages);
        return {m_part.text(), passages};
    }

    bool secondaryKeysAgree(int row, TraceItem &item) const
    {
        const Entry &entry = m_book.entry(row);
        const int proximity = item.story.proximity = entry.proximity.value();
        for (const int number :
             entry.selective.value() ? m_book.secondaryKeys(row) : std::span<const int>()) {
            const Key &key = m_book.keys().key(number);
            QList<KeyMatch> found = occurrences(number, row);
            if (!found.isEmpty() && proximity > 0
                && !scannedText().hasNear(key, primaryKeys(row), {entry.caseSensitive.value()}, proximity))
                item.story.distantKeys.append(std::exchange(found, {}).first().key);
            item.secondaryMatches += found;
            if (found.isEmpty())
                item.missingSecondaryKeys.append(key.text());
        }
        return !item.secondaryMatches.isEmpty() || item.missingSecondaryKeys.isEmpty();
    }

    QList<KeyMatch> occurrences(int number, int row) const
    {
        const Key &key = m_book.keys().key(number);
        const MatchOptions options = {m_book.entry(row).caseSensitive.value()};
        const qsizetype most = m_part.isChat() ? mostOccurrencesTraced : 1;
        QList<KeyMatch> matches;
        for (qsizetype from = m_possible.value(number, -1); from >= 0 && matches.size() < most;) {
            const std::optional<Span> span = key.find(m_part.text(), options, from).found;
            if (span)
                matches.append(m_part.describe(key, *span));
            from = span && span->length > 0 ? span->end() : -1;
        }
        return matches;
    }

    const CompiledBook &m_book;
    const TextPart &m_part;
    const Turn &m_turn;
    int m_pass;
    QHash<int, qsizetype> m_possible; ///< The keys that may occur, and from where.
};

class ClassicScanner final : public Scanner
{
public:
    ClassicScanner(const QList<AttachedBook> &books, const ClassicSettings &settings,
                   std::shared_ptr<const Tokenizer> tokenizer)
        : m_limits(ScanLimits::of(books, settings))
        , m_counter{Profile::Classic, std::move(tokenizer)}
    {
        for (const bool embedded : {true, false}) {
            for (const AttachedBook &attached : books) {
                if (settings.enabled && (attached.attachment.scope == BookScope::Character) == embedded)
                    addSource({attached.book, embedded ? 0 : attached.attachment.priority});
            }
        }
    }

    ScanResult scan(const Turn &turn, TimerState &, const Dice &) const override
    {
        ScanResult result = {.profile = Profile::Classic, .budget = m_limits.budget, .counter = m_counter};

        TraceLog log;
        std::vector<Candidate> kept = applyBudget(activate(turn, log), result.budget, log);
        std::ranges::sort(kept, ranksBefore);
        for (const Candidate &candidate : kept) {
            const Entry &entry = candidate.entry();
            if (const QStringView text = unicode::trimmed(candidate.content); !text.isEmpty())
                result.addToPrompt(Placement::of(entry).under(Profile::Classic), {entry.id, text.toString()});
        }
        for (const Source &source : m_sources) {
            log.recordKeyFaults(*source.book, source.book->keys());
            log.recordSkippedMeaning(*source.book, turn);
        }
        std::move(log).moveInto(result);
        for (const TraceItem &item : result.activated())
            result.tokensUsed += item.tokens;
        return result;
    }

private:
    bool usesTimers() const override { return false; }

    void addSource(const Source &source)
    {
        const auto known = std::ranges::find(m_sources, source.book, &Source::book);
        if (known == m_sources.end())
            m_sources.push_back(source);
        else
            known->priority = std::max(known->priority, source.priority);
    }

    TextPart chatText(const Turn &turn) const
    {
        QList<int> newestFirst;
        for (auto at = int(turn.chat.size()) - 1;
             at >= 0 && newestFirst.size() <= std::max(0, m_limits.depth); --at) {
            if (!turn.chat[at].hidden)
                newestFirst.append(at);
        }
        TextPart::Builder text;
        for (auto age = int(newestFirst.size()) - 1; age >= 0; --age) {
            const QString &message = turn.chat[newestFirst[age]].text;
            if (age == 0 || !message.isEmpty())
                text.addMessage(message, {TextSource::Kind::Message, newestFirst[age], age});
        }
        return std::move(text).take();
    }

    /// The entries that match one text, in rank order.
    std::vector<Candidate> match(const TextPart &text, const Turn &turn, int pass, TraceLog &log) const
    {
        std::vector<Candidate> matched;
        for (const Source &source : m_sources) {
            const BookPass bookPass(*source.book, text, turn, pass);
            for (const int row : bookPass.rowsToTry()) {
                std::optional<TraceItem> item = bookPass.judge(row);
                if (!item)
                    continue;
                QString content = bookPass.contentOf(row, *item);
                item->tokens = m_counter.count(content);
                if (item->verdict == Verdict::Activated)
                    matched.push_back({&source, row, std::move(*item), std::move(content)});
                else
                    log.record(std::move(*item));
            }
        }
        std::ranges::sort(matched, ranksBefore);
        return matched;
    }

    std::vector<Candidate> activate(const Turn &turn, TraceLog &log) const
    {
        std::vector<Candidate> active;
        QSet<EntryId> known;
        TextPart text = chatText(turn);
        for (int pass = 0; pass <= (m_limits.recursive ? ScanLimits::classicRecursionPasses : 0); ++pass) {
            std::vector<Candidate> matched = match(text, turn, pass, log);
            if (matched.empty())
                break;
            TextPart::Builder contents;
            for (Candidate &candidate : matched) {
                contents.add(candidate.content,
                             {.kind = TextSource::Kind::Entry, .entry = candidate.trace.entry});
                if (!known.contains(candidate.entry().id)) {
                    known.insert(candidate.entry().id);
                    active.push_back(std::move(candidate));
                }
            }
            text = std::move(contents).take();
        }
        return active;
    }

    static std::vector<Candidate> applyBudget(std::vector<Candidate> active, std::optional<qint64> budget,
                                              TraceLog &log)
    {
        qint64 left = budget.value_or(std::numeric_limits<qint64>::max());
        size_t kept = 0;
        for (size_t at = 0; at < active.size(); ++at) {
            TraceItem &item = active[at].trace;
            if (at > kept) {
                item.verdict = Verdict::BudgetClosed;
            } else if (item.tokens > left) {
                item.verdict = Verdict::OverBudget;
                item.tokensLeft = left;
                item.shortfall = item.tokens - left;
            } else {
                left -= item.tokens;
                ++kept;
            }
            log.record(std::move(item));
        }
        active.resize(kept);
        return active;
    }

    std::vector<Source> m_sources;
    ScanLimits m_limits;
    TokenCounter m_counter;
};

} // namespace

std::unique_ptr<Scanner> makeClassicScanner(const QList<AttachedBook> &books, const ClassicSettings &settings,
                                            std::shared_ptr<const Tokenizer> tokenizer)
{
    return std::make_unique<ClassicScanner>(books, settings, std::move(tokenizer));
}

} // namespace lorewright
