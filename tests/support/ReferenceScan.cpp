#include "support/ReferenceScan.h"

#include "core/Literals.h"
#include "core/Unicode.h"
#include "lore/keys/Key.h"
#include "lore/scan/Macros.h"

namespace lorewright::test {
namespace {

using Entries = QList<const Entry *>;

QString trimmed(const QString &text)
{
    return unicode::trimmed(text).toString();
}

QString contentsOf(const Entries &entries, const std::function<QString(const Entry &)> &textOf)
{
    QStringList contents;
    for (const Entry *entry : entries)
        contents.append(textOf(*entry));
    return contents.join(u'\n');
}

Entries ranked(const Book &book, double direction)
{
    Entries entries;
    for (const Entry &entry : book.entries) {
        if (!entry.disabled.value())
            entries.append(&entry);
    }
    std::stable_sort(entries.begin(), entries.end(), [&](auto *a, auto *b) {
        return direction * a->effectiveOrder() < direction * b->effectiveOrder();
    });
    return entries;
}

class SillyTavernLoop
{
public:
    SillyTavernLoop(const SillyTavernSettings &settings, const Participants &participants, const Turn &turn)
        : m_settings(settings)
        , m_macros(participants)
        , m_turn(turn)
        , m_depth(settings.scanDepth)
    {}

    QList<qint64> run(const Book &book)
    {
        const Entries entries = ranked(book, -1);
        for (int pass = 1;; ++pass) {
            Entries queue;
            std::ranges::copy_if(entries, std::back_inserter(queue), [this](const Entry *entry) {
                return !m_activated.contains(entry->uid) && (entry->constant.value() || keysMatch(*entry));
            });
            if (!admit(queue) || pass == m_settings.maxRecursionSteps)
                break;
            queue.removeIf([](const Entry *entry) { return entry->preventRecursion.value(); });
            if (m_settings.recursive && (!queue.isEmpty() || (m_deepening && !m_recursion.isEmpty()))) {
                m_deepening = false;
            } else if (m_activated.size() < m_settings.minActivations && m_depth <= m_turn.chat.size()) {
                m_deepening = true;
                ++m_depth;
            } else {
                break;
            }
            if (const QString text = contentsOf(queue, [this](const Entry &entry) { return content(entry); });
                !text.isEmpty())
                m_recursion.append(text);
        }
        return m_activated;
    }

private:
    QString content(const Entry &entry) const { return m_macros.expand(entry.content.value()); }

    bool admit(const Entries &queue)
    {
        const auto tokens = [](const QString &text) { return sillyTavernTokens(text.toUtf8().size()); };
        const qint64 carried = m_recursion.isEmpty() ? 0 : tokens(m_recursion.join(u'\n') + u'\n');
        QString fresh;
        for (const Entry *entry : queue) {
            fresh += content(*entry) + u'\n';
            if (carried + tokens(fresh) >= m_settings.budget())
                return false;
            m_activated.append(entry->uid);
        }
        return true;
    }

    QString textFor(const Entry &entry) const
    {
        const int depth = entry.scanDepth.valueOr(m_depth);
        if (depth <= 0)
            return {};
        const Participants &participants = m_macros.participants();
        QStringList parts;
        for (qsizetype at = m_turn.chat.size() - 1; at >= 0 && parts.size() < depth; --at) {
            const Message &message = m_turn.chat[at];
            const QString name =
                m_settings.includeNames ? participants.nameOf(message.speaker) + u": "_s : QString();
            parts.append(trimmed(name + (at == 0 ? m_macros.expand(message.text) : message.text)));
        }
        if (entry.matchScenario.value() && !participants.character.scenario.isEmpty())
            parts.append(participants.character.scenario);
        if (!m_deepening)
            parts += m_recursion;
        return u'\x01' + parts.join(u"\n\x01");
    }

    bool keysMatch(const Entry &entry) const
    {
        const SearchText text(textFor(entry));
        const MatchOptions options = {entry.caseSensitive.valueOr(m_settings.caseSensitive),
                                      entry.matchWholeWords.valueOr(m_settings.matchWholeWords)};
        const auto occurs = [&](const QString &written) {
            const QString key = m_macros.expand(written);
            return !key.isEmpty() && Key({trimmed(key)}, Profile::SillyTavern).find(text, options).found;
        };
        const QStringList &secondary = entry.secondaryKeys.value();
        if (std::ranges::none_of(entry.keys.value(), occurs))
            return false;
        const auto found = std::ranges::count_if(secondary, occurs);
        const std::array<bool, 4> byLogic = {found > 0, found < secondary.size(), found == 0,
                                             found == secondary.size()};
        return !entry.selective.value() || secondary.isEmpty()
               || byLogic[size_t(entry.secondaryLogic.value())];
    }

    SillyTavernSettings m_settings;
    Macros m_macros;
    const Turn &m_turn;
    int m_depth;
    bool m_deepening = false;
    QStringList m_recursion;
    QList<qint64> m_activated;
};

bool classicMatch(const Entry &entry, const SearchText &text)
{
    const bool sensitive = entry.caseSensitive.value();
    const auto isBlank = [](const QString &key) { return trimmed(key).isEmpty(); };
    const auto occurs = [&](const QString &key) {
        const KeySpec spec = {trimmed(key),
                              sensitive ? KeySpec::Variant::CaseSensitiveRegex : KeySpec::Variant::Usual};
        return !isBlank(key) && Key(spec, Profile::Classic).find(text, {sensitive}).found;
    };
    const QStringList &secondary = entry.secondaryKeys.value();
    return std::ranges::any_of(entry.keys.value(), occurs)
           && (!entry.selective.value() || std::ranges::all_of(secondary, isBlank)
               || std::ranges::any_of(secondary, occurs));
}

QList<qint64> classicLoop(const Book &book, const Turn &turn)
{
    const BookSettings settings = book.info.settings.withDefaults();
    QStringList lines;
    for (const Message &message :
         turn.chat.mid(std::max<qsizetype>(0, turn.chat.size() - 1 - *settings.scanDepth)))
        lines.append(message.text);
    QString text = lines.join(u'\n');

    Entries active;
    for (int pass = 0; pass < (*settings.recursive ? 4 : 1); ++pass) {
        Entries matched = ranked(book, +1);
        matched.removeIf(
            [searched = SearchText(text)](const Entry *entry) { return !classicMatch(*entry, searched); });
        if (matched.isEmpty())
            break;
        std::ranges::copy_if(matched, std::back_inserter(active),
                             [&](const Entry *entry) { return !active.contains(entry); });
        text = contentsOf(matched, [](const Entry &entry) { return entry.content.value(); });
    }

    QList<qint64> kept;
    qint64 tokens = 0;
    for (const Entry *entry : std::as_const(active)) {
        tokens += std::max<qint64>(1, entry->content.value().toUcs4().size() / 4);
        if (*settings.tokenBudget > 0 && tokens > *settings.tokenBudget)
            break;
        kept.append(entry->uid);
    }
    return kept;
}

} // namespace

QList<qint64> referenceScan(const Book &book, const ScanSettings &settings, const Participants &participants,
                            const Turn &turn)
{
    if (settings.profile == Profile::Classic)
        return classicLoop(book, turn);
    return SillyTavernLoop(settings.sillyTavern, participants, turn).run(book);
}

} // namespace lorewright::test
