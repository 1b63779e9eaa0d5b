#include "ui/editing/MixedFields.h"

#include "core/Literals.h"
#include "lore/EntryValues.h"
#include "lore/FieldText.h"
#include "lore/Placement.h"
#include "lore/keys/KeyList.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QWheelEvent>

namespace lorewright {

namespace {

template<class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template<class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Whether it has a third state, in which the scan settings decide or it is off.
bool canBeNull(const EntryField &field)
{
    static const Entry defaults = Entry::withDefaults();
    return std::visit([](auto member) { return (defaults.*member).isNull(); }, field.member);
}

auto readerOf(const EntryField &field)
{
    return [&field](const Entry &entry) { return isSet(entry, field) ? fieldText(entry, field) : QString(); };
}

template<typename T>
std::optional<T> parseNumber(const QString &text)
{
    bool valid = false;
    double number = QLocale().toDouble(text, &valid);
    if (!valid)
        number = text.toDouble(&valid);
    const bool fits = std::is_same_v<T, double> ? std::isfinite(number)
                                                : number >= 0 && number <= std::numeric_limits<int>::max()
                                                      && number == std::floor(number);
    return valid && fits ? std::optional(T(number)) : std::nullopt;
}

std::optional<EntryRewrite> parseList(EntryMember<QStringList> member, const QString &text)
{
    const QStringList items = splitKeys(text, KeySeparators::Typed);
    const auto isTrigger = [](const QString &id) {
        return std::ranges::find(allTriggers, id, triggerId) != allTriggers.end();
    };
    if (member == &Entry::triggers && !std::ranges::all_of(items, isTrigger))
        return std::nullopt;
    return setting(member, items);
}

/// It passes the wheel on, so that scrolling the form changes no values.
class ChoiceBox final : public QComboBox
{
public:
    using QComboBox::QComboBox;

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

MixedFields::MixedFields(QFormLayout *form, QObject *parent)
    : QObject(parent)
    , m_form(form)
{
    // As in the entry editor. The folder has a menu, and the keys a list of their own.
    addSection(tr("Activation"), {&Entry::disabled, &Entry::constant, &Entry::vectorized, &Entry::locked});
    addSection(tr("Placement"), {&Entry::position, &Entry::depth, &Entry::role, &Entry::outletName,
                                 &Entry::order, &Entry::ignoreBudget});
    addSection(tr("Secondary keys"), {&Entry::secondaryKeys, &Entry::secondaryLogic, &Entry::selective});
    addSection(tr("Matching"), {&Entry::caseSensitive, &Entry::matchWholeWords, &Entry::scanDepth,
                                &Entry::matchCharacterDescription, &Entry::matchCharacterPersonality,
                                &Entry::matchCharacterDepthPrompt, &Entry::matchScenario,
                                &Entry::matchCreatorNotes, &Entry::matchPersonaDescription});
    addSection(tr("Recursion"),
               {&Entry::excludeRecursion, &Entry::preventRecursion, &Entry::delayUntilRecursion});
    addSection(tr("Chance, groups and timing"),
               {&Entry::probability, &Entry::useProbability, &Entry::group, &Entry::groupWeight,
                &Entry::groupOverride, &Entry::useGroupScoring, &Entry::sticky, &Entry::cooldown,
                &Entry::delay});
    addSection(tr("Filters"), {&Entry::characterFilter, &Entry::triggers});
    addSection(tr("Story"), {&Entry::proximity, &Entry::regexGroups});
    addSection(tr("Texts"), {&Entry::title, &Entry::content, &Entry::notes});
    addSection(tr("In SillyTavern’s editor"), {&Entry::automationId, &Entry::displayIndex, &Entry::addMemo});
}

void MixedFields::addSection(const QString &title, std::initializer_list<AnyEntryMember> members)
{
    auto *heading = new QLabel(title, m_form->parentWidget());
    heading->setProperty("look", u"strong"_s);
    heading->setContentsMargins(0, 10, 0, 0);
    m_form->addRow(heading);
    for (const AnyEntryMember &member : members) {
        const qsizetype first = m_controls.size();
        addField(entryField(member));
        for (qsizetype at = first; at < m_controls.size(); ++at)
            m_controls[at].field = &entryField(member);
    }
}

QString MixedFields::valuesOf(const QString &name)
{
    if (name == u"probability")
        return tr("It takes a number from 0 to 100.");
    if (name != u"triggers")
        return name == u"order" || name == u"groupWeight" ? tr("It takes a number.")
                                                          : tr("It takes a whole number of 0 or more.");
    QStringList ids;
    for (const Trigger trigger : allTriggers)
        ids.append(tr("%1 (%2)").arg(triggerId(trigger), triggerLabel(trigger)));
    return tr("It takes any of: %1.").arg(ids.join(u", "));
}

void MixedFields::addText(const QString &name, const QString &label, Reader read, const Parser &parse)
{
    auto *edit = new QLineEdit(m_form->parentWidget());
    edit->setObjectName(u"all."_s + name);
    edit->setMaxLength(std::numeric_limits<int>::max());
    if (name == u"triggers")
        edit->setToolTip(valuesOf(name));
    m_form->addRow(label, edit);
    m_controls.append({nullptr, std::move(read), [edit](const std::optional<QString> &value) {
                           if (edit->isModified())
                               return;
                           edit->setText(value.value_or(QString()));
                           edit->setCursorPosition(0);
                           edit->setPlaceholderText(value ? tr("Not set") : tr("Mixed"));
                       }});
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, name, label, parse] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        if (const std::optional<EntryRewrite> rewrite = parse(edit->text()))
            emit changed(label, *rewrite);
        else
            emit refused(tr("“%1” cannot be “%2”, so nothing was changed.").arg(label, edit->text()) + u' '
                         + valuesOf(name));
    });
}

void MixedFields::addChoice(const QString &name, const QString &label, Reader read, const Choices &choices)
{
    auto *box = new ChoiceBox(m_form->parentWidget());
    box->setObjectName(u"all."_s + name);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto &choice : choices)
        box->addItem(choice.first);
    m_form->addRow(label, box);
    m_controls.append({nullptr, std::move(read), [box](const std::optional<QString> &value) {
                           box->setPlaceholderText(value.value_or(tr("Mixed")));
                           box->setCurrentIndex(value ? box->findText(*value) : -1);
                       }});
    connect(box, &QComboBox::activated, this,
            [this, label, choices](int index) { emit changed(label, choices[index].second); });
}

template<typename T>
void MixedFields::addChoices(EntryMember<T> member, const QList<T> &values)
{
    const EntryField &field = entryField(member);
    const bool nullable = canBeNull(field);
    const Reader read = [&field, member, nullable](const Entry &entry) {
        if ((entry.*member).isSet())
            return fieldText(entry, field);
        Entry plain;
        plain.*member = std::is_same_v<T, Position> ? T(Position::Nowhere) : T();
        return nullable ? tr("as in the settings") : fieldText(plain, field);
    };
    Choices choices;
    for (const Field<T> &value :
         QList<Field<T>>(int(nullable), Field<T>::null()) + QList<Field<T>>(values.begin(), values.end())) {
        Entry sample;
        sample.*member = value;
        choices.append({read(sample), [member, value](Entry &entry) {
                            entry.*member = value;
                            // SillyTavern has no default for a depth that is missing.
                            if (std::is_same_v<T, Position> && entry.position == Position::AtDepth
                                && !entry.depth.isSet())
                                entry.depth = Entry::defaultDepth;
                        }});
    }
    addChoice(QString::fromUtf8(field.name), fieldLabel(field), read, choices);
}

template<typename T>
void MixedFields::addNumber(EntryMember<T> member)
{
    const EntryField &field = entryField(member);
    const bool nullable = canBeNull(field);
    addText(QString::fromUtf8(field.name), fieldLabel(field), readerOf(field),
            [member, nullable](const QString &typed) -> std::optional<EntryRewrite> {
                if (typed.trimmed().isEmpty() && nullable)
                    return setting(member, Field<T>::null());
                const std::optional<T> number = parseNumber<T>(typed);
                const bool isChance = AnyEntryMember(member) == AnyEntryMember(&Entry::probability);
                if (!number || (isChance && (*number < 0 || *number > Entry::certain)))
                    return std::nullopt;
                return [=](Entry &entry) {
                    entry.*member = *number;
                    entry.useProbability = isChance ? Field<bool>(true) : entry.useProbability;
                };
            });
}

void MixedFields::addField(const EntryField &field)
{
    const QString name = QString::fromUtf8(field.name);
    const QString label = fieldLabel(field);
    const Reader text = readerOf(field);
    using enum Position;
    std::visit(Overloaded{[&](EntryMember<bool> member) { addChoices(member, QList{true, false}); },
                          [&](EntryMember<Role> member) {
                              addChoices(member, QList{Role::System, Role::User, Role::Assistant});
                          },
                          [&](EntryMember<SecondaryLogic> member) {
                              addChoices(member, QList{SecondaryLogic::AndAny, SecondaryLogic::AndAll,
                                                       SecondaryLogic::NotAny, SecondaryLogic::NotAll});
                          },
                          [&](EntryMember<Position> member) {
                              addChoices(member, QList{BeforeCharacter, AfterCharacter, ExamplesTop,
                                                       ExamplesBottom, AuthorsNoteTop, AuthorsNoteBottom,
                                                       AtDepth, Outlet, AtStart, AtEnd});
                          },
                          [&](EntryMember<int> member) { addNumber(member); },
                          [&](EntryMember<double> member) { addNumber(member); },
                          [&](EntryMember<QString> member) {
                              addText(name, label, text,
                                      [member](const QString &typed) { return setting(member, typed); });
                          },
                          [&](EntryMember<QStringList> member) {
                              addText(name, label, text,
                                      [member](const QString &typed) { return parseList(member, typed); });
                          },
                          [&](EntryMember<RecursionDelay> member) {
                              addText(name, label, text, [member](const QString &typed) {
                                  const std::optional<int> level = parseNumber<int>(typed);
                                  return level ? std::optional(setting(member, RecursionDelay{*level}))
                                               : std::nullopt;
                              });
                          },
                          [&](EntryMember<CharacterFilter>) { addCharacterFilter(); },
                          // Lists and ranges of the story are edited one entry at a time.
                          [](auto) {}},
               field.member);
}

void MixedFields::addCharacterFilter()
{
    const auto settingPart = []<typename T>(Field<T> CharacterFilter::*part, const T &value) -> EntryRewrite {
        return [=](Entry &entry) {
            const CharacterFilter &old = entry.characterFilter.value();
            CharacterFilter filter = {old.exclude.value(), old.names.value(), old.tags.value(), old.kept};
            filter.*part = value;
            entry.characterFilter = filter;
        };
    };
    const QStringList modes = {tr("only these"), tr("all but these")};
    addChoice(
        u"filterMode"_s, tr("Applies to"),
        [modes](const Entry &entry) { return modes[int(entry.characterFilter.value().exclude.value())]; },
        {{modes[0], settingPart(&CharacterFilter::exclude, false)},
         {modes[1], settingPart(&CharacterFilter::exclude, true)}});
    const auto addList = [&](const QString &name, const QString &label,
                             Field<QStringList> CharacterFilter::*part) {
        addText(
            name, label,
            [part](const Entry &entry) { return joinKeys((entry.characterFilter.value().*part).value()); },
            [=](const QString &typed) { return settingPart(part, splitKeys(typed, KeySeparators::Typed)); });
    };
    addList(u"filterNames"_s, tr("Characters"), &CharacterFilter::names);
    addList(u"filterTags"_s, tr("Character tags"), &CharacterFilter::tags);
}

MixedFields::Survey MixedFields::survey() const
{
    return [controls = m_controls](const QList<const Entry *> &entries) {
        Values values;
        if (entries.isEmpty())
            return values;
        for (const Control &control : controls) {
            const QString first = control.read(*entries.first());
            // Putting a value into words is slow, so that is left to those which are stored differently.
            const bool agree = std::ranges::all_of(entries, [&](const Entry *entry) {
                return sameValue(*entry, *entries.first(), *control.field) || control.read(*entry) == first;
            });
            values.append(agree ? std::optional(first) : std::nullopt);
        }
        return values;
    };
}

void MixedFields::showValues(const Values &values)
{
    for (qsizetype at = 0; at < values.size(); ++at)
        m_controls[at].display(values[at]);
}

} // namespace lorewright
