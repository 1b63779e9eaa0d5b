#include "analysis/CommonFixes.h"
#include "analysis/Quoting.h"
#include "analysis/WordForms.h"
#include "analysis/lint/LintRun.h"
#include "core/Unicode.h"
#include "lore/keys/KeyList.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::KeyChecks)
};

using KeyListMember = EntryMember<QStringList>;

bool isAscii(QChar c)
{
    return c.unicode() < 0x80;
}

bool isAsciiWord(QChar c)
{
    return isAscii(c) && (c.isLetterOrNumber() || c == u'_');
}

bool isCjk(QChar c)
{
    const QChar::Script script = isAscii(c) ? QChar::Script_Latin : c.script();
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana
           || script == QChar::Script_Hangul;
}

/// A path such as /r/anime does not.
bool looksLikePattern(const QString &key)
{
    static const QRegularExpression shape(uR"(\A/.+/(?:[A-Za-z]{0,2}|[dgimsuvxy]+)\z)"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    return key.startsWith(u'/') && key.contains(shape);
}

/// A pattern for just the whole word, in any script.
QString boundedPattern(const QString &key, bool caseSensitive)
{
    const bool ascii = std::ranges::all_of(key, isAscii);
    const auto edge = [ascii](QChar c, const QString &lookaround) {
        if (!isWordCharacter(c))
            return QString();
        return ascii ? uR"(\b)"_s : lookaround;
    };
    return u"/%1%2%3/%4%5"_s.arg(edge(key.front(), uR"((?<![\p{L}\p{N}]))"_s), regexEscaped(key),
                                 edge(key.back(), uR"((?![\p{L}\p{N}]))"_s),
                                 caseSensitive ? QString() : u"i"_s, ascii ? QString() : u"u"_s);
}

class KeyChecker
{
public:
    KeyChecker(LintRun &run, int row)
        : m_run(run)
        , m_row(row)
        , m_entry(run.book.entry(row))
        , m_options(run.book.optionsOf(row))
    {}

    void check()
    {
        const QStringList &keys = m_entry.keys.value();
        const bool isClassic = m_run.book.isClassic();
        const auto isVoid = [isClassic](const QString &key) {
            return isClassic ? unicode::trimmed(key).isEmpty() : key.isEmpty();
        };
        if (std::ranges::all_of(keys, isVoid)) {
            if ((isClassic || !m_entry.vectorized.value()) && !m_entry.usesMeaning())
                report(Check::NoKeys, &Entry::keys, Text::tr("It has no keys, so it never activates."),
                       fixes::titleAsKey(m_entry));
            return;
        }
        checkList(&Entry::keys);
        if (m_entry.selective.value())
            checkList(&Entry::secondaryKeys);
        checkBoundaries();
    }

private:
    void report(Check check, const AnyEntryMember &field, const QString &message,
                const QList<Fix> &fixes = {})
    {
        m_run.report(check, m_row, field, message, fixes);
    }

    Fix changeTo(KeyListMember list, const QString &key, const QStringList &others) const
    {
        return Fix::of(Text::tr("Change it to %1").arg(inQuotes(others)), m_entry,
                       replacingKey(list, key, others));
    }

    void checkList(KeyListMember list)
    {
        for (const QString &key : (m_entry.*list).value()) {
            const QString text = unicode::trimmed(key).toString();
            if (text.isEmpty())
                checkBlank(list, key);
            else if (looksLikePattern(text))
                checkPattern(m_run, m_row, list, key);
            else if (!isMiswritten(list, key, text) && list == &Entry::keys)
                checkPlainKey(key, text);
        }
        checkTidiness(list);
    }

    void checkBlank(KeyListMember list, const QString &key)
    {
        const SecondaryLogic logic = m_entry.secondaryLogic.value();
        const Fix removal = Fix::safe(Text::tr("Remove that key"), m_entry, replacingKey(list, key, {}));
        if (!key.isEmpty())
            report(Check::BlankKey, list,
                   Text::tr("One of its keys is only white space, and matches every chat."), {removal});
        else if (list == &Entry::secondaryKeys
                 && (logic == SecondaryLogic::AndAll || logic == SecondaryLogic::NotAll))
            report(Check::EmptySecondaryKey, list, Text::tr("One of its secondary keys is empty."),
                   {removal});
    }

    /// Reports a key that is meant as a pattern, a wildcard or a list.
    bool isMiswritten(KeyListMember list, const QString &key, const QString &text)
    {
        static const QRegularExpression suspicious(uR"([\\(\[*+,;，、；])"_s);
        static const QRegularExpression certain(uR"(^\\b|\\b$|\(\?[:=!<])"_s);
        static const QRegularExpression likely(
            uR"(\\[wds][*+?{]|\w\.[*+]\??\w|(?:^|\w)\(\w*\|[\w|]*\)|\(\w+\|[\w|]*\)\w|\[\w-\w[^\]]*\][*+?])"_s);
        static const QRegularExpression wildcard(uR"(^[^*]*(?:\w\*|\*\w)[^*]*$)"_s,
                                                 QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression separator(uR"((?<!\d),|,(?!\d)|[;，、；])"_s);
        if (!text.contains(suspicious) || text.contains(u"{{"))
            return false;
        const QString flags = m_options.caseSensitive ? QString() : u"i"_s;
        if (text.contains(certain) || (text.contains(likely) && !m_entry.content.value().contains(text))) {
            const QString wrapped = u"/%1/%2"_s.arg(fixes::withEscapedSlashes(text), flags);
            if (m_run.book.compile(wrapped).isRegex()) {
                Fix fix = changeTo(list, key, {wrapped});
                fix.changesMeaning = !text.contains(certain);
                report(Check::RegexWithoutSlashes, list,
                       Text::tr("The key %1 is matched as plain text.").arg(inQuotes(text)), {fix});
                return true;
            }
        }
        // A pair of stars marks an action in a role-play.
        if (text.contains(wildcard)) {
            const auto edge = [](QChar c) { return isAsciiWord(c) ? uR"(\b)"_s : QString(); };
            const QString pattern =
                edge(text.front()) + regexEscaped(text).replace(uR"(\*)"_s, uR"(\w*)"_s) + edge(text.back());
            report(Check::WildcardKey, list,
                   Text::tr("The star in %1 matches only a star.").arg(inQuotes(text)),
                   {changeTo(list, key, {u"/%1/%2"_s.arg(pattern, flags)})});
            return true;
        }
        if (!text.contains(separator))
            return false;
        QStringList parts;
        for (const QString &part : text.split(separator)) {
            if (!part.trimmed().isEmpty())
                parts.append(part.trimmed());
        }
        if (!parts.isEmpty())
            report(Check::ListInKey, list, Text::tr("%1 is one key.").arg(inQuotes(text)),
                   {changeTo(list, key, parts)});
        return true;
    }

    void checkPlainKey(const QString &key, const QString &text)
    {
        checkCommonness(key, text);
        const Key compiled = m_run.book.compile(key);
        const auto isInName = [&](const SearchText &name) {
            return compiled.find(name, m_options).found.has_value();
        };
        if (const auto name = std::ranges::find_if(m_run.speakers, isInName); name != m_run.speakers.end())
            report(Check::SpeakerKey, &Entry::keys,
                   Text::tr("The key %1 matches whenever %2 speaks.").arg(inQuotes(text), name->raw()));

        if (text.contains(u"{{")) {
            if (!m_entry.group.value().isEmpty()
                && m_entry.useGroupScoring.valueOr(m_run.book.settings().sillyTavern.useGroupScoring))
                report(Check::MacroKeyScore, &Entry::keys,
                       Text::tr("The key %1 adds nothing to its score.").arg(inQuotes(text)));
            return;
        }
        checkLookalikes(text);
        if (!m_options.wholeWords)
            return;
        const bool hasSpace = unicode::containsSpace(text);
        if (std::ranges::any_of(text, isCjk))
            m_cjk << (hasSpace ? QStringList() : QStringList{text});
        else if (hasSpace
                 || std::ranges::any_of(text, [](QChar c) { return !isAscii(c) && isWordCharacter(c); }))
            m_loose << key;
    }

    void checkCommonness(const QString &key, const QString &text)
    {
        const bool isShort = text.size() <= 2 && std::ranges::all_of(text, isAscii);
        const bool hasCapital = text != text.toLower();
        if ((!isShort && !isEverydayWord(text)) || (hasCapital && m_options.caseSensitive))
            return;
        // With a secondary key to ask for, a wide first key is the point.
        if (m_run.book.needsSecondaryKey(m_row))
            return;
        QList<Fix> fixes;
        if (hasCapital)
            fixes.append(Fix::of(Text::tr("Match case"), m_entry, setting(&Entry::caseSensitive, true)));
        if (m_entry.keys.value().size() > 1)
            fixes.append(Fix::of(Text::tr("Remove that key"), m_entry, [key](Entry &entry) {
                // Other fixes of the same batch may have taken the rest.
                if (entry.keys.value().count(key) < entry.keys.value().size())
                    replacingKey(&Entry::keys, key, {})(entry);
            }));
        report(Check::CommonKey, &Entry::keys,
               (isShort ? Text::tr("The key %1 is very short.") : Text::tr("The key %1 is an everyday word."))
                   .arg(inQuotes(text)),
               fixes);
    }

    void checkLookalikes(const QString &text)
    {
        if (std::ranges::all_of(text, isAscii) && !hasApostrophe(text))
            return;
        QStringList missed = lookalikesOf(text);
        missed.removeIf([this](const QString &form) {
            return m_run.book.firstMatch(m_row, SearchText(form)).has_value();
        });
        if (missed.isEmpty())
            return;
        QString message = Text::tr("The key %1 has an accent as a character of its own, and misses %2.");
        if (hasInvisibleCharacter(text))
            message = Text::tr("The key %1 has an invisible character, and misses %2.");
        else if (hasApostrophe(text))
            message = Text::tr("The key %1 misses %2, with the other apostrophe.");
        report(Check::KeyLookalike, &Entry::keys, message.arg(inQuotes(text), inQuotes(missed)),
               {Fix::of(Text::tr("Add the other form"), m_entry, addingKeys(&Entry::keys, missed))});
    }

    void checkBoundaries()
    {
        if (!m_cjk.isEmpty())
            report(
                Check::CjkWholeWords, &Entry::matchWholeWords,
                Text::tr("Whole words is on for %1, so a digit or a Latin letter beside it stops the match.")
                    .arg(inQuotes(m_cjk)),
                {Fix::of(Text::tr("Switch whole words off"), m_entry,
                         setting(&Entry::matchWholeWords, false))});
        if (m_loose.isEmpty())
            return;
        const auto bound = [keys = m_loose, caseSensitive = m_options.caseSensitive](Entry &entry) {
            for (const QString &key : keys)
                replacingKey(&Entry::keys, key,
                             {boundedPattern(unicode::trimmed(key).toString(), caseSensitive)})(entry);
        };
        report(Check::LooseBoundary, &Entry::keys,
               Text::tr("%1 can match inside longer words.").arg(inQuotes(m_loose)),
               {Fix::of(Text::tr("Use patterns that keep to whole words"), m_entry, bound)});
    }

    static QStringList tidied(const QStringList &keys, bool caseSensitive)
    {
        QStringList tidy;
        QSet<QString> seen;
        for (const QString &key : keys) {
            // Blank keys have an effect, and a check of their own.
            const QString text = unicode::trimmed(key).isEmpty() ? key : unicode::trimmed(key).toString();
            const QString compared = caseSensitive || isRegexKey(text) ? text : unicode::lowered(text);
            if (!seen.contains(compared))
                tidy.append(text);
            seen.insert(compared);
        }
        return tidy;
    }

    void checkTidiness(KeyListMember list)
    {
        const QStringList &keys = (m_entry.*list).value();
        const QStringList tidy = tidied(keys, m_options.caseSensitive);
        if (tidy == keys)
            return;
        const auto repeats = int(keys.size() - tidy.size());
        report(Check::UntidyKeys, list,
               repeats > 0 ? Text::tr("%Ln key(s) only repeat another.", nullptr, repeats)
                           : Text::tr("A key has spaces around it."),
               {Fix::safe(Text::tr("Tidy the keys"), m_entry,
                          [list, caseSensitive = m_options.caseSensitive](Entry &entry) {
                              entry.*list = tidied((entry.*list).value(), caseSensitive);
                          })});
    }

    LintRun &m_run;
    int m_row;
    const Entry &m_entry;
    MatchOptions m_options;
    QStringList m_cjk;
    QStringList m_loose;
};

/// Which of these words the book or the chat has.
QSet<QString> wordsInUse(const LintRun &run, const QSet<QString> &words)
{
    QSet<QString> used;
    const auto search = [&](const QString &text) {
        forEachWord(text, [&](Span span) {
            if (const QChar last = text[span.end() - 1].toLower(); last != u's' && last != u'n')
                return;
            if (QString word = text.mid(span.start, span.length).toLower(); words.contains(word))
                used.insert(std::move(word));
        });
    };
    for (const int row : run.rows)
        search(run.book.entry(row).content.value());
    for (const Message &message : run.chat)
        search(message.text);
    return used;
}

} // namespace

void checkKeys(LintRun &run, int row)
{
    if (run.book.needsKey(row))
        KeyChecker(run, row).check();
}

void checkPlurals(LintRun &run)
{
    struct Candidate {
        int row;
        QString key;
        QString plural;
    };
    std::vector<Candidate> candidates;
    QSet<QString> plurals;
    for (const int row : run.rows) {
        for (const QString &key : run.book.needsKey(row) ? run.book.entry(row).keys.value() : QStringList()) {
            for (const QString &plural :
                 std::ranges::all_of(key, isWordCharacter) ? pluralsOf(key) : QStringList()) {
                candidates.push_back({row, key, plural});
                plurals.insert(plural.toLower());
            }
        }
    }
    const QSet<QString> used = wordsInUse(run, plurals);
    for (const auto &[row, key, plural] : candidates) {
        if (used.contains(plural.toLower()) && !isEverydayWord(plural)
            && !run.book.firstMatch(row, SearchText(plural))) {
            run.report(Check::MissingPlural, row, &Entry::keys,
                       Text::tr("The key %1 misses %2, which the book or the chat has.")
                           .arg(inQuotes(key), inQuotes(plural)),
                       {Fix::of(Text::tr("Add the key %1").arg(inQuotes(plural)), run.book.entry(row),
                                addingKeys(&Entry::keys, {plural}))});
        }
    }
}

} // namespace lorewright
