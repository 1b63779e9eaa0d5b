#pragma once

#include "analysis/EntryPairing.h"
#include "lore/EntryFields.h"

namespace lorewright {

/// Tells the changes that are more likely a mishap than anybody's wish, from the look of the whole merge.
/// One that it has flagged stays flagged, through SharedEntry::held, until the author decides.
class Accidents
{
public:
    Accidents(const std::vector<EntryPair> &pairs, bool fileHasDamagedEntries);

    /// For a pair that one side lacks: whether that side lost most of its entries at once.
    bool isWiped(const EntryPair &pair) const;
    /// While the file's loss of most entries waits, whatever else it has is as doubtful.
    bool fileLooksReplaced() const { return m_fileLooksReplaced; }

    /// A program that held the file open saves its old copy with one change of its own. These say whether the
    /// file has gone back in that way on an entry that the library added, or on a field that it wrote.
    bool isReverted(const EntryPair &pair) const;
    bool isReverted(const EntryPair &pair, const EntryField &field) const;

    /// Whether someone else has changed the file, and so has seen what of the library's is still in it.
    bool fileHasNews() const { return m_fileHasNews; }

private:
    bool m_fileIsWiped = false;
    bool m_bookIsWiped = false;
    bool m_fileHasNews = false;
    bool m_fileLooksReplaced = false;
};

} // namespace lorewright
