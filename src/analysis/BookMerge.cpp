#include "analysis/BookMerge.h"

#include "analysis/EntryPairing.h"
#include "analysis/KeptMerge.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "lore/EntryValues.h"
#include "lore/FieldText.h"
#include "lore/keys/KeyList.h"

#include <QCoreApplication>
#include <QSet>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::BookMerge)
};

using Kind = Difference::Kind;

constexpr auto keptPart = "kept"_L1;

/// SillyTavern fills in missing fields whenever it opens a book, which is nobody's edit.
bool behavesAlike(const Entry &a, const Entry &b)
{
    return differingFields(a, b).isEmpty()
           || differingFields(withoutIdleValues(resolved(a)), withoutIdleValues(resolved(b))).isEmpty();
}

QString wholeText(const Entry &entry)
{
    return Text::tr("Keys: %1").arg(joinKeys(entry.keys.value())) + u"\n\n"_s + entry.content.value();
}

template<class T>
QString settingText(const std::optional<T> &value)
{
    if (!value)
        return Text::tr("not set");
    if constexpr (std::is_same_v<T, bool>)
        return *value ? Text::tr("yes") : Text::tr("no");
    else
        return QString::number(*value);
}

QString settingText(const QString &text)
{
    return text;
}

/// The four values of a part that a merge leaves behind.
template<class T>
struct Outcome {
    T mine;
    T theirs;
    T commonBeforeWriting;
    T common;

    template<class Copy>
    void settle(Side winner, Copy copy)
    {
        // While the file has not been written, what the two have in common is what it holds.
        copy(theirs, commonBeforeWriting);
        if (winner == Side::File)
            copy(theirs, mine);
        else
            copy(mine, theirs);
        copy(theirs, common);
    }
};

class Merger
{
public:
    Merger(const std::optional<SharedBook> &common, const SharedBook &mine, const SharedBook &theirs,
           const MergePolicy &policy)
        : m_policy(policy)
        , m_pairs(pairEntries(common, mine, theirs))
    {
        const auto isWipe = [&](const SharedEntry *EntryPair::*side) {
            const auto shared =
                std::ranges::count_if(m_pairs, [](const EntryPair &pair) { return pair.common; });
            const auto gone = std::ranges::count_if(
                m_pairs, [side](const EntryPair &pair) { return pair.common && !(pair.*side); });
            constexpr qsizetype few = 10;
            return gone > few ? 2 * gone > shared : gone == shared;
        };
        m_fileIsWiped = isWipe(&EntryPair::theirs);
        m_bookIsWiped = isWipe(&EntryPair::mine);
        for (const SharedEntry &entry : theirs.entries)
            m_nextUid = std::max(m_nextUid, entry.entry.uid + 1);
        // A uid that has just become free still means the deleted entry to those who have not seen that.
        for (const SharedEntry &entry : common.value_or(SharedBook()).entries)
            m_nextUid = std::max(m_nextUid, entry.entry.uid + 1);
        mergeInfo(common ? common->info : BookInfo(), mine.info, theirs.info);
    }

    MergePlan run() &&
    {
        for (const EntryPair &pair : m_pairs) {
            if (pair.mine && pair.theirs)
                mergeFields(pair);
            else if (pair.mine)
                mergeOnlyMine(pair);
            else if (pair.theirs)
                mergeOnlyTheirs(pair);
        }
        return std::move(m_plan);
    }

private:
    /// The side that wins, or nothing while the difference stays open.
    template<class Describe>
    std::optional<Side> decide(bool mineChanged, bool theirsChanged, Describe describe, bool isWipe = false)
    {
        const bool isConflict = mineChanged && theirsChanged;
        if (!isConflict && !isWipe && !(theirsChanged && m_policy.reviewsIncoming))
            return theirsChanged ? Side::File : Side::Library;
        Difference difference = describe();
        difference.kind = isConflict ? Kind::Conflict : isWipe ? Kind::Wipe : Kind::Incoming;
        const std::optional<Side> chosen = m_policy.choose ? m_policy.choose(difference) : std::nullopt;
        if (!chosen)
            m_plan.open.append(std::move(difference));
        return chosen;
    }

    static Difference about(const EntryPair &pair)
    {
        const SharedEntry &inFile = *(pair.theirs ? pair.theirs : pair.common);
        return {.subject = (pair.mine ? pair.mine : pair.theirs)->entry.displayName(),
                .entry = pair.mine ? pair.mine->entry.id : EntryId(),
                .uid = inFile.entry.uid};
    }

    static Difference aboutWhole(const EntryPair &pair)
    {
        Difference difference = about(pair);
        difference.label = !pair.common ? Text::tr("New in the file")
                           : pair.mine  ? Text::tr("Deleted in the file")
                                        : Text::tr("Deleted here");
        (pair.mine ? difference.inLibrary : difference.inFile) =
            wholeText((pair.mine ? pair.mine : pair.theirs)->entry);
        return difference;
    }

    static Difference aboutPart(const EntryPair &pair, const QString &part, const QString &label,
                                const QString &mine, const QString &theirs)
    {
        Difference difference = about(pair);
        std::tie(difference.part, difference.label, difference.inLibrary, difference.inFile) =
            std::tie(part, label, mine, theirs);
        return difference;
    }

    void mergeInfo(const BookInfo &common, const BookInfo &mine, const BookInfo &theirs)
    {
        Outcome<BookInfo> info = {mine, theirs, common, common};
        const auto mergePart = [&](const char *part, const QString &label, auto valueIn) {
            const auto describe = [&] {
                return Difference{.part = QLatin1StringView(part),
                                  .label = label,
                                  .inLibrary = settingText(valueIn(mine)),
                                  .inFile = settingText(valueIn(theirs))};
            };
            const auto winner =
                valueIn(mine) == valueIn(theirs)
                    ? Side::File
                    : decide(valueIn(mine) != valueIn(common), valueIn(theirs) != valueIn(common), describe);
            if (winner)
                info.settle(*winner,
                            [&](const BookInfo &from, BookInfo &to) { valueIn(to) = valueIn(from); });
        };
        mergePart("description", Text::tr("Description"),
                  [](auto &book) -> auto & { return book.description; });
        mergePart("scan_depth", Text::tr("Scan depth"),
                  [](auto &book) -> auto & { return book.settings.scanDepth; });
        mergePart("token_budget", Text::tr("Token budget"),
                  [](auto &book) -> auto & { return book.settings.tokenBudget; });
        mergePart("recursive_scanning", Text::tr("Recursion"),
                  [](auto &book) -> auto & { return book.settings.recursive; });
        m_plan.incoming += int(info.mine != mine);
        m_plan.outgoing += int(info.theirs != theirs);
        m_plan.info = info.mine;
        m_plan.file.info = info.theirs;
        m_plan.commonBeforeWriting.info = info.commonBeforeWriting;
        m_plan.common.info = info.common;
    }

    std::optional<Side> decideField(const EntryPair &pair, const EntryField &field, bool hasCommonValue)
    {
        const Entry &mine = pair.mine->entry;
        const Entry &theirs = pair.theirs->entry;
        const bool mineChanged = !hasCommonValue || !sameValue(mine, pair.common->entry, field);
        const bool theirsChanged = !hasCommonValue || !sameValue(theirs, pair.common->entry, field);
        if (theirsChanged) {
            // Neither the state of SillyTavern's editor nor a default that it filled in is worth a question.
            const bool isFilledIn = hasCommonValue && !isSet(pair.common->entry, field)
                                    && sameValue(theirs, Entry::withDefaults(), field);
            if (isFilledIn && mineChanged)
                return Side::Library;
            if (isEditorState(field) || sameValue(resolved(mine), resolved(theirs), field))
                return Side::File;
        }
        return decide(mineChanged, theirsChanged, [&] {
            return aboutPart(pair, unicode::fromUtf8(field.name), fieldLabel(field), fieldText(mine, field),
                             fieldText(theirs, field));
        });
    }

    /// Returns whether the two sides then agree.
    bool mergeKeptMembers(const EntryPair &pair, bool hasCommonValue, Outcome<Entry> &entry)
    {
        const QByteArray &mine = pair.mine->entry.kept;
        const QByteArray &theirs = pair.theirs->entry.kept;
        const QByteArray common = hasCommonValue ? pair.common->entry.kept : QByteArray();
        if (sameKept(mine, theirs)) {
            entry.commonBeforeWriting.kept = entry.common.kept = theirs;
            return true;
        }
        const std::optional<QByteArray> merged = mergeKept(common, mine, theirs);
        const auto winner = decide(!merged, !merged || !sameKept(*merged, mine), [&] {
            return aboutPart(pair, keptPart, Text::tr("Other tools’ data"), unicode::fromUtf8(mine),
                             unicode::fromUtf8(theirs));
        });
        if (!winner)
            return false;
        const QByteArray agreed = winner == Side::Library ? mine : merged.value_or(theirs);
        entry.commonBeforeWriting.kept = theirs;
        entry.mine.kept = agreed;
        entry.common.kept = entry.theirs.kept = sameKept(agreed, theirs) ? theirs : agreed;
        return true;
    }

    void mergeFields(const EntryPair &pair)
    {
        const Entry &mine = pair.mine->entry;
        const Entry &theirs = pair.theirs->entry;
        const Entry &common = pair.common ? pair.common->entry : theirs;
        const auto hasCommonValue = [&](QAnyStringView part) {
            return pair.common && std::ranges::none_of(pair.common->disputed, [part](const QString &each) {
                       return each == part;
                   });
        };
        Outcome<Entry> entry = {mine, theirs, common, common};
        QStringList disputed;
        for (const EntryField &field : entryFields()) {
            const QLatin1StringView name{QByteArrayView(field.name)};
            const auto winner =
                sameValue(mine, theirs, field) ? Side::File : decideField(pair, field, hasCommonValue(name));
            if (winner)
                entry.settle(*winner, [&](const Entry &from, Entry &to) { copyValue(from, to, field); });
            else if (!hasCommonValue(name))
                disputed.append(name);
        }
        if (!mergeKeptMembers(pair, hasCommonValue(keptPart), entry) && !hasCommonValue(keptPart))
            disputed.append(keptPart);

        if (entry.mine != mine) {
            m_plan.updated.append({mine, entry.mine});
            ++m_plan.incoming;
        }
        m_plan.outgoing += int(entry.theirs != theirs);
        const QString uuid = claimUuid(pair.theirs->uuid);
        m_plan.file.entries.append({entry.theirs, uuid});
        m_plan.commonBeforeWriting.entries.append(
            asCommon({entry.commonBeforeWriting, uuid, disputed}, mine.id, theirs.uid));
        m_plan.common.entries.append(asCommon({entry.common, uuid, disputed}, mine.id, theirs.uid));
    }

    void mergeOnlyMine(const EntryPair &pair)
    {
        const Entry &mine = pair.mine->entry;
        const auto winner = pair.common ? decide(
                                              !behavesAlike(mine, pair.common->entry), true,
                                              [&] { return aboutWhole(pair); }, m_fileIsWiped)
                                        : Side::Library;
        if (!winner) {
            keepCommon(*pair.common);
        } else if (winner == Side::File) {
            m_plan.removed.append(mine);
            ++m_plan.incoming;
        } else {
            SharedEntry added = {mine, claimUuid(pair.mine->uuid)};
            added.entry.uid = std::max(mine.uid, m_nextUid);
            m_nextUid = added.entry.uid + 1;
            m_plan.file.entries.append(added);
            m_plan.common.entries.append(asCommon(added, mine.id, added.entry.uid));
            ++m_plan.outgoing;
        }
    }

    void mergeOnlyTheirs(const EntryPair &pair)
    {
        const Entry &theirs = pair.theirs->entry;
        const auto winner = decide(
            pair.common != nullptr, !pair.common || !behavesAlike(theirs, pair.common->entry),
            [&] { return aboutWhole(pair); }, pair.common && m_bookIsWiped);
        if (winner == Side::Library) {
            if (pair.common)
                m_plan.commonBeforeWriting.entries.append(*pair.common);
            ++m_plan.outgoing;
            return;
        }
        const SharedEntry inFile = {theirs, claimUuid(pair.theirs->uuid)};
        m_plan.file.entries.append(inFile);
        if (winner == Side::File) {
            m_plan.added.append(theirs);
            keepCommon(asCommon(inFile, {}, theirs.uid));
            ++m_plan.incoming;
        } else if (pair.common) {
            keepCommon(*pair.common);
        }
    }

    void keepCommon(const SharedEntry &entry)
    {
        m_plan.commonBeforeWriting.entries.append(entry);
        m_plan.common.entries.append(entry);
    }

    static SharedEntry asCommon(SharedEntry shared, EntryId id, qint64 uid)
    {
        shared.entry.id = id;
        shared.entry.uid = uid;
        shared.entry.place = 0;
        shared.entry.memberOrder.clear();
        return shared;
    }

    /// Only its first holder keeps a uuid that another tool has copied.
    QString claimUuid(const QString &uuid)
    {
        if (m_uuids.contains(uuid))
            return {};
        m_uuids.insert(uuid);
        return uuid;
    }

    const MergePolicy &m_policy;
    std::vector<EntryPair> m_pairs;
    bool m_fileIsWiped = false;
    bool m_bookIsWiped = false;
    qint64 m_nextUid = 0;
    QSet<QString> m_uuids;
    MergePlan m_plan;
};

} // namespace

MergePlan mergeBooks(const std::optional<SharedBook> &common, const SharedBook &mine,
                     const SharedBook &theirs, const MergePolicy &policy)
{
    return Merger(common, mine, theirs, policy).run();
}

} // namespace lorewright
