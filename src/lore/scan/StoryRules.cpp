#include "lore/scan/StoryRules.h"

#include "core/Literals.h"
#include "lore/keys/Key.h"

#include <QRegularExpression>

namespace lorewright {

bool passesStoryGates(const Entry &entry, const Turn &turn, TraceItem &item)
{
    for (const Condition &condition : entry.conditions.value()) {
        if (!condition.holdsIn(turn.story)) {
            item.verdict = Verdict::ConditionUnmet;
            item.story.asked = condition.describe();
            item.story.actual = turn.story.valueOf(condition.variable).value_or(QString());
            return false;
        }
    }
    QStringList held;
    std::ranges::transform(entry.conditions.value(), std::back_inserter(held), &Condition::describe);
    item.story.asked = held.join(u", ");
    const auto isOutside = [&item](const Range &range, std::optional<double> value, Verdict verdict) {
        if (value && range.contains(*value))
            return false;
        item.verdict = verdict;
        item.story.asked = range.describe();
        item.story.actual = value ? storyNumberText(*value) : QString();
        return true;
    };
    const Range &messages = entry.messageRange.value();
    const Range &time = entry.timeRange.value();
    return (messages.isOpen() || !isOutside(messages, turn.visibleMessages(), Verdict::OutsideMessages))
           && (time.isOpen() || !isOutside(time, turn.story.time, Verdict::OutsideTime));
}

bool isCalledByMeaning(const Entry &entry, const Turn &turn)
{
    return entry.usesMeaning() && turn.meaning
           && turn.meaning->likeness.value(entry.id) >= entry.meaningThreshold.value();
}

void admitByMeaning(const Entry &entry, const Turn &turn, TraceItem &item)
{
    item.cause = Cause::Meaning;
    item.story.likeness = turn.meaning.value_or(Meaning()).likeness.value(entry.id);
    item.secondaryMatches.clear();
}

const StageContent *stageContentOf(const Entry &entry, const StoryState &story)
{
    for (const StageContent &each : entry.stages.value()) {
        if (!each.stage.trimmed().isEmpty() && isSameName(each.stage, story.stage))
            return &each;
    }
    return nullptr;
}

QString withGroups(const QString &content, const std::optional<RegexGroups> &groups, TraceItem &item)
{
    static const QRegularExpression reference(uR"(\$(?:\$|([1-9])|<([^<>\s]+)>))"_s);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : reference.globalMatch(content)) {
        result += QStringView(content).sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.captured() == u"$$") {
            result += u'$';
            continue;
        }
        QString value;
        if (groups) {
            const int number = match.hasCaptured(1) ? match.captured(1).toInt()
                                                    : groups->numbers.value(match.captured(2), -1);
            value = groups->texts.value(number, match.captured()).remove(partMarker);
        }
        result += value;
        if (value != match.captured())
            item.story.groups.insert(match.captured(), value);
    }
    return result + content.sliced(done);
}

} // namespace lorewright
