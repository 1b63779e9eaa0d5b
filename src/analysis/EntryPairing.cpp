#include "analysis/EntryPairing.h"

#include <QHash>
#include <QSet>

namespace lorewright {

namespace {

/// Entries with the same trait are taken for the same entry. An empty one says nothing.
using Trait = QString (*)(const SharedEntry &);

QString withUid(const SharedEntry &shared, const QString &text)
{
    return text.isEmpty() ? text : QString::number(shared.entry.uid) + u' ' + text;
}

QString uuid(const SharedEntry &shared)
{
    return shared.uuid;
}

QString title(const SharedEntry &shared)
{
    return shared.entry.title.value();
}

QString content(const SharedEntry &shared)
{
    return shared.entry.content.value();
}

/// From the surest sign to the weakest. SillyTavern copies the uuid when it duplicates an entry, and gives a
/// deleted entry's uid to the next new one.
constexpr std::array<Trait, 2> byUuid = {
    [](const SharedEntry &shared) { return withUid(shared, shared.uuid); }, uuid};
constexpr std::array<Trait, 4> byLikeness = {
    [](const SharedEntry &shared) { return withUid(shared, content(shared)); },
    [](const SharedEntry &shared) { return withUid(shared, title(shared)); },
    [](const SharedEntry &shared) { return withUid(shared, shared.entry.keys.value().join(u'\n')); },
    [](const SharedEntry &shared) {
        return content(shared).isEmpty() ? QString() : title(shared) + u'\n' + content(shared);
    },
};

QString bareUid(const SharedEntry &shared)
{
    return shared.uuid.isEmpty() ? QString::number(shared.entry.uid) : QString();
}

QString blankWithUid(const SharedEntry &shared)
{
    return title(shared).isEmpty() && content(shared).isEmpty() ? QString::number(shared.entry.uid)
                                                                : QString();
}

/// Runs of three characters stand in for words, which not every script sets apart.
QSet<QString> fragmentsOf(const SharedEntry &shared)
{
    constexpr qsizetype mostRead = 4000;
    const QString text =
        QStringList{title(shared), content(shared).left(mostRead)}.join(u' ').trimmed().toCaseFolded();
    QSet<QString> fragments;
    for (qsizetype at = 0; at + 3 <= text.size(); ++at)
        fragments.insert(text.sliced(at, 3));
    return fragments;
}

/// Whether one can be an edit of the other, and not a new entry that got its uid.
bool resembles(const SharedEntry &before, const SharedEntry &after)
{
    const QStringList &keys = after.entry.keys.value();
    if (std::ranges::any_of(before.entry.keys.value(),
                            [&](const QString &key) { return keys.contains(key, Qt::CaseInsensitive); }))
        return true;
    const QSet<QString> old = fragmentsOf(before);
    const QSet<QString> fresh = fragmentsOf(after);
    return old.isEmpty() || 2 * (old & fresh).size() > std::max(old.size(), fresh.size());
}

class Pairing
{
public:
    using Side = const SharedEntry *EntryPair::*;

    explicit Pairing(const SharedBook &theirs)
    {
        for (const SharedEntry &entry : theirs.entries)
            m_inFile.push_back({.theirs = &entry});
    }

    std::vector<EntryPair> unfiled;

    /// Joins the unfiled pairs whose `side` shares the trait with an entry of the file that is still alone.
    void join(Side side, Trait trait, bool (*confirms)(const SharedEntry &, const SharedEntry &) = nullptr)
    {
        QMultiHash<QString, EntryPair *> alone;
        for (auto pair = m_inFile.rbegin(); pair != m_inFile.rend() && !unfiled.empty(); ++pair) {
            if (!pair->common && !pair->mine)
                alone.insert(trait(*pair->theirs), &*pair);
        }
        alone.remove(QString());
        std::erase_if(unfiled, [&](const EntryPair &pair) {
            const bool isThisSides = (pair.common != nullptr) == (side == &EntryPair::common);
            const auto found = isThisSides ? alone.find(trait(*(pair.*side))) : alone.end();
            if (found == alone.end() || hasOtherUuid(pair.common, *(*found)->theirs)
                || (confirms && !confirms(*(pair.*side), *(*found)->theirs)))
                return false;
            **found = {pair.common, pair.mine, (*found)->theirs};
            alone.erase(found);
            return true;
        });
    }

    std::vector<EntryPair> all() &&
    {
        m_inFile.insert(m_inFile.end(), unfiled.begin(), unfiled.end());
        return std::move(m_inFile);
    }

private:
    static bool hasOtherUuid(const SharedEntry *common, const SharedEntry &theirs)
    {
        return common && !common->uuid.isEmpty() && !theirs.uuid.isEmpty() && common->uuid != theirs.uuid;
    }

    std::vector<EntryPair> m_inFile;
};

} // namespace

std::vector<EntryPair> pairEntries(const std::optional<SharedBook> &common, const SharedBook &mine,
                                   const SharedBook &theirs)
{
    QHash<EntryId, const SharedEntry *> known;
    if (common) {
        for (const SharedEntry &entry : common->entries)
            known.insert(entry.entry.id, &entry);
    }
    Pairing pairing(theirs);
    for (const SharedEntry &entry : mine.entries)
        pairing.unfiled.push_back({known.take(entry.entry.id), &entry});
    if (common) {
        for (const SharedEntry &entry : common->entries) {
            if (known.contains(entry.entry.id))
                pairing.unfiled.push_back({&entry});
        }
    }

    for (const Pairing::Side side : {&EntryPair::common, &EntryPair::mine}) {
        for (const Trait trait : byUuid)
            pairing.join(side, trait);
    }
    for (const Trait trait : byLikeness)
        pairing.join(common ? &EntryPair::common : &EntryPair::mine, trait);
    if (common) {
        pairing.join(&EntryPair::common, bareUid, resembles);
    } else {
        for (const Trait trait : {title, content, blankWithUid})
            pairing.join(&EntryPair::mine, trait);
    }
    return std::move(pairing).all();
}

} // namespace lorewright
