#include "ui/workbench/WhyNotStrip.h"

#include "core/Unicode.h"
#include "ui/widgets/LinkButtons.h"
#include "ui/workbench/Fixing.h"

#include <QBoxLayout>
#include <QLabel>

namespace lorewright {

WhyNotStrip::WhyNotStrip(Workspace &workspace, QWidget *parent)
    : QFrame(parent)
    , m_workspace(workspace)
    , m_sentence(new QLabel(this))
    , m_choices(new QHBoxLayout)
{
    setObjectName("whyNot");
    m_sentence->setObjectName("whyNotSentence");
    m_sentence->setTextFormat(Qt::PlainText);
    m_sentence->setWordWrap(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->setSpacing(2);
    layout->addWidget(m_sentence);
    m_choices->setSpacing(14);
    m_choices->setAlignment(Qt::AlignLeft);
    layout->addLayout(m_choices);
    connect(&workspace.workbench, &Workbench::reasonChanged, this, &WhyNotStrip::refresh);
    refresh();
}

void WhyNotStrip::refresh()
{
    const std::optional<Reason> &reason = m_workspace.workbench.reason();
    const bool isSilent = reason && (!reason->isActivated() || !reason->remedies.isEmpty());
    QList<Notice::Choice> choices;
    for (const Reason::Remedy &remedy : isSilent ? reason->remedies : QList<Reason::Remedy>()) {
        choices.append({remedy.suffices ? remedy.fix.label : tr("%1 (a first step)").arg(remedy.fix.label),
                        [this, fix = remedy.fix, book = reason->entry.book] {
                            applyFixes(m_workspace, this, fix.label, book, {fix});
                        }});
    }
    setLinkButtons(m_choices, choices);
    setVisible(isSilent);
    m_sentence->setText(
        isSilent ? tr("Why not “%1”? %2").arg(unicode::excerpt(reason->entry.name, 40), reason->sentence)
                 : QString());
}

} // namespace lorewright
