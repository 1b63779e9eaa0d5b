#include "ui/search/MeaningStatus.h"

#include "services/search/SearchService.h"
#include "ui/search/MeaningDialog.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/LinkButtons.h"
#include "ui/widgets/Painting.h"

#include <QBoxLayout>
#include <QLabel>

namespace lorewright {

MeaningStatus::MeaningStatus(Workspace &workspace)
    : m_workspace(workspace)
    , m_text(new QLabel(this))
    , m_links(new QHBoxLayout)
{
    m_text->setObjectName("meaningStatus");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_text);
    row->addLayout(m_links);
    workspace.actions.handle("find.meaning", this,
                             [this] { (new MeaningDialog(m_workspace, window()))->open(); });
    connect(workspace.search.get(), &SearchService::statusChanged, this, &MeaningStatus::refresh);
    refresh();
}

void MeaningStatus::refresh()
{
    using State = SearchService::IndexStatus::State;
    SearchService *search = m_workspace.search.get();
    const SearchService::IndexStatus &status = search->status();
    const auto resume = [search] { search->resume(); };
    QString text;
    QList<Notice::Choice> links;
    if (status.state == State::Indexing && status.waiting > 0) {
        text = tr("Indexing for search by meaning: %L1 of %L2")
                   .arg(status.done)
                   .arg(status.done + status.waiting);
        links = {{tr("Pause"), [search] { search->pause(); }}};
    } else if (status.state == State::Paused) {
        text = tr("Indexing is paused");
        links = {{tr("Resume"), resume}};
    } else if (status.state == State::Failed) {
        text = tr("Indexing has stopped");
        links = {{tr("Why?"), [action = m_workspace.actions.action("find.meaning")] { action->trigger(); }},
                 {tr("Try again"), resume}};
    }
    m_text->setText(text);
    m_text->setToolTip(status.problem.isEmpty() ? QString() : plainToolTip(status.problem));
    setLinkButtons(m_links, links);
}

} // namespace lorewright
