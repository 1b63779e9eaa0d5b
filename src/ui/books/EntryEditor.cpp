#include "ui/books/EntryEditor.h"

#include "ui_EntryEditor.h"

#include "core/Unicode.h"
#include "lore/keys/KeyList.h"
#include "services/chat/ChatService.h"
#include "ui/bible/SourceStrip.h"
#include "ui/books/EntryListModel.h"
#include "ui/books/SectionSummaries.h"
#include "ui/story/StoryFields.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/OptionalValues.h"
#include "ui/widgets/TabOrder.h"
#include "ui/workbench/ContentMarker.h"

#include <QScrollBar>

namespace lorewright {

namespace {

using Pace = EntryDraft::Pace;

/// The layout needs a turn of the event loop before a section that is unfolded has its size.
constexpr std::chrono::milliseconds afterLayout(20);

void setNote(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

EntryEditor::EntryEditor(Workspace &workspace, const EntryListModel &entries, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::EntryEditor>())
    , m_workspace(workspace)
    , m_entries(entries)
    , m_binder(workspace.draft)
{
    m_ui->setupUi(this);
    for (QLabel *note : {m_ui->obstacle, m_ui->activationNote, m_ui->keyFaults, m_ui->sharedKeys})
        note->setContentsMargins(0, 4, 0, 0);

    auto *source = new SourceStrip(workspace, this);
    m_ui->sourceSlot->addWidget(source);
    putInTabOrderAfter(m_ui->title->previousInFocusChain(), source);
    chainTabsAfter(source, source);
    bindMainFields();
    bindPlacement();
    bindConditions();
    bindFilters();
    bindOwnFields();
    m_story = new StoryFields(workspace, m_binder, m_ui->storySection);
    m_ui->storySection->layout()->addWidget(m_story);
    chainTabsAfter(m_ui->storyHeader, m_story);
    setUpSections();
    m_sharedKeysTimer.setSingleShot(true);
    m_sharedKeysTimer.setInterval(std::chrono::milliseconds(150));
    connect(&m_sharedKeysTimer, &QTimer::timeout, this, &EntryEditor::showSharedKeys);
    connect(&workspace.draft, &EntryDraft::changed, this, &EntryEditor::refresh);
    connect(&workspace.bench, &BenchRunner::profileChanged, this, &EntryEditor::refresh);
    connect(workspace.chat.get(), &ChatService::tokenizerChanged, this, &EntryEditor::refresh);
    refresh();
}

EntryEditor::~EntryEditor() = default;

void EntryEditor::bindMainFields()
{
    m_binder.bind(m_ui->title, &Entry::title);
    m_binder.bind(m_ui->keys, &Entry::keys);
    m_binder.bind(m_ui->content, &Entry::content);
    m_binder.bind(
        m_ui->enabled, &QCheckBox::toggled, Pace::Single,
        [this](const Entry &entry) { m_ui->enabled->setChecked(!entry.disabled.value()); },
        [this](const Entry &) { return EntryPatch().set(&Entry::disabled, !m_ui->enabled->isChecked()); });

    for (const auto &[button, activation] : {std::pair{m_ui->onKeys, Activation::Keys},
                                             {m_ui->always, Activation::Always},
                                             {m_ui->byMeaning, Activation::Meaning}}) {
        m_binder.bind(
            button, &QPushButton::clicked, Pace::Single,
            [choice = button, kind = activation](const Entry &entry) {
                choice->setChecked(entry.activation() == kind);
            },
            [kind = activation](const Entry &entry) {
                EntryPatch patch;
                if (kind == Activation::Meaning && !entry.usesMeaning())
                    patch.set(&Entry::meaningThreshold, StoryFields::usualThreshold);
                else if (kind != Activation::Meaning && entry.activation() == Activation::Meaning)
                    patch.set(&Entry::meaningThreshold, {});
                return patch.set(&Entry::constant, kind == Activation::Always)
                    .set(&Entry::vectorized, kind == Activation::Meaning);
            });
    }

    m_ui->keys->setPlaceholderText(tr("Words that activate it, or /a pattern/"));
    for (ChipEdit *filter : {m_ui->filterNames, m_ui->filterTags})
        filter->setPlaceholderText(tr("None: no limit"));
    m_ui->secondaryKeys->setPlaceholderText(tr("Further words to ask for, or to rule out"));
    for (ChipEdit *keys : {m_ui->keys, m_ui->secondaryKeys})
        keys->setClassifier(
            [this](const QString &key) { return m_keyStyles.kindOf(key, m_workspace.bench.profile()); });
    connect(m_ui->copyKeysButton, &QToolButton::clicked, this, [this] {
        m_ui->keys->copyAll();
        m_workspace.notices.showToast({tr("Copied the keys.")});
    });

    // Enter and Tab go from title to keys to content, which is all that most entries need.
    connect(m_ui->title, &QLineEdit::returnPressed, m_ui->keys, qOverload<>(&QWidget::setFocus));
    connect(m_ui->keys, &ChipEdit::finished, this, &EntryEditor::focusContent);
    setTabOrder(m_ui->byMeaning, m_ui->title);
    setTabOrder(m_ui->title, m_ui->keys);
    setTabOrder(m_ui->keys, m_ui->content);
}

void EntryEditor::bindPlacement()
{
    QComboBox *position = m_ui->position;
    using enum Position;
    for (const Position choice : {BeforeCharacter, AfterCharacter, ExamplesTop, ExamplesBottom,
                                  AuthorsNoteTop, AuthorsNoteBottom, AtDepth, Outlet})
        position->addItem(positionLabel(choice), int(choice));
    for (const Position choice : {AtStart, AtEnd})
        position->addItem(tr("%1 (Lorewright only)").arg(positionLabel(choice)), int(choice));
    position->setPlaceholderText(positionLabel(Nowhere));
    const auto showPosition = [this, position](const Entry &entry) {
        const Position now = Placement::of(entry).position;
        position->setCurrentIndex(position->findData(int(now)));
        auto *form = static_cast<QFormLayout *>(m_ui->placementSection->layout());
        form->setRowVisible(m_ui->depth, now == AtDepth);
        form->setRowVisible(m_ui->role, now == AtDepth);
        form->setRowVisible(m_ui->outletName, now == Outlet);
    };
    m_binder.bind(position, &QComboBox::currentIndexChanged, Pace::Single, showPosition,
                  [position](const Entry &entry) {
                      EntryPatch patch;
                      patch.set(&Entry::position, Position(position->currentData().toInt()));
                      // SillyTavern has no default for a depth that is missing.
                      if (position->currentData().toInt() == int(AtDepth) && !entry.depth.isSet())
                          patch.set(&Entry::depth, Entry::defaultDepth);
                      return patch;
                  });

    m_binder.bind(m_ui->depth, &Entry::depth, Entry::defaultDepth);
    m_binder.bindChoice(m_ui->role, &Entry::role);
    m_binder.bind(m_ui->outletName, &Entry::outletName);
    m_binder.bind(m_ui->order, &Entry::effectiveOrder,
                  [](double order) { return EntryPatch().set(&Entry::order, order); });
    m_binder.bind(m_ui->ignoreBudget, &Entry::ignoreBudget);

    m_binder.bind(m_ui->automationId, &Entry::automationId);
    m_binder.bind(m_ui->displayIndex, &Entry::displayIndex, 0);
    m_binder.bind(m_ui->addMemo, &Entry::addMemo);
}

void EntryEditor::bindConditions()
{
    // Typing a secondary key or a chance also switches it on, since that is why the author typed it.
    m_binder.bind(
        m_ui->secondaryKeys, &ChipEdit::edited, Pace::Typing,
        [this](const Entry &entry) { m_ui->secondaryKeys->setItems(entry.secondaryKeys.value()); },
        [this](const Entry &entry) {
            return EntryPatch()
                .set(&Entry::secondaryKeys, m_ui->secondaryKeys->items())
                .set(&Entry::selective,
                     entry.secondaryKeys.value().isEmpty() ? Field<bool>(true) : entry.selective);
        });
    m_binder.bind(
        m_ui->probability,
        [](const Entry &entry) {
            return entry.probability.valueOr(entry.useProbability.value() ? 0 : Entry::certain);
        },
        [](double chance) {
            return EntryPatch().set(&Entry::probability, chance).set(&Entry::useProbability, true);
        });
    m_binder.bindChoice(m_ui->secondaryLogic, &Entry::secondaryLogic);
    m_binder.bind(m_ui->selective, &Entry::selective);
    m_binder.bind(m_ui->useProbability, &Entry::useProbability);

    m_binder.bind(m_ui->caseSensitive, &Entry::caseSensitive);
    m_binder.bind(m_ui->matchWholeWords, &Entry::matchWholeWords);
    m_binder.bindOptional(m_ui->scanDepth, &Entry::scanDepth);
    m_binder.bind(m_ui->matchCharacterDescription, &Entry::matchCharacterDescription);
    m_binder.bind(m_ui->matchCharacterPersonality, &Entry::matchCharacterPersonality);
    m_binder.bind(m_ui->matchCharacterDepthPrompt, &Entry::matchCharacterDepthPrompt);
    m_binder.bind(m_ui->matchScenario, &Entry::matchScenario);
    m_binder.bind(m_ui->matchCreatorNotes, &Entry::matchCreatorNotes);
    m_binder.bind(m_ui->matchPersonaDescription, &Entry::matchPersonaDescription);

    m_binder.bind(m_ui->excludeRecursion, &Entry::excludeRecursion);
    m_binder.bind(m_ui->preventRecursion, &Entry::preventRecursion);
    QSpinBox *level = m_ui->delayUntilRecursion;
    m_binder.bind(
        level, &QSpinBox::valueChanged, Pace::Typing,
        [level](const Entry &entry) { setOptional(level, entry.delayUntilRecursion.value().level); },
        [level](const Entry &) {
            return EntryPatch().set(&Entry::delayUntilRecursion, RecursionDelay{level->value()});
        });

    m_binder.bind(m_ui->group, &Entry::group);
    m_binder.bind(
        m_ui->groupWeight,
        [](const Entry &entry) { return entry.groupWeight.valueOr(Entry::defaultGroupWeight); },
        [](double weight) { return EntryPatch().set(&Entry::groupWeight, weight); });
    m_binder.bind(m_ui->groupOverride, &Entry::groupOverride);
    m_binder.bind(m_ui->useGroupScoring, &Entry::useGroupScoring);
    for (CountBox *timer : {m_ui->sticky, m_ui->cooldown, m_ui->delay})
        timer->countMessages();
    m_binder.bindOptional(m_ui->sticky, &Entry::sticky);
    m_binder.bindOptional(m_ui->cooldown, &Entry::cooldown);
    m_binder.bindOptional(m_ui->delay, &Entry::delay);
}

void EntryEditor::bindFilters()
{
    const auto showFilter = [this](const Entry &entry) {
        const CharacterFilter &filter = entry.characterFilter.value();
        m_ui->filterMode->setCurrentIndex(int(filter.exclude.value()));
        m_ui->filterNames->setItems(filter.names.value());
        m_ui->filterTags->setItems(filter.tags.value());
    };
    const auto readFilter = [this](const Entry &entry) {
        return EntryPatch().set(&Entry::characterFilter,
                                CharacterFilter{m_ui->filterMode->currentIndex() == 1,
                                                m_ui->filterNames->items(), m_ui->filterTags->items(),
                                                entry.characterFilter.value().kept});
    };
    m_binder.bind(m_ui->filterMode, &QComboBox::currentIndexChanged, Pace::Single, showFilter, readFilter);
    m_binder.bind(m_ui->filterNames, &ChipEdit::edited, Pace::Typing, showFilter, readFilter);
    m_binder.bind(m_ui->filterTags, &ChipEdit::edited, Pace::Typing, showFilter, readFilter);

    QWidget *previous = m_ui->filterTags;
    for (const Trigger trigger : allTriggers) {
        const QString id = triggerId(trigger);
        auto *box = new QCheckBox(triggerLabel(trigger), m_ui->filtersSection);
        box->setObjectName(id + u"Trigger"_s);
        m_ui->triggers->addWidget(box);
        setTabOrder(std::exchange(previous, box), box);
        m_binder.bind(
            box, &QCheckBox::toggled, Pace::Single,
            [box, id](const Entry &entry) { box->setChecked(entry.triggers.value().contains(id)); },
            [box, id](const Entry &entry) {
                QStringList triggers = entry.triggers.value();
                triggers.removeAll(id);
                return EntryPatch().set(&Entry::triggers, box->isChecked() ? triggers << id : triggers);
            });
    }
}

void EntryEditor::bindOwnFields()
{
    m_binder.bind(m_ui->notes, &Entry::notes);
    m_ui->notes->growUpTo(12);
    m_ui->lockButton->setToolTip(m_workspace.actions.action("entry.lock")->toolTip());
    m_binder.bind(
        m_ui->lockButton, &QToolButton::clicked, Pace::Single,
        [this](const Entry &entry) {
            m_ui->lockButton->setIcon(entry.locked.value() ? themedIcon("lock"_L1, Color::AccentText)
                                                           : themedIcon("unlocked"_L1, Color::Secondary));
            m_ui->lockButton->setChecked(entry.locked.value());
        },
        [this](const Entry &) { return EntryPatch().set(&Entry::locked, m_ui->lockButton->isChecked()); });
    m_ui->historyButton->setIcon(themedIcon("clock"_L1, Color::Secondary));
    bindButton(m_ui->historyButton, m_workspace.actions.action("entry.history"));
    m_ui->content->addAction(m_workspace.actions.action("entry.fromText"));
    connect(new ContentMarker(m_workspace, m_ui->content), &ContentMarker::entryChosen, this,
            &EntryEditor::entryChosen);
}

void EntryEditor::showField(const EntryField &field)
{
    // The fields that a finding or a search can be about.
    const std::initializer_list<std::pair<AnyEntryMember, QWidget *>> controls = {
        {&Entry::title, m_ui->title},
        {&Entry::keys, m_ui->keys},
        {&Entry::content, m_ui->content},
        {&Entry::secondaryKeys, m_ui->secondaryKeys},
        {&Entry::selective, m_ui->selective},
        {&Entry::position, m_ui->position},
        {&Entry::depth, m_ui->depth},
        {&Entry::outletName, m_ui->outletName},
        {&Entry::order, m_ui->order},
        {&Entry::ignoreBudget, m_ui->ignoreBudget},
        {&Entry::matchWholeWords, m_ui->matchWholeWords},
        {&Entry::scanDepth, m_ui->scanDepth},
        {&Entry::preventRecursion, m_ui->preventRecursion},
        {&Entry::delayUntilRecursion, m_ui->delayUntilRecursion},
        {&Entry::probability, m_ui->probability},
        {&Entry::useProbability, m_ui->useProbability},
        {&Entry::group, m_ui->group},
        {&Entry::sticky, m_ui->sticky},
        {&Entry::cooldown, m_ui->cooldown},
        {&Entry::notes, m_ui->notes}};
    const auto found =
        std::ranges::find(controls, field.member, [](const auto &control) { return control.first; });
    QWidget *control = found == controls.end() ? m_story->controlOf(field.member) : found->second;
    if (!control)
        return;
    for (FoldHeader *header : findChildren<FoldHeader *>()) {
        if (sectionOf(header)->isAncestorOf(control))
            header->setChecked(true);
    }
    control->setFocus(Qt::ShortcutFocusReason);
    QTimer::singleShot(afterLayout, control,
                       [this, control] { m_ui->scroller->ensureWidgetVisible(control); });
}

QWidget *EntryEditor::sectionOf(const FoldHeader *header) const
{
    return findChild<QWidget *>(header->objectName().replace("Header"_L1, "Section"_L1));
}

void EntryEditor::setUpSections()
{
    for (FoldHeader *header : findChildren<FoldHeader *>()) {
        QWidget *body = sectionOf(header);
        header->setBody(body);
        connect(header, &FoldHeader::clicked, this, [this, header, body](bool open) {
            QTimer::singleShot(afterLayout, this, [=, this] {
                if (open)
                    m_ui->scroller->ensureWidgetVisible(body, 0, 0);
                m_ui->scroller->ensureWidgetVisible(header, 0, 0);
            });
        });
    }
}

void EntryEditor::setPlaceholderText(const QString &text)
{
    m_ui->noEntryText->setText(text);
}

void EntryEditor::focusTitle()
{
    m_ui->scroller->verticalScrollBar()->setValue(0);
    m_ui->title->setFocus();
}

void EntryEditor::focusContent()
{
    m_ui->content->setFocus();
}

void EntryEditor::refresh()
{
    const std::optional<Entry> entry = m_workspace.draft.entry();
    m_ui->states->setCurrentWidget(entry ? m_ui->editing : m_ui->noEntry);
    if (!entry)
        return;
    const bool another = std::exchange(m_shown, entry->id) != entry->id;
    if (std::exchange(m_shownKeys, entry->keys.value()) != entry->keys.value() || another)
        showSharedKeysSoon(another);
    for (ChipEdit *chips : another ? findChildren<ChipEdit *>() : QList<ChipEdit *>())
        chips->commit();
    m_binder.show(*entry);
    if (another)
        m_ui->content->moveCursor(QTextCursor::Start);
    showHints(*entry);
    showSummaries(*entry);
}

void EntryEditor::showHints(const Entry &entry)
{
    const Profile profile = m_workspace.bench.profile();
    const bool classic = profile == Profile::Classic;
    const EntrySummary summary = EntrySummary::of(entry);
    // A tokenizer takes too long over a very long text to run with each key.
    constexpr qint64 longestCounted = 50'000;
    const TokenCounter counter = {
        profile, summary.size.bytes <= longestCounted ? m_workspace.chat->tokenizer() : nullptr};
    m_ui->tokens->setText(
        tr("%Ln token(s) (%1)", nullptr, int(counter.count(entry.content.value()))).arg(counter.label()));
    m_ui->tokens->setToolTip(plainToolTip(counter.describe()));
    // An entry that is still being written needs no reminder that it is unfinished.
    setNote(m_ui->obstacle, summary.size.bytes > 0 ? summary.obstacle(profile) : QString());
    setNote(m_ui->keyFaults, m_keyStyles.faultsOf(entry.keys.value(), profile));
    setNote(m_ui->secondaryFaults, m_keyStyles.faultsOf(entry.secondaryKeys.value(), profile));

    QString activationNote;
    if (entry.usesMeaning() && summary.activation == Activation::Meaning)
        activationNote = tr("It activates on its keys, and when the chat is close to it in meaning. “Story” "
                            "below says how close.");
    else if (classic && summary.activation != Activation::Keys)
        activationNote = tr("The classic rules ignore this, and go by its keys alone.");
    else if (summary.activation == Activation::Meaning)
        activationNote = tr("SillyTavern’s Vector Storage matches the meaning. Here it goes by its keys "
                            "alone, unless “Story” below gives it a threshold.");
    setNote(m_ui->activationNote, activationNote);
    for (QLabel *note : {m_ui->secondaryClassic, m_ui->placementClassic, m_ui->matchingClassic,
                         m_ui->recursionClassic, m_ui->timingClassic, m_ui->filtersClassic})
        note->setVisible(classic);
}

void EntryEditor::showSummaries(const Entry &entry)
{
    const bool classic = m_workspace.bench.profile() == Profile::Classic;
    const QString unused = tr("Not in classic rules");
    m_ui->secondaryHeader->setSummary(SectionSummaries::secondaryKeys(entry));
    m_ui->placementHeader->setSummary(SectionSummaries::placement(entry, m_workspace.bench.profile()));
    m_ui->matchingHeader->setSummary(SectionSummaries::matching(entry));
    m_ui->recursionHeader->setSummary(classic ? unused : SectionSummaries::recursion(entry));
    m_ui->timingHeader->setSummary(classic ? unused : SectionSummaries::timing(entry));
    m_ui->filtersHeader->setSummary(classic ? unused : SectionSummaries::filters(entry));
    m_ui->storyHeader->setSummary(SectionSummaries::story(entry));
    m_ui->notesHeader->setSummary(unicode::excerpt(entry.notes.value()));
    m_ui->bookkeepingHeader->setSummary(SectionSummaries::bookkeeping(entry));
}

/// Looking through a huge book takes too long to do with each key that is typed.
void EntryEditor::showSharedKeysSoon(bool isAnotherEntry)
{
    constexpr qsizetype searchedAtOnce = 5000;
    if (m_entries.entries().size() <= searchedAtOnce)
        return showSharedKeys();
    if (isAnotherEntry)
        setNote(m_ui->sharedKeys, {});
    m_sharedKeysTimer.start();
}

void EntryEditor::showSharedKeys()
{
    const auto isOwn = [this](const QString &key) {
        return std::ranges::any_of(m_shownKeys, [&key](const QString &own) {
            return own.size() == key.size() && own.compare(key, Qt::CaseInsensitive) == 0;
        });
    };
    constexpr int mostInToolTip = 20;
    int sharers = 0;
    QString first;
    QStringList details;
    for (const EntrySummary &other : m_entries.entries()) {
        if (other.id == m_shown || std::ranges::none_of(other.keys, isOwn) || ++sharers > mostInToolTip)
            continue;
        QStringList shared;
        std::ranges::copy_if(other.keys, std::back_inserter(shared), isOwn);
        first = details.isEmpty() ? unicode::excerpt(other.name, 32) : first;
        details.append(tr("%1: %2").arg(other.name, joinKeys(shared)));
    }
    if (sharers > mostInToolTip)
        details.append(u"…"_s);
    const QString note = sharers > 1 ? tr("Shares keys with “%1” and %n more", nullptr, sharers - 1)
                                     : tr("Shares keys with “%1”");
    setNote(m_ui->sharedKeys, details.isEmpty() ? QString() : note.arg(first));
    m_ui->sharedKeys->setToolTip(plainToolTip(details.join(u'\n')));
}

} // namespace lorewright
