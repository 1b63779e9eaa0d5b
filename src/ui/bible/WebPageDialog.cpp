#include "ui/bible/WebPageDialog.h"

#include "ui_WebPageDialog.h"

#include "services/BibleTransfer.h"
#include "ui/widgets/Dialogs.h"

namespace lorewright {

WebPageDialog::WebPageDialog(PageOptions options, const QList<ResourceAspect> &aspects, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::WebPageDialog>())
    , m_options(std::move(options))
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons, tr("Export…"));
    m_ui->pageTitle->setText(m_options.title);
    std::ranges::transform(aspects, std::back_inserter(m_aspects), &ResourceAspect::name);
    if (!m_options.scope.isRoot()) {
        m_aspects.removeAll(m_options.scope.aspect().id());
        m_ui->pageAspectsLabel->setText(tr("Other &aspects that its relations may name"));
    }
    // It would give away the plot.
    if (m_aspects.contains(BibleTransfer::outline) && aspects.size() > 1)
        m_options.omittedAspects.append(BibleTransfer::outline);

    m_ui->pageAspects->setUp({{}}, [this](int row, int, int role) -> QVariant {
        if (role == Qt::CheckStateRole)
            return checkState(!m_options.omittedAspects.contains(m_aspects[row]));
        return role == Qt::DisplayRole ? captionOf(m_aspects[row]) : QVariant();
    });
    m_ui->pageAspects->setRowCount(int(m_aspects.size()));
    connect(m_ui->pageAspects, &RowsView::ticked, this, [this](int row, int, bool on) {
        m_options.omittedAspects.removeAll(m_aspects[row]);
        if (!on)
            m_options.omittedAspects.append(m_aspects[row]);
        m_ui->buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!m_options.scope.isRoot() || m_options.omittedAspects.size() < m_aspects.size());
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
}

WebPageDialog::~WebPageDialog() = default;

PageOptions WebPageDialog::options() const
{
    return {m_options.scope, m_ui->pageTitle->text().trimmed(), m_options.omittedAspects,
            m_ui->pageRelations->isChecked()};
}

} // namespace lorewright
