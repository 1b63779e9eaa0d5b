#pragma once

#include "formats/mapping/EntryMapping.h"

namespace lorewright {

/// An entry of a `character_book`, with SillyTavern's further fields among its extensions.
class CardEntryMapping : public EntryMapping
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::CardEntryMapping)

public:
    static constexpr const char *origin = "character-book";

    Rules rules() const override;
    void read(ItemReader &source) const override;
    void write(const Entry &entry, ItemWriter &target) const override;

    /// Reads the plain "position", which Agnai has too.
    static void readPosition(ItemReader &source);

protected:
    /// Returns what to tell the author about its position, if anything.
    static QString writeExtensions(Entry entry, ItemWriter &target);
};

/// Whether the entry has keys, and all of them are regular expressions.
bool hasOnlyRegexKeys(const Entry &entry);
bool usesSecondaryKeys(const Entry &entry);

} // namespace lorewright
