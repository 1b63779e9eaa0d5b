#include "ui/rules/RuleCommands.h"

#include "core/Unicode.h"
#include "rules/RuleContext.h"
#include "services/BookNames.h"
#include "services/rules/RuleEditing.h"
#include "services/rules/RuleEntries.h"
#include "ui/rules/RuleDialog.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Painting.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lorewright {

RuleCommands::RuleCommands(Workspace &workspace, RuleShelves &shelves, RuleListPane &list)
    : m_workspace(workspace)
    , m_shelves(shelves)
    , m_list(list)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("rules.pin", this, &RuleCommands::togglePins);
    actions.handle("rules.unpinAll", &shelves, &RuleShelves::unpinAll);
    actions.handle("rules.copy", this,
                   [this] { copy(formatContext(selectedRules(), ContextLimits::none())); });
    actions.handle("rules.copyPrompt", this,
                   [this] { copy(gameMasterPrompt(selectedRules(), ContextLimits::none())); });
    actions.handle("rules.new", this, [this] {
        openDialog({{}, {{.category = m_list.shelf().category.value_or(RuleCategory::Rules)}}});
    });
    actions.handle("rules.edit", this, &RuleCommands::edit);
    actions.handle("rules.delete", this, &RuleCommands::remove);
    actions.action("rules.addToBook")->setMenu(&m_books);
    connect(&m_books, &QMenu::aboutToShow, this, &RuleCommands::listBooks);
}

QList<RuleId> RuleCommands::selectedRows() const
{
    QList<RuleId> rows;
    for (const RuleSummary &rule : m_list.selected()) {
        // A search's list lags a moment behind a change.
        if (m_shelves.catalogue().find(rule.row))
            rows.append(rule.row);
    }
    return rows;
}

QList<Rule> RuleCommands::selectedRules(qsizetype most) const
{
    return m_workspace.shown(readRules(m_workspace.library(), selectedRows().mid(0, most)));
}

bool RuleCommands::areAllPinned() const
{
    const QList<RuleSummary> rules = m_list.selected();
    return !rules.isEmpty() && std::ranges::all_of(rules, [this](const RuleSummary &rule) {
        return m_shelves.isPinned(rule);
    });
}

void RuleCommands::updateActions()
{
    const ActionRegistry &actions = m_workspace.actions;
    const QList<RuleSummary> rules = m_list.selected();
    actions.setEnabled({"rules.pin", "rules.addToBook", "rules.copy", "rules.copyPrompt"}, !rules.isEmpty());
    actions.setEnabled({"rules.edit"}, rules.size() == 1);
    actions.setEnabled({"rules.delete"},
                       !rules.isEmpty()
                           && std::ranges::all_of(rules, &RuleSource::isOwn, &RuleSummary::source));
    actions.setEnabled({"rules.unpinAll"}, m_shelves.sizeOf({.isPinned = true}) > 0);
    actions.action("rules.pin")->setText(areAllPinned() ? tr("Un&pin") : tr("&Pin"));
}

void RuleCommands::togglePins()
{
    QStringList ids;
    std::ranges::transform(m_list.selected(), std::back_inserter(ids), &RuleSummary::id);
    m_shelves.setPinned(ids, !areAllPinned());
}

void RuleCommands::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    m_workspace.notices.showToast({tr("Copied %Ln rule(s).", nullptr, int(selectedRows().size()))});
}

void RuleCommands::listBooks()
{
    m_books.clear();
    for (const BookSummary &book :
         m_workspace.shown(m_workspace.library().books().list(BookStore::Disabled::Include)))
        m_books.addAction(plainMenuText(unicode::excerpt(book.shownName())), this,
                          [this, id = book.id] { addToBook(id); });
    m_books.addSeparator();
    m_books.addAction(tr("A &New Book"), this, [this] { addToBook({}); });
}

void RuleCommands::addToBook(BookId book)
{
    const QList<RuleId> rows = selectedRows();
    // It reads the book's whole list.
    m_workspace.runTask(
        tr("Adding rules"), this,
        [rows, book](Library &library, const Progress &) { return addRulesToBook(library, rows, book); },
        [this](const AddedRules &added) {
            const QString text = added.describe(shownNameOf(m_workspace.library(), added.book));
            const Notice::Choice open = {tr("Open"), [this, added] {
                                             emit m_workspace.navigation.entryWanted(added.book,
                                                                                     added.entries.value(0));
                                         }};
            if (added.present == added.entries.size())
                m_workspace.notices.showToast({text, {open}});
            else
                m_workspace.offerUndo(text, {open});
        });
}

void RuleCommands::edit()
{
    StoredRule stored = m_workspace.shown(m_workspace.library().rules().get(selectedRows().value(0)));
    if (!stored.row.isValid())
        return;
    if (!stored.rule.source.isOwn()) {
        stored.row = {};
        stored.rule.source = {};
    }
    openDialog(stored);
}

void RuleCommands::openDialog(const StoredRule &start)
{
    auto *dialog = new RuleDialog(m_workspace, m_shelves.catalogue(), start, &m_list);
    connect(dialog, &RuleDialog::saved, this, [this](RuleId row) {
        m_list.reveal(row);
        if (!m_shelves.catalogue().find(row))
            m_workspace.notices.showToast({tr("The rule is saved, but its pack is switched off.")});
    });
    dialog->open();
}

void RuleCommands::remove()
{
    const QList<RuleId> rows = selectedRows();
    m_workspace.write(
        rows.size(), this, [rows](Library &library) { return RuleEditing(library).remove(rows); },
        [this, count = int(rows.size())] {
            m_workspace.offerUndo(tr("Deleted %Ln rule(s).", nullptr, count));
        });
}

} // namespace lorewright
