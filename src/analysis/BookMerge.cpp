#include "analysis/BookMerge.h"

#include "analysis/Accidents.h"
#include "analysis/BookParts.h"
#include "analysis/KeptMerge.h"
#include "analysis/PartMerge.h"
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

/// Each side keeps its own.
bool isPrivate(const EntryField &field)
{
    return field.member == AnyEntryMember(&Entry::notes);
}

/// SillyTavern fills in missing fields whenever it opens a book, which is nobody's edit.
bool behavesAlike(const Entry &a, const Entry &b)
{
    const auto agrees = [&](const EntryField &field) { return isPrivate(field) || sameValue(a, b, field); };
    return std::ranges::all_of(ownEntryFields(), agrees)
           && (differingFields(a, b).isEmpty()
               || differingFields(withoutIdleValues(resolved(a)), withoutIdleValues(resolved(b))).isEmpty());
}

QString wholeText(const Entry &entry)
{
    return Text::tr("Keys: %1").arg(joinKeys(entry.keys.value())) + u"\n\n"_s + entry.content.value();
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
        , m_accidents(m_pairs, theirs.hasDamagedEntries)
        , m_fileWasEmpty(theirs.entries.isEmpty())
    {
        for (const EntryPair &pair : m_pairs) {
            // A uid that has just become free still means the deleted entry to those who have not seen that.
            for (const SharedEntry *known : {pair.theirs, pair.common})
                m_nextUid = std::max(m_nextUid, known ? known->entry.uid + 1 : 0);
            if (!pair.theirs)
                continue;
            m_uidsInFile.insert(pair.theirs->entry.uid);
            if (pair.common && pair.common->uuid == pair.theirs->uuid)
                m_uuidOwners.insert(pair.theirs->uuid, &pair);
        }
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
    std::optional<Side> decide(bool mineChanged, bool theirsChanged, Describe describe,
                               std::optional<Kind> accident = {})
    {
        const bool isConflict = mineChanged && theirsChanged;
        if (!isConflict && !accident
            && !(theirsChanged && (m_policy.reviewsIncoming || m_accidents.fileLooksReplaced())))
            return theirsChanged ? Side::File : Side::Library;
        Difference difference = describe();
        difference.kind = isConflict ? Kind::Conflict : accident.value_or(Kind::Incoming);
        const std::optional<Side> chosen = m_policy.choose ? m_policy.choose(difference) : std::nullopt;
        if (!chosen)
            m_plan.open.append(std::move(difference));
        m_overruled = theirsChanged && chosen == Side::Library;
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
                                  .inLibrary = partText(valueIn(mine)),
                                  .inFile = partText(valueIn(theirs))};
            };
            const bool looksLost = losesWork(valueIn(common), valueIn(theirs));
            const bool bothChanged = valueIn(mine) != valueIn(common) && valueIn(theirs) != valueIn(common);
            if (const auto merged = mergeItems(valueIn(common), valueIn(mine), valueIn(theirs));
                merged && bothChanged && !looksLost && !m_policy.reviewsIncoming) {
                valueIn(info.commonBeforeWriting) = valueIn(theirs);
                valueIn(info.mine) = valueIn(info.theirs) = valueIn(info.common) = *merged;
                return;
            }
            const auto winner =
                valueIn(mine) == valueIn(theirs)
                    ? Side::File
                    : decide(valueIn(mine) != valueIn(common), valueIn(theirs) != valueIn(common), describe,
                             looksLost ? std::optional(Kind::Revert) : std::nullopt);
            if (winner)
                info.settle(*winner,
                            [&](const BookInfo &from, BookInfo &to) { valueIn(to) = valueIn(from); });
        };
        forEachBookPart(mergePart);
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
        const auto describe = [&] {
            return aboutPart(pair, unicode::fromUtf8(field.name), fieldLabel(field), fieldText(mine, field),
                             fieldText(theirs, field));
        };
        return decide(mineChanged, theirsChanged, describe,
                      m_accidents.isReverted(pair, field) ? std::optional(Kind::Revert) : std::nullopt);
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
        const QByteArray agreed =
            merged && winner == Side::Library ? mine : mergeKept(common, mine, theirs, winner).value_or(mine);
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
        bool held = false;
        EntryFieldList overruled;
        for (const EntryField &field : allEntryFields()) {
            if (isPrivate(field))
                continue;
            const QLatin1StringView name{QByteArrayView(field.name)};
            m_overruled = false;
            const auto winner =
                sameValue(mine, theirs, field) ? Side::File : decideField(pair, field, hasCommonValue(name));
            if (winner)
                entry.settle(*winner, [&](const Entry &from, Entry &to) { copyValue(from, to, field); });
            else if (!hasCommonValue(name))
                disputed.append(name);
            if (m_overruled)
                overruled.append(&field);
            held |= !winner && m_accidents.isReverted(pair, field);
        }
        if (!mergeKeptMembers(pair, hasCommonValue(keptPart), entry) && !hasCommonValue(keptPart))
            disputed.append(keptPart);

        if (entry.mine != mine) {
            m_plan.updated.append({mine, entry.mine});
            ++m_plan.incoming;
        }
        if (!overruled.isEmpty())
            m_plan.overruled.append({entry.mine, entry.mine});
        for (const EntryField *field : std::as_const(overruled))
            copyValue(theirs, m_plan.overruled.last().before, *field);
        m_plan.outgoing += int(entry.theirs != theirs);
        m_plan.file.entries.append({entry.theirs, claimUuid(pair.theirs->uuid, pair)});

        SharedEntry state = {entry.commonBeforeWriting, m_plan.file.entries.last().uuid, disputed, held};
        if (pair.common && (held || !m_accidents.fileHasNews()))
            std::tie(state.isNewInFile, state.displaced) =
                std::tie(pair.common->isNewInFile, pair.common->displaced);
        m_plan.commonBeforeWriting.entries.append(asCommon(state, mine.id, theirs.uid));
        state.entry = entry.common;
        if (!state.displaced && !EntryPatch::between(theirs, entry.theirs).isEmpty())
            EntryPatch::between({}, theirs).applyTo(state.displaced.emplace());
        m_plan.common.entries.append(asCommon(state, mine.id, theirs.uid));
    }

    void mergeOnlyMine(const EntryPair &pair)
    {
        const Entry &mine = pair.mine->entry;
        std::optional<Kind> accident;
        if (m_accidents.isReverted(pair))
            accident = Kind::Revert;
        else if (m_accidents.isWiped(pair))
            accident = Kind::Wipe;
        const auto describe = [&] { return aboutWhole(pair); };
        const auto winner = pair.common
                                ? decide(!behavesAlike(mine, pair.common->entry), true, describe, accident)
                                : Side::Library;
        if (!winner) {
            keepCommon(*pair.common, accident.has_value());
        } else if (winner == Side::File) {
            m_plan.removed.append(mine);
            ++m_plan.incoming;
        } else {
            addToFile(pair);
        }
    }

    /// An entry that goes back into the file is the one that other libraries know, if its uid is still free.
    void addToFile(const EntryPair &pair)
    {
        const bool keepsUid = pair.common && !m_uidsInFile.contains(pair.common->entry.uid);
        const bool keepsUuid = keepsUid || (pair.common && !pair.common->uuid.isEmpty());
        SharedEntry added = {pair.mine->entry, claimUuid((keepsUuid ? pair.common : pair.mine)->uuid, pair)};
        added.entry.uid = keepsUid ? pair.common->entry.uid : std::max(added.entry.uid, m_nextUid);
        m_nextUid = std::max(m_nextUid, added.entry.uid + 1);
        m_uidsInFile.insert(added.entry.uid);
        m_plan.file.entries.append(added);
        added.isNewInFile = !m_fileWasEmpty;
        m_plan.common.entries.append(asCommon(added, added.entry.id, added.entry.uid));
        ++m_plan.outgoing;
    }

    void mergeOnlyTheirs(const EntryPair &pair)
    {
        const Entry &theirs = pair.theirs->entry;
        m_overruled = false;
        const bool isAccident =
            m_accidents.isWiped(pair) || (pair.common && m_policy.undone.contains(pair.common->entry.id));
        const auto winner = decide(
            pair.common != nullptr, !pair.common || !behavesAlike(theirs, pair.common->entry),
            [&] { return aboutWhole(pair); }, isAccident ? std::optional(Kind::Wipe) : std::nullopt);
        if (winner == Side::Library) {
            if (m_overruled)
                m_plan.turnedDown.append(theirs);
            if (pair.common)
                m_plan.commonBeforeWriting.entries.append(*pair.common);
            ++m_plan.outgoing;
            return;
        }
        const SharedEntry inFile = {theirs, claimUuid(pair.theirs->uuid, pair)};
        m_plan.file.entries.append(inFile);
        if (winner == Side::File) {
            m_plan.added.append(theirs);
            keepCommon(asCommon(inFile, {}, theirs.uid), false);
            ++m_plan.incoming;
        } else if (pair.common) {
            keepCommon(*pair.common, isAccident);
        }
    }

    void keepCommon(SharedEntry entry, bool held)
    {
        entry.held = held;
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

    /// Of the entries with a uuid that another tool has copied, the one that had it before keeps it.
    QString claimUuid(const QString &uuid, const EntryPair &pair)
    {
        const EntryPair *&owner = m_uuidOwners[uuid];
        if (!owner)
            owner = &pair;
        return owner == &pair ? uuid : QString();
    }

    const MergePolicy &m_policy;
    std::vector<EntryPair> m_pairs;
    Accidents m_accidents;
    bool m_fileWasEmpty;
    QSet<qint64> m_uidsInFile;
    bool m_overruled = false; ///< Whether the last question was settled against a change of the file's.
    qint64 m_nextUid = 0;
    QHash<QString, const EntryPair *> m_uuidOwners;
    MergePlan m_plan;
};

} // namespace

MergePlan mergeBooks(const std::optional<SharedBook> &common, const SharedBook &mine,
                     const SharedBook &theirs, const MergePolicy &policy)
{
    return Merger(common, mine, theirs, policy).run();
}

} // namespace lorewright
