#include "ui/assistant/CallLogPane.h"

#include "ui_CallLogPane.h"

#include "core/Literals.h"
#include "ui/assistant/PhaseLabel.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Icons.h"

namespace lorewright {

CallLogPane::CallLogPane(Workspace &workspace)
    : m_ui(std::make_unique<Ui::CallLogPane>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    m_ui->callSplitter->setSizes({220, 480});
    m_ui->modelCalls->setUp({{tr("Phase")}, {tr("When"), 20}, {tr("Seconds"), 10}, {tr("Tokens"), 10}},
                            [this](int row, int column, int role) { return cell(row, column, role); });
    connect(m_ui->modelCalls, &RowsView::currentRowChanged, this, &CallLogPane::showCall);
    connect(workspace.session.get(), &LibrarySession::changed, this, [this] {
        if (isVisible())
            reload();
    });
}

CallLogPane::~CallLogPane() = default;

void CallLogPane::showEvent(QShowEvent *event)
{
    reload();
    QWidget::showEvent(event);
}

QVariant CallLogPane::cell(int row, int column, int role) const
{
    const ModelCall call = m_calls.value(row);
    const QLocale locale;
    if (role == Qt::DecorationRole && column == 0 && !call.problem.isEmpty())
        return themedIcon("warning"_L1, Color::Warning);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{phaseLabel(call.phase),
                       locale.toString(QDateTime::fromMSecsSinceEpoch(call.time), QLocale::ShortFormat),
                       locale.toString(double(call.milliseconds) / 1000, 'f', 1),
                       locale.toString(call.promptTokens + call.replyTokens)}
        .at(column);
}

void CallLogPane::reload()
{
    const qint64 shown = m_shown;
    m_calls = m_workspace.shown(m_workspace.library().assistant().calls());
    m_ui->modelCalls->setRowCount(int(m_calls.size()));
    if (const auto same = std::ranges::find(m_calls, shown, &ModelCall::id); same != m_calls.end())
        m_ui->modelCalls->setCurrentRow(int(same - m_calls.begin()));
    else
        m_ui->modelCallText->clear();
}

void CallLogPane::showCall()
{
    const qint64 id = m_calls.value(m_ui->modelCalls->currentRow()).id;
    if (id == 0 || std::exchange(m_shown, id) == id)
        return;
    const ModelCall call = m_workspace.shown(m_workspace.library().assistant().call(id));
    m_ui->modelCallText->setPlainText(
        tr("%1\n\n— Reply —\n%2\n\n%3").arg(call.prompt, call.reply, call.problem).trimmed());
}

} // namespace lorewright
