#include "analysis/WhyNot.h"

#include "analysis/CommonFixes.h"
#include "analysis/NearMisses.h"
#include "analysis/Quoting.h"
#include "core/Literals.h"
#include "lore/scan/Explanation.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QtMath>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::WhyNot)
};

using Kind = Reason::Kind;

const TraceItem *traceOf(const ScanResult &result, EntryId id)
{
    const auto found =
        std::ranges::find(result.trace, id, [](const TraceItem &item) { return item.entry.id; });
    return found == result.trace.end() ? nullptr : &*found;
}

Reason reasonFor(const BoundBook &book, int row, Kind kind, const QString &sentence,
                 const QList<Fix> &fixes = {})
{
    Reason reason = {book.compiled().label(row), kind, sentence};
    for (const Fix &fix : fixes)
        reason.remedies.append({fix});
    return reason;
}

QList<Fix> secondaryKeyFixes(const Entry &entry, const TraceItem &item)
{
    QList<Fix> fixes;
    if (!item.story.distantKeys.isEmpty())
        fixes.append(Fix::of(Text::tr("Count them at any distance"), entry, setting(&Entry::proximity, {})));
    if (item.logic == SecondaryLogic::AndAll && !item.secondaryMatches.isEmpty())
        fixes.append(Fix::of(Text::tr("Need only one of them"), entry,
                             setting(&Entry::secondaryLogic, SecondaryLogic::AndAny)));
    if (item.logic == SecondaryLogic::NotAny) {
        QStringList blocking = entry.secondaryKeys.value();
        blocking.removeIf([&](const QString &key) { return item.missingSecondaryKeys.contains(key); });
        fixes.append(Fix::of(
            Text::tr("Remove the secondary key(s) %1", nullptr, int(blocking.size())).arg(inQuotes(blocking)),
            entry, setting(&Entry::secondaryKeys, item.missingSecondaryKeys)));
    }
    return fixes << Fix::of(Text::tr("Stop using its secondary keys"), entry,
                            setting(&Entry::selective, false));
}

void removeProhibition(Entry &entry)
{
    static const QRegularExpression line(u"^@@@?dont_activate(\n|$)"_s, QRegularExpression::MultilineOption);
    entry.content = QString(entry.content.value()).remove(line);
}

QList<Fix> fixesFor(const BoundBook &book, const Entry &entry, const TraceItem &item, Trigger trigger)
{
    switch (item.verdict) {
    case Verdict::Disabled:
        return {fixes::switchOn(entry, book.info())};
    case Verdict::ConditionUnmet:
        return {Fix::of(Text::tr("Remove its conditions"), entry, setting(&Entry::conditions, {}))};
    case Verdict::OutsideMessages:
        return {Fix::of(Text::tr("Allow it at any message"), entry, setting(&Entry::messageRange, {}))};
    case Verdict::OutsideTime:
        return {Fix::of(Text::tr("Allow it at any time"), entry, setting(&Entry::timeRange, {}))};
    case Verdict::WrongTrigger:
        return {Fix::of(Text::tr("Allow it for this kind of reply"), entry,
                        addingKeys(&Entry::triggers, {triggerId(trigger)}))};
    case Verdict::WrongCharacter:
        return {
            Fix::of(Text::tr("Allow it for every character"), entry, setting(&Entry::characterFilter, {}))};
    case Verdict::Delayed:
        return {Fix::of(Text::tr("Remove its delay"), entry, setting(&Entry::delay, 0))};
    case Verdict::CoolingDown:
        return {Fix::of(Text::tr("Remove its cooldown"), entry, setting(&Entry::cooldown, 0))};
    case Verdict::WaitsForRecursion:
        return {fixes::noRecursionDelay(entry)};
    case Verdict::ExcludedFromRecursion:
        return {fixes::allowBeingPulledIn(entry)};
    case Verdict::Forbidden:
        return {Fix::of(Text::tr("Remove that line"), entry, removeProhibition)};
    case Verdict::SecondaryKeys:
        return secondaryKeyFixes(entry, item);
    case Verdict::LostGroup:
        return {Fix::of(Text::tr("Let it win its group"), entry, setting(&Entry::groupOverride, true)),
                Fix::of(Text::tr("Take it out of the group"), entry, setting(&Entry::group, QString()))};
    case Verdict::DroppedByGroupFault:
        if (const auto rival = item.rival ? book.compiled().rowOf(item.rival->id) : std::nullopt)
            return {fixes::onlyFirstGroup(book.entry(*rival))};
        return {};
    case Verdict::FailedChance:
        return {fixes::certainChance(entry)};
    case Verdict::BudgetClosed:
    case Verdict::OverBudget:
    case Verdict::Activated:
        break;
    }
    return item.placedNowhere ? QList{fixes::usualPosition(entry)} : QList<Fix>();
}

/// For an entry that activates by meaning, and did not.
Reason notAlike(const BoundBook &book, int row, const Turn &turn)
{
    const Entry &entry = book.entry(row);
    if (!turn.meaning || !turn.meaning->problem.isEmpty())
        return reasonFor(book, row, Reason::Kind::NotAlike,
                         (Text::tr("No key calls for it, and its meaning was not compared.") + u' '
                          + turn.meaning.value_or(Meaning()).problem)
                             .trimmed());
    const int percent = std::max(0, qFloor(turn.meaning->likeness.value(entry.id) * 100));
    QList<Fix> fixes;
    // Any lower, and it would come up in most chats.
    if (constexpr int lowestAdvised = 15; percent >= lowestAdvised)
        fixes.append(Fix::of(Text::tr("Ask for only %1%").arg(percent), entry,
                             setting(&Entry::meaningThreshold, percent / 100.0)));
    return reasonFor(book, row, Reason::Kind::NotAlike,
                     Text::tr("No key calls for it, and its likeness to the chat is %1%, where it needs %2%.")
                         .arg(percent)
                         .arg(qRound(entry.meaningThreshold.value() * 100)),
                     fixes);
}

bool isCut(const TraceItem *item)
{
    return item && (item->verdict == Verdict::OverBudget || item->verdict == Verdict::BudgetClosed);
}

/// What the budget lacks for the entries that it turned away, up to this one, or for all if this one never
/// came up.
qint64 shortfallUpTo(const ScanResult &result, EntryId id)
{
    // SillyTavern also charges for the line break after each.
    const int lineBreak = int(result.profile == Profile::SillyTavern);
    qint64 lacking = 0;
    for (const TraceItem &item : result.trace) {
        if (item.verdict == Verdict::OverBudget || item.verdict == Verdict::BudgetClosed)
            lacking += item.verdict == Verdict::OverBudget ? item.shortfall : item.tokens + lineBreak;
        if (item.entry.id == id)
            return isCut(&item) ? lacking : 0;
    }
    return lacking;
}

} // namespace

WhyNot::WhyNot(ScanSetup setup, Turn turn, int seed, ScanResult result)
    : m_setup(std::move(setup))
    , m_turn(std::move(turn))
    , m_seed(seed)
    , m_result(std::move(result))
{}

std::optional<Reason> WhyNot::explain(EntryId id, Remedies remedies) const
{
    for (const AttachedBook &attached : m_setup.books) {
        const std::optional<int> row = attached.book->rowOf(id);
        if (!row)
            continue;
        const BoundBook book(m_setup, attached.book->book().info.id);
        const TraceItem *item = traceOf(m_result, id);
        Reason reason = item ? decided(book, *row, *item) : passedOver(book, *row);
        if (remedies == Remedies::Tried)
            tryRemedies(reason);
        return reason;
    }
    return std::nullopt;
}

QList<Reason> WhyNot::nearMisses() const
{
    constexpr qsizetype most = 12;
    QList<Reason> reasons;
    for (const AttachedBook &attached : m_setup.books) {
        if (const BookInfo &info = attached.book->book().info; info.enabled) {
            const BoundBook book(m_setup, info.id);
            reasons += NearMisses(book, m_turn).likelyAccidents(m_result, most - reasons.size());
        }
    }
    return reasons;
}

Reason WhyNot::decided(const BoundBook &book, int row, const TraceItem &item) const
{
    Reason reason = isCut(&item)
                        ? overBudget(book, row, item)
                        : reasonFor(book, row, Kind::Decided, Text::tr("%1.").arg(lorewright::explain(item)),
                                    fixesFor(book, book.entry(row), item, m_turn.trigger));
    reason.verdict = item.verdict;
    return reason;
}

qint64 WhyNot::budgetFor(const BoundBook &book, EntryId id) const
{
    // A larger budget can let further entries in ahead of this one, so the estimate is checked and raised.
    qint64 needed = m_result.budget.value_or(0) + shortfallUpTo(m_result, id);
    for (int attempts = 8; attempts > 0; --attempts) {
        const ScanResult larger =
            m_setup.fixed(book.info().id, fixes::budgetOf(needed, book)).scan(m_turn, m_seed);
        const qint64 lacking = shortfallUpTo(larger, id);
        if (lacking == 0)
            break;
        needed += lacking;
    }
    return needed;
}

Reason WhyNot::overBudget(const BoundBook &book, int row, const TraceItem &item) const
{
    const qint64 budget = m_result.budget.value_or(0);
    const qint64 needed = budgetFor(book, item.entry.id);
    QList<Fix> fixes = {fixes::budgetOf(needed, book)};
    if (!book.isClassic())
        fixes.prepend(Fix::of(Text::tr("Include it even over the budget"), book.entry(row),
                              setting(&Entry::ignoreBudget, true)));
    const QString lacking =
        Text::tr("The budget of %L1 is %Ln token(s) too small for it.", nullptr, int(needed - budget))
            .arg(budget);
    return reasonFor(book, row, Kind::Decided,
                     Text::tr("%1.").arg(lorewright::explain(item)) + u' ' + lacking, fixes);
}

Reason WhyNot::passedOver(const BoundBook &book, int row) const
{
    const Entry &entry = book.entry(row);
    if (!book.info().enabled)
        return reasonFor(book, row, Kind::BookOff, Text::tr("Its book is switched off."),
                         {{.label = Text::tr("Switch the book on"),
                           .editBook = [](BookInfo &info) { info.enabled = true; }}});
    if (book.isClassic() && !m_setup.settings.classic.enabled)
        return reasonFor(book, row, Kind::LoreOff, Text::tr("Lore is switched off in the scan settings."),
                         {{.label = Text::tr("Switch lore on"),
                           .editSettings = [](ScanSettings &settings) { settings.classic.enabled = true; }}});
    if (book.compiled().isOff(row))
        return reasonFor(book, row, Kind::SwitchedOff,
                         entry.disabled.value()
                             ? Text::tr("It is switched off, and the scan found none of its keys.")
                             : Text::tr("Its folder is switched off, and the scan found none of its keys."),
                         {fixes::switchOn(entry, book.info())});
    if (std::ranges::all_of(entry.keys.value(), &QString::isEmpty)) {
        if (entry.usesMeaning())
            return notAlike(book, row, m_turn);
        const bool byMeaning = !book.isClassic() && entry.vectorized.value();
        return reasonFor(book, row, Kind::NoKeys,
                         byMeaning ? Text::tr("It has no keys, and no threshold of meaning under Story.")
                                   : Text::tr("It has no keys."),
                         fixes::titleAsKey(entry));
    }
    if (book.messagesRead(row) == 0)
        return reasonFor(book, row, Kind::ScansNothing,
                         Text::tr("Its scan depth is 0, so its keys are looked for nowhere."),
                         {entry.scanDepth.isSet() ? fixes::usualDepth(entry)
                                                  : Fix::of(Text::tr("Give it a depth of 2"), entry,
                                                            setting(&Entry::scanDepth, 2))});
    if (auto reason = NearMisses(book, m_turn).of(row))
        return std::move(*reason);
    if (auto reason = notPulledIn(book, row))
        return std::move(*reason);
    for (const KeyProblem &problem : m_result.problems) {
        if (problem.entry.id == entry.id && !problem.key.isEmpty())
            return reasonFor(book, row, Kind::FaultyKey, lorewright::explain(problem),
                             fixes::repairedRegex(book, entry, &Entry::keys, problem.key));
    }
    if (entry.usesMeaning())
        return notAlike(book, row, m_turn);
    return reasonFor(book, row, Kind::NotMentioned,
                     Text::tr("The chat has none of its keys: %1.").arg(inQuotes(entry.keys.value())));
}

std::optional<Reason> WhyNot::notPulledIn(const BoundBook &book, int row) const
{
    for (const PromptSection &section : m_result.prompt) {
        for (const PromptPiece &piece : section.pieces) {
            const std::optional<KeyMatch> match = book.firstMatch(row, SearchText(piece.text));
            if (!match)
                continue;
            const auto own = book.compiled().rowOf(piece.entry);
            QString cause =
                Text::tr("The key %1 is in %2, but the scan had used up its passes before it read that.");
            QList<Fix> fixes;
            if (!book.limits().recursive) {
                cause = Text::tr("The key %1 is in %2, but recursion is off.");
                fixes.append(book.isClassic() || book.settings().sillyTavern.useBookSettings
                                 ? Fix{.label = Text::tr("Switch the book’s recursion on"),
                                       .editBook = [](BookInfo &info) { info.settings.recursive = true; }}
                                 : Fix{.label = Text::tr("Switch the test bench’s recursion on"),
                                       .editSettings = [](ScanSettings &settings) {
                                           settings.sillyTavern.recursive = true;
                                       }});
            } else if (!book.isClassic() && own && book.entry(*own).preventRecursion.value()) {
                cause = Text::tr("The key %1 is in %2, but that pulls in no other entries.");
                fixes.append(Fix::of(Text::tr("Let it pull others in"), book.entry(*own),
                                     setting(&Entry::preventRecursion, false)));
            } else if (!book.isClassic() && shortfallUpTo(m_result, {}) > 0) {
                cause = Text::tr("The key %1 is in %2, but the budget ran out, and recursion stopped before "
                                 "it read that.");
                fixes.append(fixes::budgetOf(budgetFor(book, book.entry(row).id), book));
            } else if (!own) {
                cause = Text::tr("The key %1 is in %2, but the scan did not read that for keys.");
            }
            return reasonFor(
                book, row, Kind::NotPulledIn,
                cause.arg(inQuotes(match->key), inQuotes(traceOf(m_result, piece.entry)->entry.name)), fixes);
        }
    }
    return std::nullopt;
}

void WhyNot::tryRemedies(Reason &reason) const
{
    for (Reason::Remedy &remedy : reason.remedies) {
        const ScanResult after = m_setup.fixed(reason.entry.book, remedy.fix).scan(m_turn, m_seed);
        const TraceItem *item = traceOf(after, reason.entry.id);
        remedy.suffices = item && item->verdict == Verdict::Activated && !item->placedNowhere;
    }
    // One that only gets it further is worth offering only if there is no better.
    if (std::ranges::any_of(reason.remedies, &Reason::Remedy::suffices))
        reason.remedies.removeIf([](const Reason::Remedy &remedy) { return !remedy.suffices; });
}

} // namespace lorewright
