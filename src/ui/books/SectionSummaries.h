#pragma once

#include "lore/Entry.h"
#include "lore/Profile.h"

#include <QCoreApplication>

namespace lorewright {

/// Says in a few words what is set in each folded section of the entry editor.
class SectionSummaries
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::SectionSummaries)

public:
    static QString secondaryKeys(const Entry &entry);
    static QString placement(const Entry &entry, Profile profile);
    static QString matching(const Entry &entry);
    static QString recursion(const Entry &entry);
    static QString timing(const Entry &entry);
    static QString filters(const Entry &entry);
    static QString story(const Entry &entry);
    static QString bookkeeping(const Entry &entry);
};

} // namespace lorewright
