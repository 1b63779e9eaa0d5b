#include "lore/scan/InclusionGroups.h"

#include "core/Unicode.h"

namespace lorewright {

namespace {

struct Group {
    QString name;
    std::vector<size_t> members;
    bool heldBySticky = false;
};

class Contest
{
public:
    explicit Contest(const GroupContest &contest)
        : m_contest(contest)
        , m_queued(contest.queue.size(), true)
    {}

    std::vector<GroupLoss> play() &&
    {
        std::vector<Group> groups = formGroups();
        for (Group &group : groups)
            timerRound(group);
        std::erase_if(groups, [](const Group &group) { return group.heldBySticky; });
        for (Group &group : groups)
            scoreRound(group);
        for (const Group &group : groups)
            winnerRound(group);
        return std::move(m_losses);
    }

private:
    const Contender &at(size_t contender) const { return m_contest.queue[contender]; }

    std::vector<Group> formGroups() const
    {
        std::vector<Group> groups;
        QHash<QStringView, size_t> places;
        for (size_t contender = 0; contender < m_contest.queue.size(); ++contender) {
            bool afterComma = false;
            for (QStringView name : QStringView(at(contender).entry->group.value()).tokenize(u',')) {
                while (afterComma && !name.isEmpty() && unicode::isSpace(name.front().unicode()))
                    name = name.sliced(1);
                afterComma = true;
                if (name.isEmpty())
                    continue;
                if (!places.contains(name)) {
                    places.insert(name, groups.size());
                    groups.push_back({name.toString()});
                }
                groups[places.value(name)].members.push_back(contender);
            }
        }
        return groups;
    }

    void drop(size_t contender, const Group &group, std::optional<size_t> winner,
              Verdict verdict = Verdict::LostGroup)
    {
        if (m_queued[contender]) {
            m_losses.push_back({contender, verdict, group.name, winner});
        } else {
            // SillyTavern splices at index -1 here, which removes the last entry of the queue.
            const auto last = std::find(m_queued.rbegin(), m_queued.rend(), true);
            if (last == m_queued.rend())
                return;
            const size_t twiceBeaten = std::exchange(contender, size_t(m_queued.rend() - last) - 1);
            m_losses.push_back({contender, Verdict::DroppedByGroupFault, group.name, twiceBeaten});
        }
        m_queued[contender] = false;
    }

    void timerRound(Group &group)
    {
        const auto sticky =
            std::ranges::find_if(group.members, [this](size_t member) { return at(member).sticky; });
        group.heldBySticky = sticky != group.members.end();
        for (const size_t member : group.members) {
            if (group.heldBySticky && !at(member).sticky)
                drop(member, group, *sticky);
        }
        for (const size_t member : group.members) {
            if (at(member).cooling)
                drop(member, group, std::nullopt, Verdict::CoolingDown);
        }
    }

    void scoreRound(Group &group)
    {
        if (std::ranges::none_of(group.members, [this](size_t member) { return at(member).usesScore; }))
            return;
        std::vector<int> scores;
        std::ranges::transform(group.members, std::back_inserter(scores), m_contest.score);
        const auto best = std::ranges::max_element(scores);
        const size_t leader = group.members[size_t(best - scores.begin())];

        std::vector<size_t> remaining;
        for (size_t place = 0; place < scores.size(); ++place) {
            if (const size_t member = group.members[place]; at(member).usesScore && scores[place] < *best)
                drop(member, group, leader);
            else
                remaining.push_back(member);
        }
        group.members = remaining;
    }

    void winnerRound(const Group &group)
    {
        std::optional<size_t> winner;
        if (!m_contest.wonEarlier.contains(group.name)) {
            if (group.members.size() < 2)
                return;
            winner = prioritised(group);
            if (!winner)
                winner = drawn(group);
            if (!winner)
                return;
        }
        for (const size_t member : group.members) {
            if (member != winner)
                drop(member, group, winner);
        }
    }

    std::optional<size_t> prioritised(const Group &group) const
    {
        std::optional<size_t> best;
        for (const size_t member : group.members) {
            const Entry &entry = *at(member).entry;
            if (entry.groupOverride.value()
                && (!best || entry.effectiveOrder() > at(*best).entry->effectiveOrder()))
                best = member;
        }
        return best;
    }

    std::optional<size_t> drawn(const Group &group) const
    {
        const auto weight = [this](size_t member) {
            return at(member).entry->groupWeight.valueOr(Entry::defaultGroupWeight);
        };
        double total = 0;
        for (const size_t member : group.members)
            total += weight(member);
        const double roll = m_contest.dice() * total;
        double sum = 0;
        for (const size_t member : group.members) {
            sum += weight(member);
            if (roll <= sum)
                return member;
        }
        return std::nullopt;
    }

    const GroupContest &m_contest;
    std::vector<bool> m_queued;
    std::vector<GroupLoss> m_losses;
};

} // namespace

std::vector<GroupLoss> contestGroups(const GroupContest &contest)
{
    return Contest(contest).play();
}

} // namespace lorewright
