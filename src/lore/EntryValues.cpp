#include "lore/EntryValues.h"

namespace lorewright {

namespace {

const Entry &defaults()
{
    static const Entry entry = Entry::withDefaults();
    return entry;
}

template<class... T>
void reset(Entry &entry, EntryMember<T>... members)
{
    ((entry.*members = defaults().*members), ...);
}

} // namespace

bool sameValue(const Entry &a, const Entry &b, const EntryField &field)
{
    return std::visit([&](auto member) { return a.*member == b.*member; }, field.member);
}

void copyValue(const Entry &from, Entry &to, const EntryField &field)
{
    std::visit([&](auto member) { to.*member = from.*member; }, field.member);
}

bool isSet(const Entry &entry, const EntryField &field)
{
    return std::visit([&](auto member) { return (entry.*member).isSet(); }, field.member);
}

EntryFieldList differingFields(const Entry &a, const Entry &b)
{
    EntryFieldList fields;
    for (const EntryField &field : entryFields()) {
        if (!sameValue(a, b, field))
            fields.append(&field);
    }
    return fields;
}

EntryFieldList differingLoreFields(const Entry &a, const Entry &b)
{
    EntryFieldList fields = differingFields(a, b);
    for (const EntryField &field : storyEntryFields()) {
        if (std::visit([&](auto member) { return (a.*member).value() != (b.*member).value(); }, field.member))
            fields.append(&field);
    }
    return fields;
}

EntryFieldList noticeablyDifferingFields(const Entry &a, const Entry &b)
{
    if (EntryPatch::between(a, b).isEmpty())
        return {};
    std::array plain = {resolved(a), resolved(b)};
    for (Entry &entry : plain) {
        dropUnusedOwnFields(entry);
        entry.delayUntilRecursion = RecursionDelay{entry.delayUntilRecursion.value().level};
        for (const auto timer : {&Entry::sticky, &Entry::cooldown, &Entry::delay})
            entry.*timer = (entry.*timer).value();
        if (entry.characterFilter.value().isEmpty())
            entry.characterFilter = {};
    }
    // These two have no default in a scan.
    std::tie(plain[0].position, plain[1].position) = std::tie(a.position, b.position);
    if (a.position == Position::AtDepth && b.position == Position::AtDepth)
        std::tie(plain[0].depth, plain[1].depth) = std::tie(a.depth, b.depth);
    EntryFieldList fields;
    for (const EntryField &field : allEntryFields()) {
        if (!isEditorState(field) && field.member != AnyEntryMember(&Entry::testTag)
            && !sameValue(plain[0], plain[1], field) && !sameValue(a, b, field))
            fields.append(&field);
    }
    return fields;
}

void dropUnusedOwnFields(Entry &entry)
{
    const auto drop = [&entry]<class T>(EntryMember<T> member) {
        if ((entry.*member).value() == T())
            entry.*member = {};
    };
    for (const EntryField &field : ownEntryFields())
        std::visit(drop, field.member);
}

bool isEditorState(const EntryField &field)
{
    return field.member == AnyEntryMember(&Entry::addMemo)
           || field.member == AnyEntryMember(&Entry::displayIndex);
}

Entry resolved(Entry entry)
{
    entry.order = entry.effectiveOrder();
    // These two count as false, and not as their defaults, but that matters only if there is something to
    // use.
    if (!entry.secondaryKeys.value().isEmpty())
        entry.selective = entry.selective.value();
    if (entry.probability.isSet() && entry.probability.value() < Entry::certain)
        entry.useProbability = entry.useProbability.value();
    if (entry.useProbability.value())
        entry.probability = entry.probability.value();
    if (!entry.displayIndex.isSet())
        entry.displayIndex = int(entry.place);
    for (const EntryField &field : entryFields()) {
        if (!isSet(entry, field))
            copyValue(defaults(), entry, field);
    }
    return entry;
}

Entry withoutIdleValues(Entry entry)
{
    reset(entry, &Entry::addMemo, &Entry::displayIndex);
    if (!entry.selective.value() || entry.secondaryKeys.value().isEmpty())
        reset(entry, &Entry::selective, &Entry::secondaryLogic);
    if (entry.position != Position::AtDepth)
        reset(entry, &Entry::depth);
    if (entry.position != Position::AtDepth && entry.position != Position::AtEnd)
        reset(entry, &Entry::role);
    if (entry.position != Position::Outlet)
        reset(entry, &Entry::outletName);
    if (!entry.useProbability.value() || entry.probability.value() >= Entry::certain)
        reset(entry, &Entry::useProbability, &Entry::probability);
    if (entry.group.value().isEmpty())
        reset(entry, &Entry::groupOverride, &Entry::groupWeight, &Entry::useGroupScoring);
    for (const auto timer : {&Entry::sticky, &Entry::cooldown, &Entry::delay}) {
        if ((entry.*timer).value() == 0)
            reset(entry, timer);
    }
    entry.delayUntilRecursion = RecursionDelay{entry.delayUntilRecursion.value().level};
    if (entry.characterFilter.value().isEmpty())
        reset(entry, &Entry::characterFilter);
    return entry;
}

QStringList textsOf(const Entry &entry, const EntryField &field)
{
    if (const auto *text = std::get_if<EntryMember<QString>>(&field.member))
        return {(entry.**text).value()};
    const auto *list = std::get_if<EntryMember<QStringList>>(&field.member);
    return list ? (entry.**list).value() : QStringList();
}

} // namespace lorewright
