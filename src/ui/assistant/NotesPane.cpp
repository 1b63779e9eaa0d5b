#include "ui/assistant/NotesPane.h"

#include "ui_NotesPane.h"

#include "core/Literals.h"
#include "services/review/Trial.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/OptionalValues.h"
#include "ui/widgets/Painting.h"

namespace lorewright {

namespace {

class BacklogRow : public QWidget
{
public:
    using Value = BacklogItem;

    BacklogRow()
    {
        constexpr int highestPriority = 999'999;
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_description, 1);
        layout->addWidget(m_priority, 0, Qt::AlignTop);
        m_description->growUpTo(6);
        m_description->setAccessibleName(NotesPane::tr("What is to be done"));
        m_priority->setRange(-highestPriority, highestPriority);
        m_priority->setPrefix(NotesPane::tr("Priority "));
        m_priority->setValue(m_item.priority);
        m_priority->setToolTip(NotesPane::tr("Priority: 30 is high, 20 normal and 10 low"));
        m_priority->setAccessibleName(NotesPane::tr("Priority"));
    }

    BacklogItem value() const
    {
        return {m_description->text(), m_priority->value(), m_item.type, m_item.metadata};
    }

    void setValue(const BacklogItem &item)
    {
        m_item = item;
        m_description->setText(item.description);
        m_description->setToolTip(plainToolTip(
            QString(captionOf(item.type) + u'\n' + PropertyValue(item.metadata).readable()).trimmed()));
        setOptional(m_priority, item.priority);
    }

private:
    BacklogItem m_item;
    ProseEdit *m_description = new ProseEdit(this);
    QSpinBox *m_priority = new QSpinBox(this);
};

} // namespace

NotesPane::NotesPane(Workspace &workspace)
    : m_ui(std::make_unique<Ui::NotesPane>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    m_ui->beliefs->growUpTo(14, 4);
    m_ui->backlog->setUp(tr("Add an item"), [] { return new BacklogRow; });
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(std::chrono::milliseconds(600));
    const auto startTimer = qOverload<>(&QTimer::start);
    connect(m_ui->beliefs, &ProseEdit::edited, &m_saveTimer, startTimer);
    connect(m_ui->projectLanguage, &QLineEdit::textEdited, &m_saveTimer, startTimer);
    connect(m_ui->backlog, &EditableList::edited, &m_saveTimer, startTimer);
    connect(&m_saveTimer, &QTimer::timeout, this, [this] {
        m_saveTimer.start();
        flush();
    });
    connect(workspace.session.get(), &LibrarySession::aboutToWrite, this, &NotesPane::flush);
    connect(workspace.session.get(), &LibrarySession::changed, this, [this](const ChangeSet &changes) {
        if (isVisible() && changes.touchesBible())
            reload();
    });
}

NotesPane::~NotesPane() = default;

void NotesPane::showEvent(QShowEvent *event)
{
    reload();
    QWidget::showEvent(event);
}

ProjectNotes NotesPane::typed() const
{
    ProjectNotes notes = {m_ui->projectLanguage->text().trimmed(), m_ui->beliefs->text().split(u'\n'),
                          m_ui->backlog->values<BacklogRow>()};
    notes.beliefs.removeIf([](const QString &belief) { return belief.trimmed().isEmpty(); });
    notes.backlog.removeIf([](const BacklogItem &item) { return item.description.trimmed().isEmpty(); });
    std::ranges::stable_sort(notes.backlog, std::greater(), &BacklogItem::priority);
    return notes;
}

void NotesPane::reload()
{
    const ProjectNotes stored = m_workspace.shown(projectNotesOf(m_workspace.library()));
    if (m_saveTimer.isActive() || stored == typed())
        return;
    showText(m_ui->projectLanguage, stored.language);
    m_ui->beliefs->setText(stored.beliefs.join(u'\n'));
    m_ui->backlog->setValues<BacklogRow>(stored.backlog);
    m_saved = typed();
}

void NotesPane::flush()
{
    if (!m_saveTimer.isActive())
        return;
    m_saveTimer.stop();
    const ProjectNotes notes = typed();
    const ProjectNotes before = std::exchange(m_saved, notes);
    PropertyOperation operation;
    if (notes.language != before.language)
        operation.data.insert(project_key::language, notes.language.isEmpty()
                                                         ? std::nullopt
                                                         : std::optional(PropertyValue(notes.language)));
    if (notes.beliefs != before.beliefs)
        operation.data.insert(project_key::beliefs, PropertyValue(notes.beliefs));
    if (notes.backlog != before.backlog)
        operation.data.insert(project_key::backlog, ProjectNotes::valueOf(notes.backlog));
    const StepLabel label(
        tr("Edit the beliefs or the backlog"),
        u"notes %1 %2"_s.arg(QCoreApplication::applicationPid()).arg(operation.data.keys().join(u' ')));
    m_workspace.write(
        1, this,
        [=](Library &library) {
            return library.change(label, [&](Change &change) { return change.apply({operation}); });
        },
        [](const BibleOutcome &) {});
}

} // namespace lorewright
