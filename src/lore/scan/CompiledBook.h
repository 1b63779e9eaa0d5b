#pragma once

#include "lore/Book.h"
#include "lore/keys/KeyIndex.h"
#include "lore/scan/Decorators.h"
#include "lore/scan/ScanResult.h"

#include <span>

namespace lorewright {

class Macros;

/// A book made ready for one profile, so that a scan visits only the entries that a text concerns.
/// Immutable, so threads can share it. Entries are addressed by their row in Book::entries.
class CompiledBook
{
public:
    /// `previous` is an earlier state of the book, whose automaton is reused for the keys that it has.
    CompiledBook(Book book, Profile profile, const CompiledBook *previous = nullptr);

    Profile profile() const { return m_profile; }
    const Book &book() const { return m_book; }
    const Entry &entry(int row) const { return m_book.entries[row]; }
    std::optional<int> rowOf(EntryId id) const;
    EntryLabel label(int row) const;
    /// The folder that silences the entry; empty if none does.
    FolderPath offFolder(int row) const
    {
        return silencingFolder(m_book.info.extras.folders, entry(row).folder.value());
    }
    /// By its own switch or a folder's.
    bool isOff(int row) const
    {
        return entry(row).disabled.value() || (entry(row).folder.isSet() && !offFolder(row).isEmpty());
    }

    const KeyIndex &keys() const { return m_keys; }
    /// Keys that depend on who is chatting. Their numbers follow those of keys().
    const QStringList &macroKeys() const { return m_macroKeys; }

    /// keys(), and after them the macro keys for these participants.
    KeyIndex keysFor(const Macros &macros) const;

    std::span<const int> primaryKeys(int row) const { return m_keysOfRows.list(2 * row); }
    std::span<const int> secondaryKeys(int row) const { return m_keysOfRows.list(2 * row + 1); }
    std::span<const int> rowsWithPrimaryKey(int key) const { return m_rowsOfKeys.list(2 * key); }
    std::span<const int> rowsWithSecondaryKey(int key) const { return m_rowsOfKeys.list(2 * key + 1); }

    const std::vector<int> &rowsWithMeaning() const { return m_rowsWithMeaning; }

    // The rest concerns only the `sillytavern` profile.
    const Decorators &decorators(int row) const { return m_decorators[size_t(row)]; }
    const std::vector<int> &rowsThatNeedNoKey() const { return m_rowsThatNeedNoKey; }
    const std::vector<int> &recursionLevels() const { return m_recursionLevels; }
    int deepestEntryScan() const { return m_deepestEntryScan; }
    bool hasTimers() const { return m_hasTimers; }

private:
    /// Many short lists of numbers in one allocation.
    struct Lists {
        std::vector<int> starts = {0};
        std::vector<int> items;

        std::span<const int> list(int index) const
        {
            return std::span(items).subspan(size_t(starts[index]), size_t(starts[index + 1] - starts[index]));
        }
    };

    QList<KeySpec> collectKeys();
    std::vector<int> indexKeys(const QList<KeySpec> &specs, const CompiledBook *previous);
    void invertKeyLists();
    void surveyEntries();

    Book m_book;
    Profile m_profile;
    KeyIndex m_keys;
    QStringList m_macroKeys;
    // In both, even lists are about primary keys and odd ones about secondary keys.
    Lists m_keysOfRows;
    Lists m_rowsOfKeys;
    QHash<EntryId, int> m_rows;
    std::vector<Decorators> m_decorators;
    std::vector<int> m_rowsThatNeedNoKey;
    std::vector<int> m_rowsWithMeaning;
    std::vector<int> m_recursionLevels;
    int m_deepestEntryScan = 0;
    bool m_hasTimers = false;
};

/// One key as a scan would compile it, for telling the author how it will be read.
Key previewKey(const QString &key, Profile profile);

} // namespace lorewright
