#include "ui/assistant/ProposalDialog.h"

#include "core/Literals.h"
#include "services/review/Reviewing.h"
#include "ui/shell/Discard.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/ProseEdit.h"
#include "ui/widgets/TabOrder.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace lorewright {

ProposalDialog::ProposalDialog(Workspace &workspace, const Proposal &proposal, QWidget *parent)
    : QDialog(parent)
    , m_prompts(workspace.prompts)
{
    setWindowTitle(plainWindowTitle(shownTitleOf(workspace.library(), proposal)));
    const auto makeLabel = [](const QString &look, const QString &text = {}) {
        auto *label = new QLabel;
        label->setTextFormat(Qt::PlainText);
        label->setText(text);
        label->setWordWrap(true);
        label->setProperty("look", look);
        return label;
    };
    auto *content = new QWidget;
    auto *fields = new QVBoxLayout(content);
    content->setProperty("look", u"content"_s);
    fields->setContentsMargins({});
    QList<ProseEdit *> edits;
    for (const auto &[caption, text] : Reviewing::textsOf(proposal)) {
        ProseEdit *edit = edits.emplace_back(new ProseEdit(content));
        edit->setAccessibleName(caption);
        edit->setText(text);
        edit->growUpTo(16);
        connect(edit, &ProseEdit::edited, this, [this] { m_isEdited = true; });
        // Properties are in the order of the alphabet, but a resource starts with its name.
        const bool comesFirst = caption == captionOf(property::name);
        fields->insertWidget(comesFirst ? 0 : -1, makeLabel(u"caption"_s, caption));
        fields->insertWidget(comesFirst ? 1 : -1, edit);
        if (comesFirst)
            edit->lower();
    }
    fields->addStretch();
    auto *scroller = new QScrollArea(this);
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    QLabel *problem = makeLabel(u"warning"_s);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(scroller, 1);
    layout->addWidget(problem);
    layout->addWidget(buttons);
    setUpDialog(this, buttons, tr("Save"));
    buttons->button(QDialogButtonBox::Ok)->setShortcut(Qt::CTRL | Qt::Key_Return);
    buttons->button(QDialogButtonBox::Ok)
        ->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    chainTabsAfter(this, content);
    resize(560, 480);

    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &workspace] {
        QStringList texts;
        std::ranges::transform(edits, std::back_inserter(texts), &ProseEdit::text);
        workspace.session->write(
            LibrarySession::Size::Large, this,
            [proposal, texts](Library &library) { return Reviewing(library).edit(proposal, texts); },
            [this, problem](const Result<> &saved) {
                if (saved)
                    accept();
                else
                    problem->setText(saved.error().message);
            });
    });
}

void ProposalDialog::reject()
{
    rejectUnlessKept(*this, m_prompts, m_isEdited);
}

} // namespace lorewright
