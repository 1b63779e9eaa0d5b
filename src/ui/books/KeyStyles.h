#pragma once

#include "lore/Profile.h"
#include "ui/widgets/Painting.h"

#include <QHash>

namespace lorewright {

/// Tells how a key looks. It remembers the answers, because finding one can mean compiling a pattern.
class KeyStyles
{
public:
    Chip::Kind kindOf(const QString &key, Profile profile) const;
    /// A line for each key that does not work as it is written.
    QString faultsOf(const QStringList &keys, Profile profile) const;

private:
    mutable std::array<QHash<QString, Chip::Kind>, 2> m_kinds;
};

} // namespace lorewright
