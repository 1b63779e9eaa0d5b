#include "chat/Prompt.h"

#include "core/Literals.h"
#include "lore/scan/Macros.h"

#include <QRegularExpression>

#include <map>

namespace lorewright {

namespace {

using Line = Prompt::Line;

QString paragraphs(QStringList texts, const QString &separator = u"\n\n"_s)
{
    texts.removeIf([](const QString &text) { return text.trimmed().isEmpty(); });
    return texts.join(separator);
}

QString captioned(const QString &caption, const QString &text)
{
    return text.isEmpty() ? QString() : caption + text;
}

Speaker speakerOf(Role role)
{
    return role == Role::User        ? Speaker::User
           : role == Role::Assistant ? Speaker::Assistant
                                     : Speaker::System;
}

/// The texts around the chat, and those that go into it. They are English, like the macros.
class Frame
{
public:
    Frame(const PromptParts &parts, bool withExamples)
        : m_parts(parts)
        , m_macros(parts.participants())
    {
        for (const PromptSection &section : parts.lore.prompt) {
            if (section.placement.position == Position::Outlet)
                emptyOutlets.append(section.placement.outlet);
        }
        const CardTexts &card = parts.card;
        head = paragraphs({loreAt(Position::AtStart), systemPrompt(), loreAt(Position::BeforeCharacter),
                           definition(), loreAt(Position::AfterCharacter), loreAt(Position::ExamplesTop),
                           withExamples ? examples() : QString(), loreAt(Position::ExamplesBottom)});

        inject(parts.conversation.noteDepth,
               {Speaker::System,
                paragraphs({loreAt(Position::AuthorsNoteTop), written(parts.conversation.authorsNote),
                            loreAt(Position::AuthorsNoteBottom)},
                           u"\n"_s)});
        inject(parts.noteDepth, {parts.noteSpeaker, written(card.depthPrompt)});
        for (const PromptSection &section : parts.lore.prompt) {
            if (const Placement &at = section.placement; at.position == Position::AtDepth)
                inject(at.depth, {speakerOf(at.role), section.text()});
        }
        inject(0, {Speaker::System, paragraphs({written(withOriginal(card.postHistoryInstructions, {})),
                                                loreAt(Position::AtEnd)})});
    }

    qint64 tokens() const
    {
        qint64 sum = m_parts.lore.counter.count(head) + Prompt::tokensPerMessage;
        for (const auto &[depth, line] : injections)
            sum += m_parts.lore.counter.count(line.text) + Prompt::tokensPerMessage;
        return sum;
    }

    QString head;
    std::multimap<qsizetype, Line, std::greater<>>
        injections; ///< By the number of messages that follow them.
    QStringList emptyOutlets;

private:
    static QString withOriginal(QString text, const QString &original)
    {
        return text.replace(u"{{original}}"_s, original, Qt::CaseInsensitive);
    }

    void inject(int depth, const Line &line)
    {
        if (!line.text.trimmed().isEmpty())
            injections.emplace(std::max(depth, 0), line);
    }

    QString loreAt(Position position, const QString &outlet = {}) const
    {
        for (const PromptSection &section : m_parts.lore.prompt) {
            if (section.placement.position == position && section.placement.outlet == outlet)
                return section.text();
        }
        return {};
    }

    /// An author's text, with its macros and outlets filled in.
    QString written(const QString &source)
    {
        static const QRegularExpression outlet(uR"(\{\{\s*outlet::(.*?)\}\})"_s,
                                               QRegularExpression::CaseInsensitiveOption);
        const QString text = m_macros.expand(source.trimmed()).remove(u'\r');
        QString filled;
        qsizetype from = 0;
        for (const QRegularExpressionMatch &match : outlet.globalMatch(text)) {
            const QString name = match.captured(1).trimmed();
            filled += text.sliced(from, match.capturedStart() - from) + loreAt(Position::Outlet, name);
            from = match.capturedEnd();
            emptyOutlets.removeAll(name);
        }
        return filled + text.sliced(from);
    }

    QString systemPrompt()
    {
        QString prompt =
            m_parts.gameMaster.isEmpty()
                ? u"You are {{char}}, in a story that you and {{user}} tell together. Write only {{char}}'s next reply."_s
                : QString();
        for (const QString &own : {m_parts.card.systemPrompt, m_parts.conversation.systemPrompt}) {
            if (!own.trimmed().isEmpty())
                prompt = withOriginal(own, prompt);
        }
        return paragraphs({written(prompt), m_parts.gameMaster});
    }

    QString definition()
    {
        const CardTexts &card = m_parts.card;
        return paragraphs({captioned(u"About %1: "_s.arg(m_parts.conversation.userName),
                                     written(m_parts.conversation.persona)),
                           written(card.description),
                           captioned(u"%1's personality: "_s.arg(card.name), written(card.personality)),
                           captioned(u"Scenario: "_s, written(card.scenario))});
    }

    QString examples()
    {
        QStringList dialogues;
        for (const QString &dialogue :
             m_parts.card.exampleMessages.split(u"<START>"_s, Qt::SkipEmptyParts, Qt::CaseInsensitive))
            dialogues.append(captioned(u"Example dialogue:\n"_s, written(dialogue)));
        return paragraphs(dialogues);
    }

    const PromptParts &m_parts;
    Macros m_macros;
};

QList<Line> linesOf(const PromptParts &parts)
{
    QList<Line> lines;
    QSet<QString> characters;
    for (const Message &message : parts.chat) {
        if (!message.hidden && message.speaker == Speaker::Assistant)
            characters.insert(message.name.value_or(parts.card.name));
    }
    for (const Message &message : parts.chat) {
        if (message.hidden || message.text.trimmed().isEmpty())
            continue;
        // In the log of a group, the roles do not say who speaks.
        const bool isGuest = characters.size() > 1 && message.speaker == Speaker::Assistant
                             && message.name.value_or(parts.card.name) != parts.card.name;
        lines.append({message.speaker, isGuest ? *message.name + u": "_s + message.text : message.text});
    }
    return lines;
}

} // namespace

Result<Prompt> Prompt::assemble(const PromptParts &parts, qint64 room)
{
    const QList<Line> chat = linesOf(parts);
    const auto costOf = [&](const Line &line) {
        return parts.lore.counter.count(line.text) + tokensPerMessage;
    };
    const qint64 newest = chat.isEmpty() ? 0 : costOf(chat.last());

    Prompt prompt;
    std::optional<Frame> frame(std::in_place, parts, true);
    prompt.tokens = frame->tokens();
    if (prompt.tokens + newest > room && !parts.card.exampleMessages.trimmed().isEmpty()) {
        prompt.droppedExamples = true;
        prompt.tokens = frame.emplace(parts, false).tokens();
    }
    if (prompt.tokens + newest > room)
        return failure(
            ErrorKind::Input,
            tr("The prompt is too long: the character, the lore and the newest message take %L1 tokens, and "
               "the context leaves room for %L2. Shorten them, or allow a larger context or a shorter reply.")
                .arg(prompt.tokens + newest)
                .arg(std::max<qint64>(room, 0)));

    qsizetype first = chat.size();
    for (; first > 0; --first) {
        const qint64 cost = costOf(chat[first - 1]);
        if (prompt.tokens + cost > room)
            break;
        prompt.tokens += cost;
    }
    prompt.droppedMessages = int(first);
    prompt.emptyOutlets = frame->emptyOutlets;

    if (!frame->head.isEmpty())
        prompt.lines.append({Speaker::System, frame->head});
    auto injection = frame->injections.begin();
    for (qsizetype at = first; at <= chat.size(); ++at) {
        for (; injection != frame->injections.end() && injection->first >= chat.size() - at; ++injection)
            prompt.lines.append(injection->second);
        if (at < chat.size())
            prompt.lines.append(chat[at]);
    }
    return prompt;
}

} // namespace lorewright
