#include "ui/editing/BulkCommands.h"

#include "ui_NameListDialog.h"
#include "ui_RenumberDialog.h"

#include "analysis/Quoting.h"
#include "services/BookCombining.h"
#include "services/BulkEditing.h"
#include "ui/editing/EntryHistoryDialog.h"
#include "ui/editing/MergeBooksDialog.h"
#include "ui/editing/ReplaceDialog.h"
#include "ui/search/SimilarDialog.h"
#include "ui/widgets/Dialogs.h"

#include <QLineEdit>
#include <QTextEdit>

namespace lorewright {

namespace {

/// In whichever text field has the focus.
QString selectedText()
{
    const QWidget *focus = QApplication::focusWidget();
    if (const auto *edit = qobject_cast<const QTextEdit *>(focus))
        return edit->textCursor().selectedText().simplified();
    if (const auto *edit = qobject_cast<const QPlainTextEdit *>(focus))
        return edit->textCursor().selectedText().simplified();
    const auto *line = qobject_cast<const QLineEdit *>(focus);
    return line ? line->selectedText().simplified() : QString();
}

} // namespace

BulkCommands::BulkCommands(Workspace &workspace, EntryListModel &model, EntryListPane &pane)
    : m_workspace(workspace)
    , m_model(model)
    , m_pane(pane)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("edit.replace", this, &BulkCommands::replace);
    actions.handle("entry.fromNames", this, &BulkCommands::askForNames);
    actions.handle("entry.fromText", this, &BulkCommands::addFromText);
    actions.handle("entry.renumber", this, &BulkCommands::renumber);
    actions.handle("entry.fillTitles", this, &BulkCommands::fillTitles);
    actions.handle("entry.lock", this, &BulkCommands::lock);
    actions.handle("entry.split", this, &BulkCommands::split);
    actions.handle("book.merge", this, [this] { (new MergeBooksDialog(m_workspace, &m_pane))->open(); });
    actions.handle("entry.similar", this, [this] { findSimilar(selected().value(0)); });
    actions.handle("book.nearDuplicates", this, [this] { findSimilar({}); });
    actions.handle("entry.history", this, [this] {
        if (const std::optional<Entry> entry = m_workspace.draft.entry())
            (new EntryHistoryDialog(m_workspace, *entry, &m_pane))->open();
    });
    connect(&pane.view(), &EntryListView::selectedEntriesChanged, this, &BulkCommands::updateActions);
    connect(&model, &EntryListModel::entriesChanged, this, &BulkCommands::updateActions);
    updateActions();
}

void BulkCommands::updateActions()
{
    const ActionRegistry &actions = m_workspace.actions;
    const QList<int> rows = m_pane.view().selectedRows();
    actions.setEnabled({"edit.replace", "entry.fromNames", "entry.fromText", "entry.similar",
                        "book.nearDuplicates", "book.merge"},
                       m_model.hasBook());
    actions.setEnabled({"entry.renumber", "entry.fillTitles", "entry.lock", "entry.split"}, !rows.isEmpty());
    actions.setEnabled({"entry.history"}, rows.size() == 1);
    actions.action("entry.lock")->setChecked(!rows.isEmpty() && std::ranges::all_of(rows, [this](int row) {
        return m_model.entryAt(row)->locked;
    }));
    if (m_replaceDialog)
        m_replaceDialog->setSelection(selected());
}

void BulkCommands::findSimilar(EntryId entry)
{
    m_workspace.draft.commit();
    delete m_pane.findChild<SimilarDialog *>();
    (new SimilarDialog(m_workspace, m_model.book(), entry, &m_pane))->show();
}

void BulkCommands::replace()
{
    m_workspace.draft.commit();
    const QString text = selectedText();
    if (!m_replaceDialog) {
        m_replaceDialog = new ReplaceDialog(m_workspace, &m_pane);
        connect(m_replaceDialog, &ReplaceDialog::fieldChosen, this, &BulkCommands::fieldChosen);
    }
    m_replaceDialog->setSelection(selected());
    m_replaceDialog->start(text);
}

void BulkCommands::askForNames()
{
    auto *dialog = new QDialog(&m_pane);
    Ui::NameListDialog ui;
    ui.setupUi(dialog);
    setUpDialog(dialog, ui.buttons, tr("Add"));
    QSet<QString> present;
    for (const EntrySummary &entry : m_model.entries()) {
        for (const QString &name : entry.keys + QStringList{entry.name})
            present.insert(name.toCaseFolded());
    }
    const auto newNames = [ui, present] {
        QList<QStringList> names = parseNameList(ui.names->toPlainText());
        QStringList known;
        names.removeIf([&](const QStringList &keys) {
            const bool isThere = present.contains(keys.first().toCaseFolded());
            known += keys.first(int(isThere));
            return isThere;
        });
        return std::pair(names, known);
    };
    const auto count = [ui, newNames] {
        const auto [names, known] = newNames();
        ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(!names.isEmpty());
        const QString added = tr("%Ln new entries.", nullptr, int(names.size()));
        ui.nameCount->setText(
            known.isEmpty()
                ? added
                : added + u' '
                      + tr("Left out, as titles or keys that the book has: %1.").arg(inQuotes(known)));
    };
    connect(ui.names, &QPlainTextEdit::textChanged, dialog, count);
    connect(ui.buttons, &QDialogButtonBox::accepted, this, [this, dialog, newNames] {
        dialog->accept();
        addNamed(newNames().first);
    });
    count();
    dialog->open();
}

void BulkCommands::addFromText()
{
    constexpr qsizetype longestName = 120;
    const QString name = selectedText();
    if (name.isEmpty() || name.size() > longestName)
        m_workspace.notices.showProblem({tr("Select a name in an entry or in the test bench first. It "
                                            "becomes the new entry’s title and key.")});
    else
        addNamed({{name}});
}

void BulkCommands::addNamed(const QList<QStringList> &names)
{
    m_workspace.write(
        names.size(), this,
        [book = m_model.book(), names, folder = m_model.folder()](Library &library) {
            return BulkEditing(library).addNamed(book, names, folder);
        },
        [this, book = m_model.book(), typedSince = m_workspace.watchTyping()](const QList<EntryId> &added) {
            m_workspace.offerUndo(tr("Added %Ln entries.", nullptr, int(added.size())));
            if (!typedSince())
                emit fieldChosen(book, added.first(), &entryField(&Entry::content));
        });
}

void BulkCommands::renumber()
{
    auto *dialog = new QDialog(&m_pane);
    Ui::RenumberDialog ui;
    ui.setupUi(dialog);
    setUpDialog(dialog, ui.buttons, tr("Renumber"));
    ui.firstOrder->selectAll();
    connect(ui.buttons, &QDialogButtonBox::accepted, this, [this, dialog, ui, ids = selected()] {
        m_workspace.write(
            ids.size(), this,
            [ids, start = ui.firstOrder->value(), step = ui.orderStep->value()](Library &library) {
                return BulkEditing(library).renumber(ids, start, step);
            },
            [this, count = int(ids.size())] {
                m_workspace.offerUndo(tr("Renumbered %Ln entries.", nullptr, count));
            });
        dialog->accept();
    });
    dialog->open();
}

void BulkCommands::fillTitles()
{
    m_workspace.write(
        selected().size(), this,
        [ids = selected()](Library &library) {
            int filled = 0;
            const auto fill = [&filled](Entry &entry) {
                if (!entry.title.value().trimmed().isEmpty()
                    || entry.keys.value().value(0).trimmed().isEmpty())
                    return;
                entry.title = entry.keys.value().first().trimmed();
                ++filled;
            };
            return BulkEditing(library).rewrite(tr("Fill empty titles"), ids, fill).map([&filled] {
                return filled;
            });
        },
        [this](int filled) {
            if (filled > 0)
                m_workspace.offerUndo(tr("Gave %Ln entries their first key as a title.", nullptr, filled));
            else
                m_workspace.notices.showToast({tr("Each of them that has a key has a title already.")});
        });
}

void BulkCommands::lock(bool on)
{
    const QList<EntryId> ids = selected();
    const QString label = on ? tr("Lock %Ln entries", nullptr, int(ids.size()))
                             : tr("Unlock %Ln entries", nullptr, int(ids.size()));
    m_workspace.write(
        ids.size(), this,
        [=](Library &library) {
            return BulkEditing(library).rewrite(label, ids, setting(&Entry::locked, on));
        },
        [] {});
}

void BulkCommands::split()
{
    const QList<EntryId> ids = selected();
    m_workspace.write(
        ids.size(), this,
        [book = m_model.book(), ids](Library &library) { return BookCombining(library).split(book, ids); },
        [this, count = int(ids.size()), typedSince = m_workspace.watchTyping()](BookId book) {
            m_workspace.offerUndo(tr("Moved %Ln entries into a new book.", nullptr, count));
            if (typedSince())
                return;
            emit fieldChosen(book, {}, nullptr);
            m_workspace.actions.action("book.rename")->trigger();
        });
}

} // namespace lorewright
