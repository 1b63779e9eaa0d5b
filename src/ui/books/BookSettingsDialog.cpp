#include "ui/books/BookSettingsDialog.h"

#include "ui_BookSettingsDialog.h"

#include "services/BookEditing.h"
#include "ui/shell/Discard.h"
#include "ui/widgets/OptionalValues.h"

namespace lorewright {

BookSettingsDialog::BookSettingsDialog(Workspace &workspace, BookInfo book, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::BookSettingsDialog>())
    , m_workspace(workspace)
    , m_book(std::move(book))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->problem->hide();
    m_ui->name->setText(m_book.name);
    m_ui->description->setText(m_book.description);
    m_ui->enabled->setChecked(m_book.enabled);
    setOptional(m_ui->scanDepth, m_book.settings.scanDepth);
    setOptional(m_ui->tokenBudget, m_book.settings.tokenBudget);
    setOptional(m_ui->recursive, m_book.settings.recursive);

    const ScanSettings &scan = workspace.bench.bench().settings;
    if (scan.profile == Profile::Classic) {
        m_ui->effect->setText(tr("The classic rules use these. Where they are not set, the depth is %1, the "
                                 "budget is %2 and recursion is off.")
                                  .arg(BookSettings::defaultScanDepth)
                                  .arg(BookSettings::defaultTokenBudget));
    } else if (scan.sillyTavern.useBookSettings) {
        m_ui->effect->setText(tr("The test bench uses those that are set. SillyTavern itself ignores them."));
    } else {
        m_ui->effect->setText(tr("These have no effect now: the SillyTavern rules ignore them, unless Scan "
                                 "Settings has “Use the books’ own settings”."));
    }
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &BookSettingsDialog::save);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

BookSettingsDialog::~BookSettingsDialog() = default;

void BookSettingsDialog::reject()
{
    rejectUnlessKept(*this, m_workspace.prompts, changes().name || changes().description);
}

BookPatch BookSettingsDialog::changes() const
{
    // Only what the author changed is written, so that another writer's changes to the rest survive.
    const auto ifChanged = []<class T>(const T &now, const T &before) {
        return now == before ? std::nullopt : std::optional(now);
    };
    const BookSettings settings = {optionalOf(m_ui->scanDepth), optionalOf(m_ui->tokenBudget),
                                   optionalOf(m_ui->recursive)};
    return {ifChanged(m_ui->name->text(), m_book.name),
            ifChanged(m_ui->description->text(), m_book.description), ifChanged(settings, m_book.settings),
            ifChanged(m_ui->enabled->isChecked(), m_book.enabled)};
}

void BookSettingsDialog::save()
{
    m_workspace.session->write(
        LibrarySession::Size::Small, this,
        [id = m_book.id, patch = changes()](Library &library) {
            return BookEditing(library).update(id, patch);
        },
        [this](const Result<> &saved) {
            if (saved) {
                accept();
                return;
            }
            m_ui->problem->setText(saved.error().message);
            m_ui->problem->show();
            m_ui->name->setFocus();
        });
}

} // namespace lorewright
