#include "lore/EntrySummary.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::EntrySummary)
};

} // namespace

EntrySummary EntrySummary::of(const Entry &entry)
{
    return {entry.id,
            entry.uid,
            entry.place,
            entry.displayName(),
            entry.keys.value(),
            !entry.disabled.value(),
            entry.activation(),
            Placement::of(entry),
            entry.effectiveOrder(),
            TextSize::of(entry.content.value()),
            entry.folder.value(),
            entry.locked.value(),
            entry.usesMeaning(),
            !entry.stages.value().isEmpty()};
}

QString EntrySummary::obstacle(Profile profile) const
{
    if (keys.isEmpty() && !usesMeaning && profile == Profile::Classic)
        return Text::tr("It has no keys, and the classic rules activate entries only by their keys.");
    if (keys.isEmpty() && !usesMeaning && activation == Activation::Keys)
        return Text::tr("It has no keys, so no chat will activate it.");
    if (size.bytes == 0 && !hasStages)
        return Text::tr("It has no content, so it adds nothing to the prompt.");
    if (placement.under(profile).position != Position::Nowhere)
        return {};
    if (placement.position == Position::Outlet)
        return Text::tr("Its outlet has no name, so its content goes nowhere.");
    return Text::tr("It has no position, so its content goes nowhere.");
}

bool precedesInPrompt(const EntrySummary &a, const EntrySummary &b, Profile profile)
{
    const Placement placement = a.placement.under(profile);
    if (const Placement other = b.placement.under(profile); placement != other)
        return placement < other;
    if (a.order != b.order)
        return placement.runsBackwards() ? a.order > b.order : a.order < b.order;
    // SillyTavern writes the entries of most places in the reverse of their rank, ties included.
    const bool tiesReversed = profile == Profile::SillyTavern && !placement.runsBackwards();
    return tiesReversed ? a.place > b.place : a.place < b.place;
}

} // namespace lorewright
