#include "ui/bible/MoveDialog.h"

#include "ui_MoveDialog.h"

#include "ui/widgets/Dialogs.h"

namespace lorewright {

MoveDialog::MoveDialog(Workspace &workspace, const QList<ResourceId> &rows, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::MoveDialog>())
    , m_resources(workspace.library().resources())
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons, tr("Move"));
    QList<ResourceUri> moved;
    for (const ResourceId row : rows)
        moved.append(workspace.shown(m_resources.get(row)).uri);
    m_ui->parentPicker->setUp(workspace, [this, moved](const ResourceUri &uri) {
        return std::ranges::none_of(moved, [&](const ResourceUri &each) { return uri.isWithin(each); })
               && (uri.isAspect()
                   || !m_resources.aspectOf(uri).value_or(ResourceAspect()).childrenKeys.isEmpty());
    });
    connect(m_ui->parentPicker, &ResourcePicker::chosenChanged, this, &MoveDialog::showLists);
    connect(m_ui->parentPicker, &ResourcePicker::confirmed, this, [this] {
        if (m_ui->listChoice->count() > 1)
            m_ui->listChoice->setFocus();
        else
            accept();
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    m_ui->parentPicker->setFocus();
    showLists();
}

MoveDialog::~MoveDialog() = default;

void MoveDialog::showLists()
{
    const ResourceLabel chosen = m_ui->parentPicker->chosen();
    m_ui->listChoice->clear();
    if (chosen.uri.isResource())
        m_ui->listChoice->addItems(m_resources.aspectOf(chosen.uri).value_or(ResourceAspect()).childrenKeys);
    m_ui->listLabel->setVisible(m_ui->listChoice->count() > 1);
    m_ui->listChoice->setVisible(m_ui->listChoice->count() > 1);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(chosen.row.isValid());
}

ResourceSpot MoveDialog::spot() const
{
    return {.parent = m_ui->parentPicker->chosen().row, .childrenKey = m_ui->listChoice->currentText()};
}

} // namespace lorewright
