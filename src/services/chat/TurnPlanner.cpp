#include "services/chat/TurnPlanner.h"

#include "formats/cards/CardPlay.h"
#include "services/BookNames.h"
#include "services/rules/RuleTools.h"
#include "storage/Library.h"

namespace lorewright {

namespace {

ChatMessage messageOf(const Prompt::Line &line)
{
    using enum ChatMessage::Role;
    return {line.speaker == Speaker::User        ? User
            : line.speaker == Speaker::Assistant ? Assistant
                                                 : System,
            line.text};
}

qint64 tokensOf(const QList<ToolSpec> &tools, const QList<ChatMessage> &calls, const TokenCounter &counter)
{
    qint64 sum = 0;
    for (const ToolSpec &tool : tools)
        sum += counter.count(tool.name + tool.description + QString::fromUtf8(tool.schema));
    for (const ChatMessage &message : calls) {
        sum += counter.count(message.text) + Prompt::tokensPerMessage;
        for (const ToolCall &call : message.toolCalls)
            sum += counter.count(call.name + QString::fromUtf8(call.arguments));
    }
    return sum;
}

} // namespace

TurnPlanner::TurnPlanner(const Library &library, const ChatSetup &setup)
    : m_library(library)
    , m_setup(setup)
    , m_meaning(setup.embedder.makeMeter(library.path()))
    , m_search(setup.embedder.makeSearch(library.path()))
{}

Result<TurnPlan> TurnPlanner::plan(const TurnAsk &ask, const Room &room, const QList<ChatMessage> &calls,
                                   const Progress &progress)
{
    LW_TRY(const Scene scene, Scene::load(m_library, ask.conversation));
    LW_TRY(QList<ChatLine> lines, m_library.messages().lines(ask.conversation));
    TurnPlan plan = {.quoted = {scene.characterBook}};
    if (ask.regenerates && !lines.isEmpty() && lines.last().message.speaker == Speaker::Assistant)
        plan.replaces = lines.takeLast().id;
    lines.removeIf([&](const ChatLine &line) { return line.id == ask.writing; });
    if (!ask.unsent.trimmed().isEmpty())
        lines.append({.message = {Speaker::User, ask.unsent}});

    PromptParts parts = {scene.conversation, scene.card, scene.chatOf(lines)};
    if (!scene.card.depthPrompt.isEmpty()) {
        LW_TRY(const CardPlay play,
               m_library.characters().loadCard(scene.conversation.character).map(CardPlay::of));
        parts.noteDepth = play.noteDepth;
        parts.noteSpeaker = play.noteSpeaker;
    }
    const Turn turn = {parts.chat,
                       plan.replaces.isValid() ? Trigger::Regenerate : Trigger::Normal,
                       {},
                       scene.conversation.story};
    LW_TRY(parts.lore, scan(scene, turn, room.forPrompt(), plan, progress));
    if (scene.conversation.isGameMaster) {
        LW_TRY(parts.gameMaster, addRules(parts.chat, room.forPrompt(), plan, progress));
    }
    plan.request.tools = plan.tools.specs();
    const qint64 reserved = tokensOf(plan.request.tools, calls, parts.lore.counter);
    LW_TRY(const Prompt prompt, Prompt::assemble(parts, room.forPrompt() - reserved));
    std::ranges::transform(prompt.lines, std::back_inserter(plan.request.messages), messageOf);
    plan.request.messages += calls;
    plan.request.maxTokens = room.reply;
    plan.request.sampling = m_setup.model.sampling;

    TurnRecord &record = plan.record;
    record.describe(parts.lore, prompt.emptyOutlets);
    record.counting = parts.lore.counter.describe();
    record.promptTokens = prompt.tokens + reserved;
    record.contextSize = room.context;
    record.story = scene.conversation.story;
    plan.speaker = scene.card.name;
    if (room.isAssumed)
        record.notes.append(tr("The server does not say how large its context is, so that size is assumed. "
                               "Model Settings can name it."));
    record.room = room.forPrompt();
    if (prompt.droppedMessages > 0)
        record.notes.append(
            tr("The oldest %Ln message(s) did not fit in the context.", nullptr, prompt.droppedMessages));
    if (prompt.droppedExamples)
        record.notes.append(tr("The character’s example messages did not fit in the context."));
    if (scene.conversation.character.isValid() && !scene.characterBook.isValid())
        record.notes.append(tr("The character has been deleted, so only the name is used."));
    for (const TurnRecord::Lore &row : std::as_const(record.lore)) {
        if (row.isGiven)
            plan.turn.given.append(row.entry.id);
    }
    return plan;
}

Result<ScanResult> TurnPlanner::scan(const Scene &scene, Turn turn, qint64 room, TurnPlan &plan,
                                     const Progress &progress)
{
    ScanSetup setup = {{}, scene.conversation.scan, scene.participants(), m_setup.tokenizer};
    const Profile profile = setup.settings.profile;
    setup.settings.sillyTavern.maxContext = int(room);
    LW_TRY(const TurnState state, m_library.conversations().turnState(scene.id));
    plan.turn.timers = state.timers.value_or(TimerState());
    if (!m_setup.model.isLoreOn) {
        plan.record.notes.append(tr("Lore is switched off for all conversations."));
        return ScanResult{.profile = profile, .counter = {profile, m_setup.tokenizer}};
    }

    for (const auto &[id, attachment] : scene.books()) {
        const auto book = m_books.compiled(m_library, id, profile);
        if (!book && book.error().kind != ErrorKind::NotFound)
            plan.record.notes.append(
                tr("A book cannot be read, so its lore is missing. %1").arg(book.error().message));
        if (!book)
            continue;
        setup.books.append({*book, attachment});
        plan.quoted.append(id);
        if (const BookInfo &info = (*book)->book().info; info.enabled)
            plan.turn.scanned.append(id);
        else
            plan.record.notes.append(
                tr("The book “%1” is switched off.").arg(shownNameOf(m_library, info.id)));
    }
    m_books.keepOnly(plan.quoted);
    for (const Book &book : std::as_const(m_setup.looseBooks))
        setup.books.append({std::make_shared<const CompiledBook>(book, profile), {BookScope::Chat}});

    turn.meaning = m_meaning->measure(setup, turn, progress);
    LW_CHECK(progress.advance(0, 0));
    const Dice dice = seededDice(quint32(scene.id.value() * 7919 + state.turns));
    const std::unique_ptr<Scanner> scanner = setup.scanner();
    if (!state.timers)
        scanner->runEarlierTurns(turn, plan.turn.timers, dice);
    return scanner->scan(turn, plan.turn.timers, dice);
}

Result<QString> TurnPlanner::addRules(const QList<Message> &chat, qint64 room, TurnPlan &plan,
                                      const Progress &progress)
{
    const RuleTools rules(m_library, *m_search);
    plan.tools.add(rules.tools());
    const auto asked = std::find_if(chat.rbegin(), chat.rend(), [](const Message &message) {
        return message.speaker == Speaker::User && !message.hidden;
    });
    // A character for each token of room is about a quarter of it.
    return rules.gameMasterPromptFor(asked == chat.rend() ? QString() : asked->text, progress,
                                     {.characters = std::min<qsizetype>(room, ContextLimits().characters)});
}

} // namespace lorewright
