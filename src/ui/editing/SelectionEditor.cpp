#include "ui/editing/SelectionEditor.h"

#include "ui_SelectionEditor.h"

#include "analysis/Quoting.h"
#include "lore/keys/KeyList.h"
#include "services/BulkEditing.h"
#include "services/Discarding.h"
#include "ui/editing/MixedFields.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/FlatDelegate.h"

namespace lorewright {

namespace {

using KeyCounts = QList<std::pair<QString, int>>;

struct Survey {
    MixedFields::Values values;
    KeyCounts keys;
};

KeyCounts tallyKeys(const QList<const Entry *> &entries)
{
    KeyCounts keys;
    QHash<QString, qsizetype> places;
    for (const Entry *entry : entries) {
        QStringList own = entry->keys.value();
        own.removeDuplicates();
        for (const QString &key : std::as_const(own)) {
            const qsizetype place = places.value(key, keys.size());
            if (place == keys.size()) {
                places.insert(key, place);
                keys.append({key, 0});
            }
            ++keys[place].second;
        }
    }
    std::stable_sort(keys.begin(), keys.end(),
                     [](const auto &a, const auto &b) { return a.second > b.second; });
    return keys;
}

/// In any order.
bool areTheSame(const QList<EntryId> &some, const QList<EntryId> &others)
{
    if (some.size() != others.size())
        return false;
    const auto [rest, otherRest] = std::ranges::mismatch(some, others);
    return QSet(rest, some.end()) == QSet(otherRest, others.end());
}

} // namespace

SelectionEditor::SelectionEditor(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SelectionEditor>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    bindButton(m_ui->renumberButton, workspace.actions.action("entry.renumber"));
    bindButton(m_ui->fillTitlesButton, workspace.actions.action("entry.fillTitles"));
    bindButton(m_ui->splitButton, workspace.actions.action("entry.split"));
    m_ui->selectionKeys->setFixedHeight(7 * fontMetrics().height());
    m_ui->selectionKeys->setUp({{}}, [this](int row, int, int role) -> QVariant {
        const auto &[key, count] = m_keys.at(row);
        if (role == FlatDelegate::NoteRole)
            return count == m_entries.size() ? tr("in all") : tr("in %L1").arg(count);
        return role == Qt::DisplayRole ? key : QVariant();
    });
    connect(m_ui->selectionKeys->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_ui->removeKeyButton->setEnabled(!m_ui->selectionKeys->selectedRows().isEmpty()); });
    connect(m_ui->addedKey, &QLineEdit::returnPressed, this, &SelectionEditor::addKeys);
    connect(m_ui->removeKeyButton, &QPushButton::clicked, this, &SelectionEditor::removeKeys);

    m_fields = new MixedFields(m_ui->selectionForm, this);
    connect(m_fields, &MixedFields::changed, this, [this](const QString &field, const EntryRewrite &change) {
        rewrite(tr("Set “%1” in %Ln entries", nullptr, int(m_entries.size())).arg(field), change);
    });
    connect(m_fields, &MixedFields::refused, this, [this](const QString &message) {
        m_workspace.notices.showProblem({message});
        refresh();
    });
    // Dragging over rows changes the selection many times in one turn of the event loop.
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &SelectionEditor::refresh);
    connect(&workspace.bench, &BenchRunner::resultChanged, &m_refreshTimer, qOverload<>(&QTimer::start));
}

SelectionEditor::~SelectionEditor()
{
    discardInBackground(std::move(m_keys));
}

void SelectionEditor::setEntries(const QList<EntryId> &entries)
{
    // What is still being typed is meant for the entries that were selected.
    if (QWidget *typing = QApplication::focusWidget();
        isAncestorOf(typing) && !areTheSame(entries, m_entries))
        typing->clearFocus();
    m_surveying.request_stop();
    m_entries = entries;
    m_ui->selectionTitle->setText(tr("%Ln entries", nullptr, int(entries.size())));
    m_refreshTimer.start();
}

void SelectionEditor::refresh()
{
    m_surveying.request_stop();
    const auto book = m_workspace.bench.openCompiled();
    if (!book || m_entries.isEmpty())
        return;
    const auto survey = [book, ids = m_entries, surveyFields = m_fields->survey()](const Progress &) {
        QList<const Entry *> entries;
        for (const EntryId id : ids) {
            if (const auto row = book->rowOf(id))
                entries.append(&book->entry(*row));
        }
        return Result<Survey>(Survey{surveyFields(entries), tallyKeys(entries)});
    };
    const auto take = [this](const Result<Survey> &found) {
        if (found) {
            m_fields->showValues(found->values);
            showKeys(found->keys);
        }
    };
    constexpr qsizetype surveyedAtOnce = 5000;
    if (m_entries.size() <= surveyedAtOnce)
        take(survey({}));
    else
        m_workspace.workbench.runQuickly(m_surveying, this, survey, take);
}

void SelectionEditor::showKeys(const KeyCounts &keys)
{
    KeyCounts before = std::exchange(m_keys, keys);
    if (before != keys)
        m_ui->selectionKeys->setRowCount(int(keys.size()));
    discardInBackground(std::move(before));
    m_ui->removeKeyButton->setEnabled(!m_ui->selectionKeys->selectedRows().isEmpty());
}

void SelectionEditor::rewrite(const QString &label, const EntryRewrite &rewrite)
{
    m_workspace.write(
        m_entries.size(), this,
        [label, ids = m_entries, rewrite](Library &library) {
            return BulkEditing(library).rewrite(label, ids, rewrite);
        },
        [this, label] { m_workspace.offerUndo(tr("Done: %1.").arg(label)); });
}

void SelectionEditor::addKeys()
{
    const QStringList keys = splitKeys(m_ui->addedKey->text(), KeySeparators::Typed);
    m_ui->addedKey->clear();
    if (!keys.isEmpty())
        rewrite(tr("Add %1 to %Ln entries", nullptr, int(m_entries.size())).arg(inQuotes(keys)),
                addingKeys(&Entry::keys, keys));
}

void SelectionEditor::removeKeys()
{
    QStringList keys;
    for (const int row : m_ui->selectionKeys->selectedRows())
        keys.append(m_keys.at(row).first);
    rewrite(tr("Remove %1 from the keys").arg(inQuotes(keys)),
            [gone = QSet(keys.begin(), keys.end())](Entry &entry) {
                if (QStringList left = entry.keys.value();
                    left.removeIf([&](const QString &key) { return gone.contains(key); }) > 0)
                    entry.keys = left;
            });
}

} // namespace lorewright
