#include "analysis/NearMisses.h"

#include "analysis/Quoting.h"
#include "analysis/WordForms.h"
#include "core/Literals.h"

#include <QCoreApplication>
#include <QSet>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::NearMisses)
};

using Kind = Reason::Kind;

} // namespace

NearMisses::NearMisses(const BoundBook &book, const Turn &turn)
    : m_book(book)
{
    for (auto at = int(turn.chat.size()) - 1; at >= 0; --at)
        (turn.chat[at].hidden ? m_hidden : m_visible)
            .push_back({at, int(m_visible.size()), SearchText(turn.chat[at].text)});
}

std::span<const NearMisses::Line> NearMisses::read(int row) const
{
    return std::span(m_visible).first(std::min(m_visible.size(), size_t(m_book.messagesRead(row))));
}

std::optional<NearMisses::Place> NearMisses::find(const Key &key, MatchOptions options,
                                                  std::span<const Line> lines)
{
    for (const Line &line : lines) {
        if (const auto span = key.find(line.text, options).found)
            return Place{&line, *span};
    }
    return std::nullopt;
}

Reason NearMisses::reasonAt(int row, Kind kind, const Place &place, const QString &sentence,
                            const QList<Fix> &fixes) const
{
    Reason reason = {m_book.compiled().label(row), kind,      sentence, {}, std::nullopt,
                     place.line->message,          place.span};
    for (const Fix &fix : fixes)
        reason.remedies.append({fix});
    return reason;
}

Fix NearMisses::addKey(int row, const QString &key) const
{
    return Fix::of(Text::tr("Add the key %1").arg(inQuotes(key)), m_book.entry(row),
                   addingKeys(&Entry::keys, {key}));
}

Fix NearMisses::deepen(int row, int age) const
{
    if (!m_book.isClassic())
        return Fix::of(Text::tr("Let it look %Ln message(s) deep", nullptr, age + 1), m_book.entry(row),
                       setting(&Entry::scanDepth, age + 1));
    if (m_book.settings().classic.scanDepth)
        return {.label = Text::tr("Set the test bench’s depth to %L1").arg(age),
                .editSettings = [age](ScanSettings &settings) { settings.classic.scanDepth = age; }};
    return {.label = Text::tr("Set the book’s depth to %L1").arg(age),
            .editBook = [age](BookInfo &info) { info.settings.scanDepth = age; }};
}

std::optional<Reason> NearMisses::anchored(int row, const Key &key) const
{
    const auto place = key.isRegex() ? find(key, m_book.optionsOf(row), read(row)) : std::nullopt;
    if (!place || place->span.length == 0)
        return std::nullopt;
    return reasonAt(row, Kind::Anchored, *place,
                    Text::tr("The key %1 matches %2 in a message by itself. But the scan joins the messages "
                             "into one text, whose start and end lie elsewhere.")
                        .arg(inQuotes(key.text()), inQuotes(place->text())),
                    {});
}

std::optional<Reason> NearMisses::otherForm(int row, const Key &key) const
{
    if (key.isRegex())
        return std::nullopt;
    const auto tryForms = [&](const QStringList &forms, Kind kind,
                              const QString &sentence) -> std::optional<Reason> {
        for (const QString &form : forms) {
            const auto place = find(m_book.compile(form), m_book.optionsOf(row), read(row));
            if (place
                && (kind != Kind::Plural
                    || wholeWordsAround(place->line->text.raw(), place->span).end() == place->span.end()))
                return reasonAt(row, kind, *place,
                                sentence.arg(inQuotes(place->text()), inQuotes(key.text())),
                                {addKey(row, form)});
        }
        return std::nullopt;
    };
    const QString &text = key.text();
    auto reason =
        tryForms(lookalikesOf(text) << text.normalized(QString::NormalizationForm_D), Kind::OtherSpelling,
                 hasApostrophe(text) ? Text::tr("%1 has another kind of apostrophe than the key %2. A "
                                                "straight one does not match a curly one.")
                                     : Text::tr("%1 only looks like the key %2. An invisible character or "
                                                "the encoding of an accent differs."));
    if (!reason)
        reason = tryForms(pluralsOf(text), Kind::Plural,
                          Text::tr("%1 is a plural, and the key %2 does not match it."));
    return reason ? reason
                  : tryForms(singularsOf(text), Kind::Plural,
                             Text::tr("%1 is a singular, and the key %2 does not match it."));
}

std::optional<Reason> NearMisses::wrongCase(int row, const Key &key) const
{
    MatchOptions options = m_book.optionsOf(row);
    const Entry &entry = m_book.entry(row);
    const QString sentence = Text::tr("%1 differs from the key %2 in upper and lower case.");
    if (key.isRegex()) {
        // As it is stored, with its macros.
        const QStringList &keys = entry.keys.value();
        const auto written = std::ranges::find(
            keys, key.text(), [this](const QString &each) { return m_book.compile(each).text(); });
        const QString caseless = written == keys.end() ? QString() : written->trimmed() + u'i';
        const auto place =
            caseless.isEmpty() ? std::nullopt : find(m_book.compile(caseless), options, read(row));
        if (!place)
            return std::nullopt;
        return reasonAt(row, Kind::WrongCase, *place,
                        sentence.arg(inQuotes(place->text()), inQuotes(key.text())),
                        {Fix::of(Text::tr("Let the pattern ignore case"), entry,
                                 replacingKey(&Entry::keys, *written, {caseless}))});
    }
    const auto place =
        std::exchange(options.caseSensitive, false) ? find(key, options, read(row)) : std::nullopt;
    if (!place)
        return std::nullopt;
    return reasonAt(row, Kind::WrongCase, *place, sentence.arg(inQuotes(place->text()), inQuotes(key.text())),
                    {Fix::of(Text::tr("Ignore case"), entry, setting(&Entry::caseSensitive, false)),
                     addKey(row, place->text())});
}

std::optional<Reason> NearMisses::tooOld(int row, const Key &key) const
{
    const auto place = find(key, m_book.optionsOf(row), std::span(m_visible).subspan(read(row).size()));
    if (!place)
        return std::nullopt;
    const QString where =
        Text::tr("The key %1 is %Ln message(s) back.", nullptr, place->line->age).arg(inQuotes(key.text()));
    return reasonAt(
        row, Kind::TooOld, *place,
        where + u' '
            + Text::tr("The scan reads only the newest %Ln message(s).", nullptr, m_book.messagesRead(row)),
        {deepen(row, place->line->age)});
}

std::optional<Reason> NearMisses::insideWord(int row, const Key &key) const
{
    MatchOptions options = m_book.optionsOf(row);
    if (key.isRegex() || !std::exchange(options.wholeWords, false))
        return std::nullopt;
    // Only SillyTavern's matcher can look inside words.
    auto place = find(Key({key.text()}, Profile::SillyTavern), options, read(row));
    if (!place)
        return std::nullopt;
    place->span = wholeWordsAround(place->line->text.raw(), place->span);
    QList<Fix> fixes = {addKey(row, place->text())};
    if (!m_book.isClassic())
        fixes.append(Fix::of(Text::tr("Match inside words too"), m_book.entry(row),
                             setting(&Entry::matchWholeWords, false)));
    return reasonAt(
        row, Kind::NotWholeWord, *place,
        Text::tr("%1 is not the whole word %2.").arg(inQuotes(place->text()), inQuotes(key.text())), fixes);
}

std::optional<Reason> NearMisses::severalWays(int row, const Key &key) const
{
    auto place = key.isRegex()
                     ? std::nullopt
                     : find(Key({key.text()}, Profile::SillyTavern), {.wholeWords = false}, m_visible);
    if (!place)
        return std::nullopt;
    place->span = wholeWordsAround(place->line->text.raw(), place->span);
    QString sentence =
        Text::tr("The nearest thing to the key %1 is %2.").arg(inQuotes(key.text()), inQuotes(place->text()));
    Fix fix = addKey(row, place->text());
    if (const int age = place->line->age; age >= m_book.messagesRead(row)) {
        sentence +=
            u' ' + Text::tr("That is %Ln message(s) back, further than the scan reads.", nullptr, age);
        const Fix added = std::exchange(fix, deepen(row, age));
        fix.edits += added.edits;
        fix.label = Text::tr("%1, and look that far").arg(added.label);
    }
    return reasonAt(row, Kind::SeveralWays, *place, sentence, {fix});
}

std::optional<Reason> NearMisses::hidden(int row, const Key &key) const
{
    const auto place = find(key, m_book.optionsOf(row), m_hidden);
    if (!place)
        return std::nullopt;
    return reasonAt(
        row, Kind::InHiddenMessage, *place,
        Text::tr("The key %1 is only in a message that is hidden from the model.").arg(inQuotes(key.text())),
        {});
}

std::optional<Reason> NearMisses::of(int row) const
{
    for (const auto attempt :
         {&NearMisses::anchored, &NearMisses::wrongCase, &NearMisses::otherForm, &NearMisses::tooOld,
          &NearMisses::insideWord, &NearMisses::severalWays, &NearMisses::hidden}) {
        for (const int number : m_book.compiled().primaryKeys(row)) {
            const Key &key = m_book.keys().key(number);
            if (auto reason = key.text().isEmpty() ? std::nullopt : (this->*attempt)(row, key))
                return reason;
        }
    }
    return std::nullopt;
}

QList<Reason> NearMisses::likelyAccidents(const ScanResult &result, qsizetype most) const
{
    // The index finds the keys that any other form of the newest messages has.
    QStringList forms;
    const auto depth = size_t(std::max({0, m_book.limits().depth, m_book.compiled().deepestEntryScan()})) + 1;
    for (const Line &line : std::span(m_visible).first(std::min(m_visible.size(), depth))) {
        const QString &text = line.text.raw();
        forms << text << lookalikesOf(text);
        forEachWord(text, [&](Span word) { forms << singularsOf(text.mid(word.start, word.length)); });
    }
    QSet<EntryId> considered;
    for (const TraceItem &item : result.trace)
        considered.insert(item.entry.id);

    QList<Reason> reasons;
    for (const KeyHit &hit : m_book.keys().hitsIn(SearchText(forms.join(u'\n')))) {
        for (const int row : m_book.compiled().rowsWithPrimaryKey(hit.key)) {
            if (reasons.size() >= most || considered.contains(m_book.entry(row).id)
                || m_book.compiled().isOff(row))
                continue;
            if (auto reason = otherForm(row, m_book.keys().key(hit.key))) {
                considered.insert(reason->entry.id);
                reasons.append(std::move(*reason));
            }
        }
    }
    return reasons;
}

} // namespace lorewright
