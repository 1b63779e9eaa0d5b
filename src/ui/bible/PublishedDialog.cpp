#include "ui/bible/PublishedDialog.h"

#include "ui_PublishedDialog.h"

#include "ui/widgets/Dialogs.h"

namespace lorewright {

PublishedDialog::PublishedDialog(Workspace &workspace, const PublishedState &state, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PublishedDialog>())
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    m_ui->publishedDifference->setSections({{state.entryName, {{{}, {}, state.entryText, state.bibleText}}}});
    m_ui->keepEntryButton->setVisible(state.isBehind);
    for (const auto &[button, side] : {std::pair{m_ui->takeBibleButton, Publisher::Side::Bible},
                                       {m_ui->keepEntryButton, Publisher::Side::Entry}}) {
        connect(button, &QPushButton::clicked, this, [this, &workspace, entry = state.entry, taken = side] {
            workspace.write(
                1, this,
                [entry, taken](Library &library) { return Publishing(library).settle({entry}, taken); },
                [this] { accept(); });
        });
    }
}

PublishedDialog::~PublishedDialog() = default;

} // namespace lorewright
