#pragma once

#include "core/Id.h"

#include <QObject>

namespace lorewright {

/// Lets any page ask the window to show something, on whichever page has it.
class Navigation : public QObject
{
    Q_OBJECT

signals:
    /// `entry` may be none.
    void entryWanted(lorewright::BookId book, lorewright::EntryId entry);
    void resourceWanted(lorewright::ResourceId row);
    void ruleWanted(lorewright::RuleId row);
};

} // namespace lorewright
