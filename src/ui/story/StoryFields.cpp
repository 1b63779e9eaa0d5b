#include "ui/story/StoryFields.h"

#include "ui_StoryFields.h"

#include "ui/books/FieldBinder.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/OptionalValues.h"
#include "ui/widgets/ProseEdit.h"

#include <QToolButton>

namespace lorewright {

namespace {

using Pace = FieldBinder::Pace;

QLineEdit *lineEdit(const QString &caption, QWidget *parent)
{
    auto *edit = new QLineEdit(parent);
    edit->setPlaceholderText(caption);
    edit->setAccessibleName(caption);
    return edit;
}

class ConditionRow : public QWidget
{
public:
    using Value = Condition;

    ConditionRow()
    {
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_variable, 1);
        layout->addWidget(m_comparison);
        layout->addWidget(m_value, 1);
        m_comparison->addItems(Condition::comparisonLabels());
        m_comparison->setAccessibleName(StoryFields::tr("Comparison"));
        connect(m_comparison, &QComboBox::currentIndexChanged, this,
                [this] { m_value->setEnabled(value().needsValue()); });
    }

    Condition value() const
    {
        return {m_variable->text(), Condition::Comparison(m_comparison->currentIndex()), m_value->text()};
    }

    void setValue(const Condition &condition)
    {
        showText(m_variable, condition.variable);
        m_comparison->setCurrentIndex(int(condition.comparison));
        showText(m_value, condition.value);
    }

private:
    QLineEdit *m_variable = lineEdit(StoryFields::tr("Variable"), this);
    QComboBox *m_comparison = new QComboBox(this);
    QLineEdit *m_value = lineEdit(StoryFields::tr("Value"), this);
};

class StageRow : public QWidget
{
public:
    using Value = StageContent;

    StageRow()
    {
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(3);
        layout->addWidget(m_stage);
        layout->addWidget(m_content);
        m_content->setPlaceholderText(StoryFields::tr("What the model should know at this stage"));
        m_content->setAccessibleName(m_content->placeholderText());
        m_content->growUpTo(10, 2);
    }

    StageContent value() const { return {m_stage->text(), m_content->text()}; }

    void setValue(const StageContent &stage)
    {
        showText(m_stage, stage.stage);
        m_content->setText(stage.content);
    }

private:
    QLineEdit *m_stage = lineEdit(StoryFields::tr("Stage"), this);
    ProseEdit *m_content = new ProseEdit(this);
};

template<class Row>
void bindList(FieldBinder &binder, EditableList *list, const QString &addText,
              EntryMember<QList<typename Row::Value>> member)
{
    list->setUp(addText, [&binder] {
        auto *row = new Row;
        for (QWidget *control : row->template findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
            binder.watch(control);
        return row;
    });
    binder.bind(
        list, &EditableList::edited, Pace::Typing,
        [=](const Entry &entry) { list->setValues<Row>((entry.*member).value()); },
        [=](const Entry &) { return EntryPatch().set(member, list->values<Row>()); });
}

} // namespace

StoryFields::StoryFields(Workspace &workspace, FieldBinder &binder, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::StoryFields>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    bindList<ConditionRow>(binder, m_ui->conditions, tr("Add a condition"), &Entry::conditions);
    bindList<StageRow>(binder, m_ui->stages, tr("Add a stage"), &Entry::stages);
    bindRange(binder, m_ui->messagesFrom, m_ui->messagesTo, &Entry::messageRange);
    bindRange(binder, m_ui->timeFrom, m_ui->timeTo, &Entry::timeRange);
    connect(m_ui->proximity, &QSpinBox::valueChanged, this,
            [this](int count) { m_ui->proximity->setSuffix(tr(" word(s)", nullptr, count)); });
    binder.bind(m_ui->proximity, &Entry::proximity, 0);
    binder.bind(m_ui->regexGroups, &Entry::regexGroups);
    QSpinBox *threshold = m_ui->meaningThreshold;
    binder.bind(
        threshold, &QSpinBox::valueChanged, Pace::Typing,
        [threshold](const Entry &entry) {
            setOptional(threshold, qRound(std::clamp(entry.meaningThreshold.value(), 0.0, 1.0) * 100));
        },
        [threshold](const Entry &) {
            return EntryPatch().set(&Entry::meaningThreshold, threshold->value() / 100.0);
        });
    connect(&workspace.draft, &EntryDraft::changed, this, &StoryFields::showNotes);
    connect(&workspace.bench, &BenchRunner::resultChanged, this, &StoryFields::showNotes);
}

StoryFields::~StoryFields() = default;

void StoryFields::bindRange(FieldBinder &binder, OptionalNumberEdit *from, OptionalNumberEdit *to,
                            EntryMember<Range> member)
{
    for (const auto &[control, bound] : {std::pair(from, &Range::from), std::pair(to, &Range::to)}) {
        binder.bind(
            control, &QLineEdit::textEdited, Pace::Typing,
            [edit = control, end = bound, member](const Entry &entry) {
                edit->setNumber((entry.*member).value().*end);
            },
            [=](const Entry &) { return EntryPatch().set(member, Range{from->number(), to->number()}); });
    }
}

QWidget *StoryFields::controlOf(const AnyEntryMember &member) const
{
    const std::initializer_list<std::pair<AnyEntryMember, QWidget *>> controls = {
        {&Entry::conditions, m_ui->conditions->addButton()},
        {&Entry::stages, m_ui->stages->addButton()},
        {&Entry::messageRange, m_ui->messagesFrom},
        {&Entry::timeRange, m_ui->timeFrom},
        {&Entry::meaningThreshold, m_ui->meaningThreshold},
        {&Entry::proximity, m_ui->proximity},
        {&Entry::regexGroups, m_ui->regexGroups}};
    for (const auto &[known, control] : controls) {
        if (known == member)
            return control;
    }
    return nullptr;
}

void StoryFields::showNotes()
{
    const Entry entry = m_workspace.draft.entry().value_or(Entry());
    const auto isBackwards = [](const Range &range) {
        return range.from && range.to && *range.from > *range.to;
    };
    m_ui->rangeNote->setVisible(isBackwards(entry.messageRange.value())
                                || isBackwards(entry.timeRange.value()));

    m_ui->stageNote->setVisible(std::ranges::any_of(entry.stages.value(), [](const StageContent &each) {
        return each.stage.trimmed().isEmpty() && !each.content.isEmpty();
    }));

    m_ui->proximityNote->setVisible(entry.proximity.value() > 0 && entry.secondaryKeys.value().isEmpty());

    const Meaning meaning = m_workspace.bench.lastScan().turn.meaning.value_or(Meaning());
    m_ui->likenessNote->setVisible(entry.usesMeaning());
    if (!meaning.problem.isEmpty())
        m_ui->likenessNote->setText(tr("%1 See Edit ▸ Search by Meaning.").arg(meaning.problem));
    else if (meaning.likeness.contains(entry.id))
        m_ui->likenessNote->setText(
            tr("The test bench’s chat is %1% alike.").arg(int(meaning.likeness.value(entry.id) * 100)));
    else
        m_ui->likenessNote->setText(tr("Measuring…"));
}

} // namespace lorewright
