#pragma once

#include "lore/Folders.h"
#include "lore/Placement.h"

namespace lorewright {

/// What a list needs of an entry. The library reads these without loading whole entries.
struct EntrySummary {
    EntryId id;
    qint64 uid = 0;
    qint64 place = 0;
    QString name; ///< Entry::displayName().
    QStringList keys;
    bool enabled = true;
    Activation activation = Activation::Keys;
    Placement placement;
    double order = 0;
    TextSize size;
    FolderPath folder;
    bool locked = false;
    bool usesMeaning = false;
    bool hasStages = false;

    static EntrySummary of(const Entry &entry);

    /// Says why the entry can never reach a prompt; empty if it can.
    QString obstacle(Profile profile) const;

    bool operator==(const EntrySummary &) const = default;
};

/// Whether `a` stands above `b` in the prompt when both activate in the same pass.
bool precedesInPrompt(const EntrySummary &a, const EntrySummary &b, Profile profile);

} // namespace lorewright

Q_DECLARE_TYPEINFO(lorewright::EntrySummary, Q_RELOCATABLE_TYPE);
