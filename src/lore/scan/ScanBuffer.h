#pragma once

#include "lore/keys/KeyIndex.h"
#include "lore/scan/Macros.h"
#include "lore/scan/ScannedText.h"
#include "lore/scan/TextPart.h"

#include <QSet>
#include <QVarLengthArray>

#include <deque>
#include <map>

namespace lorewright {

/// Which of a turn's texts one entry is matched against.
struct ScanWindow {
    int depth = 0;
    unsigned cardTexts = 0; ///< A bit for each card text that the entry asks for.
    bool recursion = true;

    static ScanWindow of(const Entry &entry, int currentDepth, bool recursion);
    auto operator<=>(const ScanWindow &) const = default;
};

/// The texts of one `sillytavern` turn, and where in them the index has seen keys.
/// SillyTavern builds one string for each entry. Here each part is read once, and strings are joined only
/// for the keys that could match across parts.
class ScanBuffer
{
public:
    struct Occurrences {
        QList<KeyMatch> matches;
        bool gaveUp = false;
    };
    /// Told of each key that may occur in a new part: the number of its index, and of the key in that.
    using HitListener = std::function<void(int index, int key)>;

    ScanBuffer(const Turn &turn, bool includeNames, const Macros &macros,
               std::vector<const KeyIndex *> indexes, HitListener listener);

    int visibleMessages() const { return int(m_visible.size()); }
    /// Reads the newest messages, as far as they are not read yet.
    void readChat(int depth);
    void addRecursionText(TextPart text);

    Occurrences find(int index, int key, ScanWindow window, MatchOptions options);
    /// For a key that is in no index.
    Occurrences findInWholeText(const Key &key, ScanWindow window, MatchOptions options);
    /// Valid until text is added.
    ScannedText scannedText(ScanWindow window);

private:
    enum class Section { Chat, Card, Extra, Recursion };
    struct Part {
        TextPart text;
        Section section;
        int number; ///< A message's age, a card text's bit, or the place among its kind.
    };
    struct Hit {
        const Part *part;
        qsizetype notBefore;
    };
    struct WholeText {
        SearchText text;
        std::vector<std::pair<qsizetype, const Part *>> starts;
        std::map<const Key *, Occurrences> regexResults;
    };

    static bool comesBefore(const Part *a, const Part *b);
    static bool isInside(const Part &part, ScanWindow window);
    TextPart messageText(int age) const;
    void add(Part part);
    WholeText &wholeText(ScanWindow window);
    static Occurrences search(const Key &key, const WholeText &whole, MatchOptions options);

    const Turn &m_turn;
    bool m_includeNames;
    const Macros &m_macros;
    std::vector<const KeyIndex *> m_indexes;
    HitListener m_listener;
    QList<int> m_visible; ///< Indexes into the chat, newest first.
    int m_scannable = 0;
    int m_messagesRead = 0;
    int m_recursionTexts = 0;
    std::deque<Part> m_parts;
    std::vector<QHash<int, QVarLengthArray<Hit, 2>>> m_hits; ///< By index and key, in the order of the text.
    std::map<ScanWindow, WholeText> m_wholeTexts;
    QSet<const Key *> m_exhausted;
};

} // namespace lorewright
