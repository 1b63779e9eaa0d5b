#include "lore/Reordering.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <limits>

namespace lorewright {

namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The rows [first, end) of a section, which get new numbers.
struct Window {
    qsizetype first = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - first; }
};

/// The numbers of a section's rows, which must ascend. Those of the dropped rows are not yet settled.
class Numbering
{
public:
    Numbering(QList<double> numbers, Window dropped)
        : m_numbers(std::move(numbers))
        , m_dropped(dropped)
    {}

    QList<double> settle() &&
    {
        if (droppedRowsFit())
            return std::move(m_numbers);
        if (room(m_dropped) >= double(m_dropped.size()))
            spread();
        else
            pack(smallestWindowWithRoom(withSurroundingTie()));
        return std::move(m_numbers);
    }

private:
    double above(Window window) const { return window.first > 0 ? m_numbers[window.first - 1] : -unbounded; }
    double below(Window window) const
    {
        return window.end < m_numbers.size() ? m_numbers[window.end] : unbounded;
    }
    double lowest(Window window) const { return std::floor(above(window)) + 1; }
    double highest(Window window) const { return std::ceil(below(window)) - 1; }
    double room(Window window) const { return highest(window) - lowest(window) + 1; }

    bool droppedRowsFit() const
    {
        const auto first = m_numbers.begin() + std::max<qsizetype>(m_dropped.first - 1, 0);
        const auto end = m_numbers.begin() + std::min(m_dropped.end + 1, m_numbers.size());
        return std::adjacent_find(first, end, std::greater_equal()) == end;
    }

    Window withSurroundingTie() const
    {
        Window window = m_dropped;
        if (const double tie = above(window); tie == below(window)) {
            while (above(window) == tie)
                --window.first;
            while (below(window) == tie)
                ++window.end;
        }
        return window;
    }

    Window smallestWindowWithRoom(Window core) const
    {
        // A window has room if highest - end >= lowest - first - 1. The left side depends only on its end,
        // so its running maximum can be bisected; the last is unbounded, so every start finds an end.
        std::vector<double> slack;
        for (qsizetype end = core.end; end <= m_numbers.size(); ++end)
            slack.push_back(
                std::max(highest({0, end}) - double(end), slack.empty() ? -unbounded : slack.back()));

        Window best = {0, m_numbers.size()};
        for (qsizetype first = 0; first <= core.first; ++first) {
            const auto enough = std::ranges::lower_bound(slack, lowest({first, 0}) - double(first) - 1);
            if (const Window window = {first, core.end + (enough - slack.begin())};
                window.size() <= best.size())
                best = window;
        }
        return best;
    }

    void assign(Window window, double first, double step)
    {
        for (qsizetype row = window.first; row < window.end; ++row)
            m_numbers[row] = first + step * double(row - window.first);
    }

    /// Spaces the dropped rows out, so that the next drop is likely to find room too.
    void spread()
    {
        const auto count = double(m_dropped.size());
        const bool atTop = m_dropped.first == 0;
        if (m_dropped.end == m_numbers.size()) {
            assign(m_dropped, atTop ? m_numbers.first() : lowest(m_dropped) - 1 + orderStep, orderStep);
        } else if (atTop) {
            const double limit = highest(m_dropped) + 1;
            // Smaller steps keep the numbers positive where they can be.
            const double step =
                limit > 0 ? std::clamp<double>(std::floor(limit / (count + 1)), 1, orderStep) : orderStep;
            assign(m_dropped, limit - step * count, step);
        } else {
            const double step = std::floor((room(m_dropped) + 1) / (count + 1));
            assign(m_dropped, lowest(m_dropped) - 1 + step, step);
        }
    }

    /// Keeps the numbers close to the old ones, because order also ranks entries against other sections.
    void pack(Window window)
    {
        const double old = window.first < m_dropped.first ? m_numbers[window.first] : above(window);
        const double latestStart = highest(window) - double(window.size() - 1);
        assign(window, std::clamp(std::floor(old), lowest(window), latestStart), 1);
    }

    QList<double> m_numbers;
    Window m_dropped;
};

void setPlacement(EntryPatch &patch, const Placement &section)
{
    if (section.position == Position::Nowhere) {
        patch.set(&Entry::position, Field<Position>::null());
        return;
    }
    patch.set(&Entry::position, section.position);
    if (section.position == Position::AtDepth)
        patch.set(&Entry::depth, section.depth).set(&Entry::role, section.role);
    if (section.position == Position::Outlet)
        patch.set(&Entry::outletName, section.outlet);
}

using Rows = QList<const EntrySummary *>;

Rows rowsOfSection(const QList<EntrySummary> &book, const Placement &section, Profile profile)
{
    Rows rows;
    for (const EntrySummary &entry : book) {
        if (entry.placement.under(profile) == section)
            rows.append(&entry);
    }
    std::ranges::sort(rows, [profile](auto *a, auto *b) { return precedesInPrompt(*a, *b, profile); });
    return rows;
}

Rows rowsWithIds(const QList<EntrySummary> &book, const QList<EntryId> &ids)
{
    QHash<EntryId, const EntrySummary *> byId;
    for (const EntrySummary &entry : book)
        byId.insert(entry.id, &entry);
    Rows rows;
    for (const EntryId id : ids) {
        if (const EntrySummary *entry = byId.take(id))
            rows.append(entry);
    }
    return rows;
}

} // namespace

ReorderPlan planMove(const QList<EntrySummary> &book, const QList<EntryId> &moved, const DropTarget &target,
                     Profile profile)
{
    const Rows before = rowsOfSection(book, target.section, profile);
    const Rows dragged = rowsWithIds(book, moved);
    const QSet<const EntrySummary *> isDragged(dragged.begin(), dragged.end());

    Rows rows;
    qsizetype dropRow = 0;
    for (const EntrySummary *entry : before) {
        if (!isDragged.contains(entry))
            rows.append(entry);
        if (entry->id == target.after)
            dropRow = rows.size();
    }
    rows = rows.first(dropRow) + dragged + rows.sliced(dropRow);
    if (rows == before)
        return {};

    const double direction = target.section.runsBackwards() ? -1 : 1;
    QList<double> numbers;
    for (const EntrySummary *entry : std::as_const(rows))
        numbers.append(direction * entry->order);
    numbers = Numbering(std::move(numbers), {dropRow, dropRow + dragged.size()}).settle();

    ReorderPlan plan;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        EntryPatch patch;
        if (const double order = direction * numbers[row]; order != rows[row]->order)
            patch.set(&Entry::order, order);
        if (rows[row]->placement.under(profile) != target.section)
            setPlacement(patch, target.section);
        if (patch.isEmpty())
            continue;
        plan.edits.append({rows[row]->id, patch});
        plan.othersRenumbered += int(!isDragged.contains(rows[row]));
    }
    return plan;
}

Entry newEntryFor(const QList<EntrySummary> &book, const Placement &placement)
{
    std::optional<double> highest;
    for (const EntrySummary &other : book) {
        if (other.placement == placement)
            highest = std::max(highest.value_or(other.order), other.order);
    }
    EntryPatch patch;
    setPlacement(patch, placement);
    Entry entry = Entry::withDefaults();
    patch.set(&Entry::order, highest ? std::floor(*highest) + orderStep : Entry::defaultOrder).applyTo(entry);
    return entry;
}

ReorderPlan planSequence(const QList<EntrySummary> &sequence, Profile profile)
{
    ReorderPlan plan;
    for (qsizetype row = 0; row < sequence.size(); ++row) {
        const EntrySummary &entry = sequence[row];
        const qsizetype number =
            entry.placement.under(profile).runsBackwards() ? sequence.size() - row : row + 1;
        if (const auto order = double(number * orderStep); order != entry.order)
            plan.edits.append({entry.id, EntryPatch().set(&Entry::order, order)});
    }
    return plan;
}

} // namespace lorewright
