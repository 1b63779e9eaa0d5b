#include "lore/Placement.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Placement)
};

constexpr std::array promptOrder = {
    Position::AtStart,        Position::BeforeCharacter, Position::AfterCharacter,    Position::ExamplesTop,
    Position::ExamplesBottom, Position::AuthorsNoteTop,  Position::AuthorsNoteBottom, Position::AtDepth,
    Position::AtEnd,          Position::Outlet,
};

std::ptrdiff_t placeInPrompt(Position position)
{
    return std::ranges::find(promptOrder, position) - promptOrder.begin();
}

} // namespace

Placement Placement::of(const Entry &entry)
{
    const Position position = entry.position.valueOr(Position::Nowhere);
    const Role role = entry.role.value() == Role::User || entry.role.value() == Role::Assistant
                          ? entry.role.value()
                          : Role::System;
    if (position == Position::AtDepth)
        return {position, entry.depth.valueOr(Entry::defaultDepth), role};
    if (position == Position::AtEnd)
        return {position, 0, role};
    if (position == Position::Outlet)
        return {.position = position, .outlet = entry.outletName.value()};
    return {placeInPrompt(position) < std::ssize(promptOrder) ? position : Position::Nowhere};
}

Placement Placement::under(Profile profile) const
{
    if (profile == Profile::Classic) {
        const bool known = position == Position::AtStart || position == Position::AfterCharacter
                           || position == Position::AtEnd;
        return {known ? position : Position::BeforeCharacter};
    }
    if (position == Position::AtStart)
        return {Position::BeforeCharacter};
    if (position == Position::AtEnd)
        return {Position::AtDepth, 0, role};
    if (position == Position::Outlet && outlet.isEmpty())
        return {Position::Nowhere};
    return *this;
}

QString Placement::label() const
{
    if (position == Position::Outlet && !outlet.isEmpty())
        return Text::tr("Outlet “%1”").arg(outlet);
    if (position != Position::AtDepth)
        return positionLabel(position);
    if (role == Role::User)
        return Text::tr("In the chat at depth %1, as the user").arg(depth);
    if (role == Role::Assistant)
        return Text::tr("In the chat at depth %1, as the character").arg(depth);
    return Text::tr("In the chat at depth %1").arg(depth);
}

bool Placement::operator<(const Placement &other) const
{
    if (position != other.position)
        return placeInPrompt(position) < placeInPrompt(other.position);
    // Depth counts back from the end of the chat.
    return std::tie(other.depth, role, outlet) < std::tie(depth, other.role, other.outlet);
}

QString positionLabel(Position position)
{
    switch (position) {
    case Position::AtStart:
        return Text::tr("At the very start");
    case Position::BeforeCharacter:
        return Text::tr("Before character");
    case Position::AfterCharacter:
        return Text::tr("After character");
    case Position::ExamplesTop:
        return Text::tr("Before example messages");
    case Position::ExamplesBottom:
        return Text::tr("After example messages");
    case Position::AuthorsNoteTop:
        return Text::tr("Top of author’s note");
    case Position::AuthorsNoteBottom:
        return Text::tr("Bottom of author’s note");
    case Position::AtDepth:
        return Text::tr("In the chat");
    case Position::AtEnd:
        return Text::tr("At the very end");
    case Position::Outlet:
        return Text::tr("Outlet");
    case Position::Nowhere:
        break;
    }
    return Text::tr("Placed nowhere");
}

} // namespace lorewright
