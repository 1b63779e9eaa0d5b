#include "ui/chat/ConversationList.h"

#include "ui_ConversationList.h"

#include "core/Literals.h"
#include "core/Unicode.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

#include <QMenu>
#include <QScopedValueRollback>

namespace lorewright {

ConversationList::ConversationList(Workspace &workspace)
    : m_ui(std::make_unique<Ui::ConversationList>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    RowsView *view = m_ui->conversations;
    view->setUp({{}}, [this](int row, int, int role) { return cell(row, role); });
    view->addActions({workspace.actions.action("chat.rename"), workspace.actions.action("chat.delete")});
    connect(view, &RowsView::currentRowChanged, this, [this, view] {
        if (m_isRefreshing || view->currentRow() < 0)
            return;
        m_current = m_all[view->currentRow()].id;
        emit currentChanged();
    });
    connect(view, &RowsView::rowActivated, workspace.actions.action("chat.focus"), &QAction::trigger);
    connect(view, &QWidget::customContextMenuRequested, this, [this, view](const QPoint &at) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        m_workspace.actions.fill(menu, {"chat.rename", "chat.export", nullptr, "chat.delete", "chat.erase"});
        menu->popup(view->viewport()->mapToGlobal(at));
    });
    connect(m_ui->conversationFilter, &QLineEdit::textChanged, this, [this, view](const QString &text) {
        const QScopedValueRollback refreshing(m_isRefreshing, true);
        view->setFilter(text);
        view->setCurrentRow(int(m_all.indexOf(current())));
    });

    auto *menu = new QMenu(this);
    m_ui->newConversationButton->setIcon(themedIcon("plus"_L1));
    m_ui->newConversationButton->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillStartMenu(menu); });
}

ConversationList::~ConversationList() = default;

QVariant ConversationList::cell(int row, int role) const
{
    const ConversationSummary conversation = m_all.value(row);
    switch (role) {
    case Qt::DisplayRole:
        return conversation.title.trimmed().isEmpty() ? tr("Untitled") : conversation.title;
    case Qt::DecorationRole:
        return themedIcon(conversation.character.isValid() ? "character"_L1 : "chat"_L1, Color::Secondary);
    case FlatDelegate::NoteRole:
        return QLocale().toString(conversation.messages);
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1\n%Ln message(s), last used %2", nullptr, int(conversation.messages))
                                .arg(conversation.title, QLocale().toString(QDateTime::fromMSecsSinceEpoch(
                                                                                conversation.lastActive),
                                                                            QLocale::ShortFormat)));
    default:
        return {};
    }
}

void ConversationList::fillStartMenu(QMenu *menu)
{
    menu->clear();
    for (const BookSummary &book :
         m_workspace.shown(m_workspace.library().books().list(BookStore::Disabled::Include))) {
        if (book.character.isValid())
            menu->addAction(themedIcon("character"_L1),
                            tr("With %1").arg(plainMenuText(unicode::excerpt(book.characterName))), this,
                            [this, id = book.character] { emit startWanted(id); });
    }
    menu->addAction(tr("Without a Character"), this, [this] { emit startWanted({}); });
    if (m_current.isValid())
        menu->addAction(tr("Set Up Like This One"), m_workspace.actions.action("chat.new"),
                        &QAction::trigger);
    m_workspace.actions.fill(menu, {nullptr, "chat.import"});
}

ConversationSummary ConversationList::current() const
{
    return m_all.value(std::ranges::find(m_all, m_current, &ConversationSummary::id) - m_all.begin());
}

void ConversationList::refresh(ConversationId wanted)
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const QList<ConversationSummary> all = m_workspace.shown(m_workspace.library().conversations().list());
    const bool isRenewed = std::exchange(m_all, all) != all;
    if (isRenewed)
        m_ui->conversations->setRowCount(int(all.size()));
    if (std::ranges::count(all, wanted, &ConversationSummary::id) > 0) {
        m_current = wanted;
        m_ui->conversationFilter->clear();
    } else if (!current().id.isValid()) {
        m_current = all.value(0).id;
    }
    if (m_current.isValid() && (isRenewed || wanted.isValid()))
        m_ui->conversations->setCurrentRow(int(all.indexOf(current())));
    emit currentChanged();
}

} // namespace lorewright
