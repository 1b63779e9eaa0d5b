#include "ui/story/StoryEditor.h"

#include "ui_StoryEditor.h"

#include "ui/widgets/Painting.h"

#include <QCompleter>
#include <QStringListModel>
#include <QToolButton>

namespace lorewright {

namespace {

class VariableRow : public QWidget
{
public:
    using Value = std::pair<QString, QString>;

    explicit VariableRow(QAbstractItemModel *names)
    {
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        for (const auto &[edit, caption] :
             {std::pair(m_name, StoryEditor::tr("Variable")), std::pair(m_value, StoryEditor::tr("Value"))}) {
            edit->setPlaceholderText(caption);
            edit->setAccessibleName(caption);
            layout->addWidget(edit);
        }
        m_name->setCompleter(new QCompleter(names, this));
        m_name->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    }

    Value value() const { return {m_name->text(), m_value->text()}; }

    void setValue(const Value &value)
    {
        showText(m_name, value.first);
        showText(m_value, value.second);
    }

private:
    QLineEdit *m_name = new QLineEdit(this);
    QLineEdit *m_value = new QLineEdit(this);
};

void addName(QStringList &names, const QString &name)
{
    if (!name.trimmed().isEmpty() && !names.contains(name.trimmed(), Qt::CaseInsensitive))
        names.append(name.trimmed());
}

} // namespace

void StoryEditor::Names::add(const QList<Entry> &entries)
{
    for (const Entry &entry : entries) {
        for (const StageContent &each : entry.stages.value())
            addName(stages, each.stage);
        for (const Condition &each : entry.conditions.value())
            addName(variables, each.variable);
    }
}

StoryEditor::StoryEditor(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::StoryEditor>())
    , m_variableNames(new QStringListModel(this))
{
    m_ui->setupUi(this);
    m_ui->storyStage->lineEdit()->setPlaceholderText(tr("None"));
    m_ui->storyStage->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_ui->storyVariables->setUp(tr("Add a variable"), [this] { return new VariableRow(m_variableNames); });
    connect(m_ui->storyStage, &QComboBox::editTextChanged, this, &StoryEditor::edited);
    connect(m_ui->storyTime, &QLineEdit::textEdited, this, &StoryEditor::edited);
    connect(m_ui->storyVariables, &EditableList::edited, this, &StoryEditor::edited);
}

StoryEditor::~StoryEditor() = default;

StoryState StoryEditor::story() const
{
    StoryState state = {{}, m_ui->storyStage->currentText().trimmed(), m_ui->storyTime->number()};
    for (const auto &[name, value] : m_ui->storyVariables->values<VariableRow>()) {
        if (!name.trimmed().isEmpty() && !value.trimmed().isEmpty())
            state.set(name, value);
    }
    return state;
}

void StoryEditor::setStory(const StoryState &story)
{
    // Rows that are half typed are no part of a story, and must stay.
    if (story == this->story())
        return;
    const QSignalBlocker quiet(this);
    m_ui->storyStage->setEditText(story.stage);
    m_ui->storyTime->setNumber(story.time);
    m_ui->storyVariables->setValues<VariableRow>(
        {story.variables.keyValueBegin(), story.variables.keyValueEnd()});
}

void StoryEditor::suggest(const Names &names)
{
    const QSignalBlocker quiet(this);
    const QString stage = m_ui->storyStage->currentText();
    m_ui->storyStage->clear();
    m_ui->storyStage->addItems(names.stages);
    m_ui->storyStage->setEditText(stage);
    m_variableNames->setStringList(names.variables);
    m_ui->storyVariables->addButton()->setToolTip(
        names.variables.isEmpty()
            ? QString()
            : plainToolTip(tr("The books ask for: %1").arg(names.variables.join(u", "))));
}

} // namespace lorewright
