#include "lore/scan/Explanation.h"

#include "core/Literals.h"
#include "core/Wording.h"

#include <QCoreApplication>
#include <QLocale>
#include <QtMath>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Explanation)
};

QString quotedList(const QStringList &texts)
{
    constexpr qsizetype most = 4;
    QStringList items;
    for (const QString &text : texts.mid(0, most))
        items.append(inQuotes(text));
    if (texts.size() > most)
        items.append(u"…"_s);
    return items.join(u", ");
}

QString keysOf(const QList<KeyMatch> &matches)
{
    QStringList keys;
    for (const KeyMatch &match : matches)
        keys.append(match.key);
    keys.removeDuplicates();
    return quotedList(keys);
}

QString describeMatch(const KeyMatch &match)
{
    using enum TextSource::Kind;
    if (match.key.isEmpty())
        return Text::tr("A blank key matches any text");
    const QString key = inQuotes(match.key);
    switch (match.source.kind) {
    case Message:
        return match.source.age == 0
                   ? Text::tr("Key %1 in the newest message").arg(key)
                   : Text::tr("Key %1 %n message(s) back", nullptr, match.source.age).arg(key);
    case SpeakerName:
        return Text::tr("Key %1 in a speaker’s name").arg(key);
    case Persona:
        return Text::tr("Key %1 in the persona").arg(key);
    case Description:
        return Text::tr("Key %1 in the character’s description").arg(key);
    case Personality:
        return Text::tr("Key %1 in the character’s personality").arg(key);
    case DepthPrompt:
        return Text::tr("Key %1 in the character’s note").arg(key);
    case Scenario:
        return Text::tr("Key %1 in the scenario").arg(key);
    case CreatorNotes:
        return Text::tr("Key %1 in the creator’s notes").arg(key);
    case ExtraText:
        return Text::tr("Key %1 in the further text").arg(key);
    case Entry:
        break;
    }
    return Text::tr("Key %1 in %2").arg(key, match.source.entry.name);
}

QString describeCause(const TraceItem &item)
{
    switch (item.cause) {
    case Cause::Constant:
        return Text::tr("Always on");
    case Cause::Decorator:
        return Text::tr("Forced on by @@activate");
    case Cause::Sticky:
        return Text::tr("Sticky from an earlier message");
    case Cause::Meaning:
        return Text::tr("Close in meaning to the chat, with a likeness of %1%")
            .arg(qFloor(item.story.likeness * 100));
    case Cause::Keys:
        break;
    }
    // A key in a message explains more than one in the name of whoever wrote it.
    const auto inMessage = std::ranges::find_if(
        item.matches, [](const KeyMatch &match) { return match.source.kind == TextSource::Kind::Message; });
    return describeMatch(inMessage == item.matches.end() ? item.matches.value(0) : *inMessage);
}

QString describeSecondaryKeys(const TraceItem &item, const QString &cause)
{
    const bool needsThem = item.logic == SecondaryLogic::AndAny || item.logic == SecondaryLogic::AndAll;
    if (needsThem && !item.story.distantKeys.isEmpty())
        return Text::tr("%1, but %2 is not within %n word(s) of it", nullptr, item.story.proximity)
            .arg(cause, quotedList(item.story.distantKeys));
    switch (item.logic) {
    case SecondaryLogic::AndAny:
        return Text::tr("%1, but it also needs one of %2").arg(cause, quotedList(item.missingSecondaryKeys));
    case SecondaryLogic::AndAll:
        return Text::tr("%1, but it also needs %2").arg(cause, quotedList(item.missingSecondaryKeys));
    case SecondaryLogic::NotAny:
    case SecondaryLogic::NotAll:
        return Text::tr("%1, but it is blocked by %2").arg(cause, keysOf(item.secondaryMatches));
    }
    return Text::tr("%1, but its rule for secondary keys is not one that SillyTavern knows").arg(cause);
}

QString describeActivation(const TraceItem &item, const QString &cause)
{
    if (item.placedNowhere)
        return Text::tr("%1, but it is placed nowhere, so it only uses budget").arg(cause);
    if (item.cause == Cause::Sticky)
        return Text::tr("%1; ends in %n message(s)", nullptr, int(item.amount)).arg(cause);
    if (item.secondaryMatches.isEmpty() || item.logic == SecondaryLogic::NotAll)
        return cause;
    return (item.story.proximity > 0
                ? Text::tr("%1, with %2 within %n word(s)", nullptr, item.story.proximity)
                : Text::tr("%1, with %2"))
        .arg(cause, keysOf(item.secondaryMatches));
}

QString withContentChoices(QString sentence, const StoryTrace &story)
{
    if (!story.asked.isEmpty())
        sentence = Text::tr("%1; it holds that %2").arg(sentence, story.asked);
    if (!story.stage.isEmpty())
        sentence = Text::tr("%1; its content for the stage %2").arg(sentence, inQuotes(story.stage));
    for (const auto &[reference, value] : story.groups.asKeyValueRange())
        sentence = Text::tr("%1; %2 is %3")
                       .arg(sentence, reference, value.isEmpty() ? Text::tr("empty") : inQuotes(value));
    return sentence;
}

QString describeVerdict(const TraceItem &item, const QString &cause)
{
    const QString rival = item.rival ? item.rival->name : QString();
    switch (item.verdict) {
    case Verdict::Disabled:
        if (!item.offFolder.isEmpty())
            return Text::tr("%1, but its folder %2 is switched off")
                .arg(cause, inQuotes(folderLabel(item.offFolder)));
        return Text::tr("%1, but it is switched off").arg(cause);
    case Verdict::ConditionUnmet:
        return Text::tr("%1, but it needs that %2, and that variable is %3")
            .arg(cause, item.story.asked,
                 item.story.actual.isEmpty() ? Text::tr("not set") : inQuotes(item.story.actual));
    case Verdict::OutsideMessages:
        return Text::tr("%1, but it is for messages %2, and this is message %3")
            .arg(cause, item.story.asked, item.story.actual);
    case Verdict::OutsideTime:
        return Text::tr("%1, but it is for the story time %2, and the time is %3")
            .arg(cause, item.story.asked,
                 item.story.actual.isEmpty() ? Text::tr("not set") : item.story.actual);
    case Verdict::WrongTrigger:
        return Text::tr("%1, but it is not for this kind of reply").arg(cause);
    case Verdict::WrongCharacter:
        return Text::tr("%1, but it is not for this character").arg(cause);
    case Verdict::Delayed:
        return Text::tr("%1, but it waits until the chat has %n message(s)", nullptr, int(item.amount))
            .arg(cause);
    case Verdict::CoolingDown:
        return Text::tr("%1, but its cooldown ends only in %n message(s)", nullptr, int(item.amount))
            .arg(cause);
    case Verdict::WaitsForRecursion:
        return Text::tr("%1, but it waits for recursion level %2, which never came")
            .arg(cause, QString::number(item.amount));
    case Verdict::ExcludedFromRecursion:
        return Text::tr("%1, but other entries may not pull it in").arg(cause);
    case Verdict::Forbidden:
        return Text::tr("%1, but @@dont_activate forbids it").arg(cause);
    case Verdict::SecondaryKeys:
        return describeSecondaryKeys(item, cause);
    case Verdict::LostGroup:
        return Text::tr("%1, but %2 won the group %3").arg(cause, rival, inQuotes(item.group));
    case Verdict::DroppedByGroupFault:
        return Text::tr("%1, but SillyTavern drops it by mistake because %2 lost in two groups")
            .arg(cause, rival);
    case Verdict::FailedChance:
        return Text::tr("%1, but it missed its chance of %2%").arg(cause, QLocale().toString(item.amount));
    case Verdict::BudgetClosed:
        return Text::tr("%1, but an earlier entry had closed the budget").arg(cause);
    case Verdict::OverBudget:
        return Text::tr("%1, but only %n token(s) were left", nullptr, int(item.tokensLeft)).arg(cause);
    case Verdict::Activated:
        break;
    }
    return withContentChoices(describeActivation(item, cause), item.story);
}

} // namespace

QString explain(const TraceItem &item)
{
    return describeVerdict(item, describeCause(item));
}

QString explainBriefly(const TraceItem &item)
{
    const QString key = item.matches.value(0).key;
    const QString cause = item.cause == Cause::Keys && !key.isEmpty() ? Text::tr("Key %1").arg(inQuotes(key))
                                                                      : describeCause(item);
    if (item.verdict != Verdict::Activated || item.story.stage.isEmpty())
        return describeVerdict(item, cause);
    // The stage decides which text is given, so it must not be what a narrow column cuts off.
    TraceItem rest = item;
    const QString stage = std::exchange(rest.story.stage, {});
    return Text::tr("Stage %1: %2").arg(inQuotes(stage), describeVerdict(rest, cause));
}

QString explain(const KeyProblem &problem)
{
    return problem.key.isEmpty() ? problem.message
                                 : Text::tr("Key %1: %2").arg(inQuotes(problem.key), problem.message);
}

QString verdictId(Verdict verdict)
{
    constexpr std::array ids = {"disabled",
                                "condition-unmet",
                                "outside-messages",
                                "outside-time",
                                "wrong-trigger",
                                "wrong-character",
                                "delayed",
                                "cooling-down",
                                "waits-for-recursion",
                                "excluded-from-recursion",
                                "forbidden",
                                "secondary-keys",
                                "lost-group",
                                "dropped-by-group-fault",
                                "failed-chance",
                                "budget-closed",
                                "over-budget",
                                "activated"};
    static_assert(ids.size() == size_t(Verdict::Activated) + 1);
    return QLatin1StringView(ids[size_t(verdict)]);
}

QString causeId(Cause cause)
{
    constexpr std::array ids = {"keys", "constant", "sticky", "decorator", "meaning"};
    static_assert(ids.size() == size_t(Cause::Meaning) + 1);
    return QLatin1StringView(ids[size_t(cause)]);
}

QString sourceId(TextSource::Kind kind)
{
    constexpr std::array ids = {"message",      "speaker-name", "persona",       "description", "personality",
                                "depth-prompt", "scenario",     "creator-notes", "extra-text",  "entry"};
    static_assert(ids.size() == size_t(TextSource::Kind::Entry) + 1);
    return QLatin1StringView(ids[size_t(kind)]);
}

} // namespace lorewright
