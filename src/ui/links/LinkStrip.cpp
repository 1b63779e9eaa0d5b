#include "ui/links/LinkStrip.h"

#include "ui_LinkStrip.h"

#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Painting.h"

#include <QDir>
#include <QMenu>

namespace lorewright {

LinkStrip::LinkStrip(Workspace &workspace, const BookNavigator &navigator, QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::LinkStrip>())
    , m_workspace(workspace)
    , m_navigator(navigator)
{
    m_ui->setupUi(this);
    // A long path must not widen the window.
    m_ui->linkText->setMinimumWidth(1);
    bindButton(m_ui->settleButton, workspace.actions.action("link.settle"));
    bindButton(m_ui->recreateButton, workspace.actions.action("link.recreate"));
    m_ui->linkButton->setMenu(new QMenu(this));
    workspace.actions.fill(m_ui->linkButton->menu(), {"link.review", "link.file", "link.remove"});
    connect(&navigator, &BookNavigator::choiceChanged, this, &LinkStrip::refresh);
    connect(&workspace.links, &LinkKeeper::changed, this, &LinkStrip::refresh);
    hide();
}

LinkStrip::~LinkStrip() = default;

void LinkStrip::refresh()
{
    using enum LinkStatus::State;
    const LinkStatus *status = m_workspace.links.statusOf(m_navigator.openBook());
    setVisible(status != nullptr);
    if (!status)
        return;
    const QString file = QFileInfo(status->link.path).fileName();
    if (status->state != InStep)
        m_ui->linkText->setText(status->trouble());
    else if (status->link.reviewsIncoming)
        m_ui->linkText->setText(
            tr("Linked to %1. Your edits are written to it, and its changes wait for your review.")
                .arg(file));
    else
        m_ui->linkText->setText(tr("Linked to %1. Changes go both ways.").arg(file));
    m_ui->linkText->setToolTip(plainToolTip(QDir::toNativeSeparators(status->link.path)));
    setLook(*m_ui->linkText, status->state == InStep ? u"caption"_s : u"warning"_s);
    m_ui->settleButton->setVisible(status->state == Waiting);
    m_ui->recreateButton->setVisible(status->state == Missing || status->isUnreadable());
}

} // namespace lorewright
