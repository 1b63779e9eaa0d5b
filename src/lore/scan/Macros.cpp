#include "lore/scan/Macros.h"

#include "core/Literals.h"
#include "core/Unicode.h"

namespace lorewright {

namespace {

QString applyTrims(const QString &text)
{
    const auto pieces = QStringView(text).split(u"{{trim}}");
    QString result = pieces.first().toString();
    for (QStringView piece : pieces.sliced(1)) {
        while (result.endsWith(u'\n'))
            result.chop(result.endsWith(u"\r\n") ? 2 : 1);
        while (piece.startsWith(u'\n') || piece.startsWith(u"\r\n"))
            piece = piece.sliced(1);
        result += piece;
    }
    return result;
}

} // namespace

Macros::Macros(const Participants &participants)
    : m_participants(participants)
{
    // Card texts cannot quote each other: while they are prepared, those macros stand for nothing.
    const auto cardTexts = [](Participants &of) {
        Character &card = of.character;
        return std::array{&of.persona,    &card.description, &card.personality,
                          &card.scenario, &card.depthPrompt, &card.creatorNotes};
    };
    for (QString *text : cardTexts(m_participants))
        text->clear();
    Participants prepared = participants;
    for (QString *text : cardTexts(prepared))
        *text = expand(unicode::trimmed(*text).toString()).remove(u'\r');
    m_participants = prepared;
}

bool Macros::mayChange(QStringView text)
{
    return text.contains(u'{') || text.contains(u'<') || text.contains(u"\\}");
}

QString Macros::expand(const QString &text) const
{
    if (!mayChange(text))
        return text;

    QString result = text;
    result.replace("<USER>"_L1, "{{user}}"_L1, Qt::CaseInsensitive);
    result.replace("<CHAR>"_L1, "{{char}}"_L1, Qt::CaseInsensitive);
    result.replace("<BOT>"_L1, "{{char}}"_L1, Qt::CaseInsensitive);
    result = replaceBraced(result);
    result.replace("\\{"_L1, "{"_L1).replace("\\}"_L1, "}"_L1);

    return applyTrims(result);
}

std::optional<QString> Macros::valueOf(QStringView macro) const
{
    const QStringView name = unicode::trimmed(macro);
    const Character &card = m_participants.character;
    const std::array<std::pair<QStringView, QStringView>, 10> values = {{
        {u"user", m_participants.userName},
        {u"char", card.name},
        {u"description", card.description},
        {u"personality", card.personality},
        {u"scenario", card.scenario},
        {u"persona", m_participants.persona},
        {u"newline", u"\n"},
        {u"space", u" "},
        {u"noop", u""},
        {u"trim", u"{{trim}}"},
    }};
    for (const auto &[known, value] : values) {
        if (name.compare(known, Qt::CaseInsensitive) == 0)
            return value.toString();
    }
    return name.startsWith(u"//") ? std::optional(QString()) : std::nullopt;
}

QString Macros::replaceBraced(QStringView text) const
{
    QString result;
    result.reserve(text.size());
    QList<qsizetype> open; // Offsets in `result`. Inner macros close, and so are replaced, first.
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QStringView rest = text.sliced(at);
        if (rest.startsWith(u"{{") && !rest.startsWith(u"{{{")) {
            open.append(result.size());
        } else if (rest.startsWith(u"}}") && !open.isEmpty()) {
            const qsizetype start = open.takeLast();
            ++at;
            if (const auto value = valueOf(QStringView(result).sliced(start + 2))) {
                result.truncate(start);
                result += *value;
            } else {
                result += u"}}";
            }
            continue;
        }
        result += rest.front();
    }
    return result;
}

} // namespace lorewright
