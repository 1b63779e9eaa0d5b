#pragma once

#include "lore/Entry.h"
#include "lore/Profile.h"

namespace lorewright {

/// One place in the prompt. Entries that share it are joined into one text.
struct Placement {
    Position position = Position::BeforeCharacter;
    int depth = 0; ///< Only for Position::AtDepth, like `role`.
    Role role = Role::System;
    QString outlet; ///< Only for Position::Outlet.

    /// Where the entry asks to go.
    static Placement of(const Entry &entry);
    /// Where a profile puts it. Each takes the positions that it lacks as ones that it has.
    Placement under(Profile profile) const;

    /// Whether the highest order comes first here, as it does only in outlets.
    bool runsBackwards() const { return position == Position::Outlet; }
    QString label() const;

    bool operator==(const Placement &) const = default;
    /// Follows the prompt from top to bottom.
    bool operator<(const Placement &other) const;
};

QString positionLabel(Position position);

} // namespace lorewright
