#include "ui/bible/SourceStrip.h"

#include "core/Unicode.h"
#include "ui/bible/PublishedDialog.h"
#include "ui/widgets/LinkButtons.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QLabel>

namespace lorewright {

SourceStrip::SourceStrip(Workspace &workspace, QWidget *parent)
    : QFrame(parent)
    , m_workspace(workspace)
    , m_links(new QHBoxLayout)
    , m_sentence(new QLabel(this))
{
    setObjectName("source");
    m_sentence->setObjectName("sourceSentence");
    m_sentence->setTextFormat(Qt::PlainText);
    m_sentence->setWordWrap(true);
    m_sentence->setProperty("look", u"caption"_s);
    m_sentence->setContentsMargins(4, 0, 0, 0);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 3, 6, 3);
    layout->setSpacing(0);
    layout->addLayout(m_links);
    layout->addWidget(m_sentence);
    m_links->setAlignment(Qt::AlignLeft);

    connect(workspace.session.get(), &LibrarySession::changed, this, &SourceStrip::refresh);
    connect(&workspace.draft, &Draft::changed, this, [this] {
        if (m_workspace.draft.openId() != m_entry)
            refresh();
    });
    refresh();
}

void SourceStrip::refresh()
{
    m_entry = m_workspace.draft.openId();
    const std::optional<PublishedState> state =
        m_workspace.shown(Publishing::stateOf(m_workspace.library(), m_entry));
    setVisible(state.has_value());
    if (!state)
        return;
    QList<Notice::Choice> links = {
        {tr("From the bible: %1").arg(unicode::excerpt(state->resource.name, 30)),
         [this, row = state->resource.row] { emit m_workspace.navigation.resourceWanted(row); }}};
    if (state->entryText != state->bibleText)
        links.append({tr("Compare"),
                      [this, shown = *state] { (new PublishedDialog(m_workspace, shown, this))->open(); }});
    setLinkButtons(m_links, links);
    m_sentence->setText(state->sentence());
    setLook(*m_sentence, state->secretsInEntry.isEmpty() ? u"caption"_s : u"warning"_s);
    m_sentence->setVisible(!state->sentence().isEmpty());
}

} // namespace lorewright
