#include "lore/FieldText.h"

#include "lore/Folders.h"
#include "lore/Placement.h"
#include "lore/keys/KeyList.h"

#include <QCoreApplication>
#include <QLocale>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::FieldText)
};

QString textOf(bool on)
{
    return on ? Text::tr("yes") : Text::tr("no");
}

QString textOf(int number)
{
    return QString::number(number);
}

QString textOf(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString textOf(const QString &text)
{
    return text;
}

QString textOf(const QStringList &list)
{
    return joinKeys(list);
}

QString textOf(Position position)
{
    return positionLabel(position);
}

QString textOf(Role role)
{
    return QStringList{Text::tr("system"), Text::tr("user"), Text::tr("assistant")}.value(int(role),
                                                                                          textOf(int(role)));
}

QString textOf(SecondaryLogic logic)
{
    return QStringList{Text::tr("any of them"), Text::tr("not all of them"), Text::tr("none of them"),
                       Text::tr("all of them")}
        .value(int(logic), textOf(int(logic)));
}

QString textOf(RecursionDelay delay)
{
    return textOf(delay.level);
}

QString textOf(const CharacterFilter &filter)
{
    return (filter.exclude.value() ? Text::tr("not for %1") : Text::tr("only for %1"))
        .arg(joinKeys(filter.names.value() + filter.tags.value()));
}

QString textOf(const QList<Condition> &conditions)
{
    QStringList lines;
    std::ranges::transform(conditions, std::back_inserter(lines), &Condition::describe);
    return lines.join(u"; ");
}

QString textOf(const QList<StageContent> &stages)
{
    QStringList lines;
    for (const auto &[stage, content] : stages)
        lines.append(Text::tr("%1: %2").arg(stage, content));
    return lines.join(u'\n');
}

QString textOf(const Range &range)
{
    return range.describe();
}

} // namespace

QString fieldLabel(const EntryField &field)
{
    static const auto labels = std::to_array<std::pair<AnyEntryMember, const char *>>({
        {&Entry::keys, QT_TRANSLATE_NOOP("lorewright::FieldText", "Keys")},
        {&Entry::secondaryKeys, QT_TRANSLATE_NOOP("lorewright::FieldText", "Secondary keys")},
        {&Entry::title, QT_TRANSLATE_NOOP("lorewright::FieldText", "Title")},
        {&Entry::content, QT_TRANSLATE_NOOP("lorewright::FieldText", "Content")},
        {&Entry::constant, QT_TRANSLATE_NOOP("lorewright::FieldText", "Always on")},
        {&Entry::vectorized, QT_TRANSLATE_NOOP("lorewright::FieldText", "Activates by meaning")},
        {&Entry::selective, QT_TRANSLATE_NOOP("lorewright::FieldText", "Uses its secondary keys")},
        {&Entry::secondaryLogic, QT_TRANSLATE_NOOP("lorewright::FieldText", "Rule for secondary keys")},
        {&Entry::addMemo, QT_TRANSLATE_NOOP("lorewright::FieldText", "Title box in SillyTavern")},
        {&Entry::order, QT_TRANSLATE_NOOP("lorewright::FieldText", "Order")},
        {&Entry::position, QT_TRANSLATE_NOOP("lorewright::FieldText", "Position")},
        {&Entry::disabled, QT_TRANSLATE_NOOP("lorewright::FieldText", "Switched off")},
        {&Entry::ignoreBudget, QT_TRANSLATE_NOOP("lorewright::FieldText", "Ignores the budget")},
        {&Entry::excludeRecursion,
         QT_TRANSLATE_NOOP("lorewright::FieldText", "Not pulled in by other entries")},
        {&Entry::preventRecursion, QT_TRANSLATE_NOOP("lorewright::FieldText", "Pulls in no other entries")},
        {&Entry::matchPersonaDescription, QT_TRANSLATE_NOOP("lorewright::FieldText", "Scans the persona")},
        {&Entry::matchCharacterDescription,
         QT_TRANSLATE_NOOP("lorewright::FieldText", "Scans the description")},
        {&Entry::matchCharacterPersonality,
         QT_TRANSLATE_NOOP("lorewright::FieldText", "Scans the personality")},
        {&Entry::matchCharacterDepthPrompt,
         QT_TRANSLATE_NOOP("lorewright::FieldText", "Scans the character’s note")},
        {&Entry::matchScenario, QT_TRANSLATE_NOOP("lorewright::FieldText", "Scans the scenario")},
        {&Entry::matchCreatorNotes, QT_TRANSLATE_NOOP("lorewright::FieldText", "Scans the creator’s notes")},
        {&Entry::delayUntilRecursion, QT_TRANSLATE_NOOP("lorewright::FieldText", "Recursion level")},
        {&Entry::probability, QT_TRANSLATE_NOOP("lorewright::FieldText", "Chance")},
        {&Entry::useProbability, QT_TRANSLATE_NOOP("lorewright::FieldText", "Uses its chance")},
        {&Entry::depth, QT_TRANSLATE_NOOP("lorewright::FieldText", "Depth")},
        {&Entry::outletName, QT_TRANSLATE_NOOP("lorewright::FieldText", "Outlet")},
        {&Entry::group, QT_TRANSLATE_NOOP("lorewright::FieldText", "Group")},
        {&Entry::groupOverride, QT_TRANSLATE_NOOP("lorewright::FieldText", "Wins its group")},
        {&Entry::groupWeight, QT_TRANSLATE_NOOP("lorewright::FieldText", "Group weight")},
        {&Entry::scanDepth, QT_TRANSLATE_NOOP("lorewright::FieldText", "Scan depth")},
        {&Entry::caseSensitive, QT_TRANSLATE_NOOP("lorewright::FieldText", "Matches case")},
        {&Entry::matchWholeWords, QT_TRANSLATE_NOOP("lorewright::FieldText", "Whole words")},
        {&Entry::useGroupScoring, QT_TRANSLATE_NOOP("lorewright::FieldText", "Group scoring")},
        {&Entry::automationId, QT_TRANSLATE_NOOP("lorewright::FieldText", "Automation id")},
        {&Entry::role, QT_TRANSLATE_NOOP("lorewright::FieldText", "Role")},
        {&Entry::sticky, QT_TRANSLATE_NOOP("lorewright::FieldText", "Sticky")},
        {&Entry::cooldown, QT_TRANSLATE_NOOP("lorewright::FieldText", "Cooldown")},
        {&Entry::delay, QT_TRANSLATE_NOOP("lorewright::FieldText", "Delay")},
        {&Entry::triggers, QT_TRANSLATE_NOOP("lorewright::FieldText", "Triggers")},
        {&Entry::displayIndex, QT_TRANSLATE_NOOP("lorewright::FieldText", "Place in SillyTavern’s list")},
        {&Entry::characterFilter, QT_TRANSLATE_NOOP("lorewright::FieldText", "Character filter")},
        {&Entry::folder, QT_TRANSLATE_NOOP("lorewright::FieldText", "Folder")},
        {&Entry::notes, QT_TRANSLATE_NOOP("lorewright::FieldText", "Private notes")},
        {&Entry::locked, QT_TRANSLATE_NOOP("lorewright::FieldText", "Locked against models")},
        {&Entry::mutedChecks, QT_TRANSLATE_NOOP("lorewright::FieldText", "Muted findings")},
        {&Entry::testTag, QT_TRANSLATE_NOOP("lorewright::FieldText", "Tag for lore tests")},
        {&Entry::regexGroups, QT_TRANSLATE_NOOP("lorewright::FieldText", "Regex groups in its content")},
        {&Entry::proximity, QT_TRANSLATE_NOOP("lorewright::FieldText", "Nearness of secondary keys")},
        {&Entry::meaningThreshold, QT_TRANSLATE_NOOP("lorewright::FieldText", "Threshold of meaning")},
        {&Entry::conditions, QT_TRANSLATE_NOOP("lorewright::FieldText", "Conditions")},
        {&Entry::stages, QT_TRANSLATE_NOOP("lorewright::FieldText", "Content by stage")},
        {&Entry::messageRange, QT_TRANSLATE_NOOP("lorewright::FieldText", "Range of messages")},
        {&Entry::timeRange, QT_TRANSLATE_NOOP("lorewright::FieldText", "Range of story time")},
    });
    const auto found = std::ranges::find(labels, field.member, [](const auto &label) { return label.first; });
    return found == labels.end() ? QString::fromUtf8(field.name) : Text::tr(found->second);
}

QString fieldText(const Entry &entry, const EntryField &field)
{
    if (field.member == AnyEntryMember(&Entry::folder))
        return entry.folder.value().isEmpty() ? Text::tr("none") : folderLabel(entry.folder.value());
    return std::visit(
        [&](auto member) {
            return (entry.*member).isSet() ? textOf((entry.*member).value()) : Text::tr("not set");
        },
        field.member);
}

} // namespace lorewright
