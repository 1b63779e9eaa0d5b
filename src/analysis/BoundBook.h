#pragma once

#include "analysis/ScanSetup.h"
#include "lore/scan/Macros.h"

namespace lorewright {

/// One book of a setup, with the engine's own matcher for questions that a scan does not ask.
class BoundBook
{
public:
    /// The book must be among the setup's.
    BoundBook(const ScanSetup &setup, BookId id);

    const CompiledBook &compiled() const { return *m_book; }
    const BookInfo &info() const { return m_book->book().info; }
    int size() const { return int(m_book->book().entries.size()); }
    const Entry &entry(int row) const { return m_book->entry(row); }
    const KeyIndex &keys() const { return m_keys; }
    const ScanSettings &settings() const { return m_settings; }
    const ScanLimits &limits() const { return m_limits; }
    const Participants &participants() const { return m_macros.participants(); }
    bool isClassic() const { return m_settings.profile == Profile::Classic; }

    MatchOptions optionsOf(int row) const;
    bool needsKey(int row) const;
    /// Whether one has to occur, and not merely to be absent.
    bool needsSecondaryKey(int row) const;
    /// How many of the newest messages it is matched against.
    int messagesRead(int row) const;
    /// As it goes into the prompt.
    QString contentOf(int row) const;
    qint64 tokensOf(int row) const;
    /// A key as it is written, compiled as the scan would.
    Key compile(const QString &key) const;
    /// The first match of any of its primary keys.
    std::optional<KeyMatch> firstMatch(int row, const SearchText &text) const;
    /// The numbers of the keys that may occur in a text, each once.
    std::vector<int> keysToTry(const SearchText &text) const;

private:
    std::shared_ptr<const CompiledBook> m_book;
    ScanSettings m_settings;
    ScanLimits m_limits;
    Macros m_macros;
    KeyIndex m_keys;
};

} // namespace lorewright
