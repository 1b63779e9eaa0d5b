#include "ui/books/ScanSettingsDialog.h"

#include "ui_ScanSettingsDialog.h"

#include "core/Unicode.h"
#include "ui/shell/Discard.h"
#include "ui/widgets/OptionalValues.h"

#include <QPushButton>

namespace lorewright {

namespace {

struct Show {
    void operator()(QCheckBox *box, bool value) const { box->setChecked(value); }
    void operator()(QSpinBox *box, std::optional<int> value) const { setOptional(box, value); }
    void operator()(QLineEdit *edit, const std::optional<QString> &text) const
    {
        edit->setText(text.value_or(QString()));
    }
    void operator()(ProseEdit *edit, const QString &text) const { edit->setText(text); }
    void operator()(ProseEdit *edit, const QStringList &texts) const { edit->setText(texts.join(u'\n')); }
    void operator()(ChipEdit *edit, const QStringList &items) const { edit->setItems(items); }
    void operator()(QComboBox *box, auto choice) const { box->setCurrentIndex(int(choice)); }
};

struct Read {
    void operator()(const QCheckBox *box, bool &value) const { value = box->isChecked(); }
    void operator()(const QSpinBox *box, int &value) const { value = box->value(); }
    void operator()(const QSpinBox *box, std::optional<int> &value) const { value = optionalOf(box); }
    void operator()(const QLineEdit *edit, QString &text) const { text = edit->text(); }
    void operator()(const ProseEdit *edit, QString &text) const { text = edit->text(); }
    void operator()(const ChipEdit *edit, QStringList &items) const { items = edit->items(); }

    void operator()(const QLineEdit *edit, std::optional<QString> &text) const
    {
        text = edit->text().isEmpty() ? std::nullopt : std::optional(edit->text());
    }

    void operator()(const ProseEdit *edit, QStringList &texts) const
    {
        texts = edit->text().isEmpty() ? QStringList() : QStringList{edit->text()};
    }

    template<class Enum>
    void operator()(const QComboBox *box, Enum &choice) const
    {
        choice = Enum(box->currentIndex());
    }
};

} // namespace

template<class Visit>
void ScanSettingsDialog::forEachSetting(Bench &bench, Visit visit) const
{
    SillyTavernSettings &sillyTavern = bench.settings.sillyTavern;
    visit(m_ui->scanDepth, sillyTavern.scanDepth);
    visit(m_ui->maxContext, sillyTavern.maxContext);
    visit(m_ui->budgetPercent, sillyTavern.budgetPercent);
    visit(m_ui->budgetCap, sillyTavern.budgetCap);
    visit(m_ui->maxRecursionSteps, sillyTavern.maxRecursionSteps);
    visit(m_ui->minActivations, sillyTavern.minActivations);
    visit(m_ui->minActivationsMaxDepth, sillyTavern.minActivationsMaxDepth);
    visit(m_ui->insertionStrategy, sillyTavern.insertionStrategy);
    visit(m_ui->includeNames, sillyTavern.includeNames);
    visit(m_ui->caseSensitive, sillyTavern.caseSensitive);
    visit(m_ui->matchWholeWords, sillyTavern.matchWholeWords);
    visit(m_ui->recursive, sillyTavern.recursive);
    visit(m_ui->useGroupScoring, sillyTavern.useGroupScoring);
    visit(m_ui->useBookSettings, sillyTavern.useBookSettings);

    visit(m_ui->classicScanDepth, bench.settings.classic.scanDepth);
    visit(m_ui->applyTokenBudget, bench.settings.classic.applyTokenBudget);
    visit(m_ui->classicEnabled, bench.settings.classic.enabled);

    Character &character = bench.participants.character;
    visit(m_ui->userName, bench.participants.userName);
    visit(m_ui->persona, bench.participants.persona);
    visit(m_ui->characterName, character.name);
    visit(m_ui->fileName, character.fileName);
    visit(m_ui->tags, character.tags);
    visit(m_ui->description, character.description);
    visit(m_ui->personality, character.personality);
    visit(m_ui->depthPrompt, character.depthPrompt);
    visit(m_ui->scenario, character.scenario);
    visit(m_ui->creatorNotes, character.creatorNotes);
    visit(m_ui->trigger, bench.turn.trigger);
    visit(m_ui->extraText, bench.turn.extraText);

    for (const BookRow &row : m_bookRows) {
        visit(row.scope, bench.attachments[row.book].scope);
        visit(row.priority, bench.attachments[row.book].priority);
    }
}

ScanSettingsDialog::ScanSettingsDialog(Bench bench, const QList<BookSummary> &scannedBooks, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ScanSettingsDialog>())
    , m_bench(std::move(bench))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    for (const Trigger trigger : allTriggers)
        m_ui->trigger->addItem(triggerLabel(trigger));
    for (CountBox *depth : {m_ui->scanDepth, m_ui->minActivationsMaxDepth})
        depth->countMessages();
    for (const BookSummary &book : scannedBooks)
        addBookRow(book);

    const bool classic = m_bench.settings.profile == Profile::Classic;
    m_ui->sillyTavernUnused->setVisible(classic);
    m_ui->chatUnused->setVisible(classic);
    m_ui->classicUnused->setVisible(!classic);
    m_ui->tabs->setCurrentWidget(classic ? m_ui->classicTab : m_ui->sillyTavernTab);
    showSettings(m_bench);

    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        // Names and card texts were typed by the author, so they stay.
        Bench edited = this->bench();
        edited.settings = {edited.settings.profile};
        showSettings(edited);
    });
}

ScanSettingsDialog::~ScanSettingsDialog() = default;

void ScanSettingsDialog::addBookRow(const BookSummary &book)
{
    constexpr int highestPriority = 9999;
    const BookRow row = {book.id, new QComboBox(m_ui->attachments), new QSpinBox(m_ui->attachments)};
    row.scope->addItems({tr("Global"), tr("The chat’s"), tr("The persona’s"), tr("The character’s")});
    row.scope->setAccessibleName(tr("Scope of %1").arg(book.shownName()));
    row.priority->setRange(-highestPriority, highestPriority);
    row.priority->setPrefix(tr("Priority "));
    row.priority->setAccessibleName(tr("Priority of %1").arg(book.shownName()));

    auto *name = new QLabel(m_ui->attachments);
    name->setTextFormat(Qt::PlainText);
    name->setText(unicode::excerpt(book.shownName(), 30));
    auto *fields = new QHBoxLayout;
    fields->addWidget(row.scope);
    fields->addWidget(row.priority);
    m_ui->attachmentRows->addRow(name, fields);
    m_bookRows.append(row);
}

void ScanSettingsDialog::keepToScanning()
{
    for (QWidget *tab : {m_ui->chatTab, m_ui->cardTab})
        m_ui->tabs->setTabVisible(m_ui->tabs->indexOf(tab), false);
    m_ui->maxContext->hide();
    m_ui->maxContextLabel->hide();
}

void ScanSettingsDialog::askBeforeDiscarding(UserPrompts &prompts)
{
    for (const ProseEdit *text : findChildren<ProseEdit *>())
        connect(text, &ProseEdit::edited, this, [this, &prompts] { m_askBeforeDiscarding = &prompts; });
}

void ScanSettingsDialog::reject()
{
    if (m_askBeforeDiscarding)
        rejectUnlessKept(*this, *m_askBeforeDiscarding, true);
    else
        QDialog::reject();
}

void ScanSettingsDialog::showBooks()
{
    m_ui->tabs->setCurrentWidget(m_ui->booksTab);
}

void ScanSettingsDialog::showSettings(Bench bench)
{
    forEachSetting(bench, Show());
}

Bench ScanSettingsDialog::bench() const
{
    Bench edited = m_bench;
    forEachSetting(edited, Read());
    edited.attachments.removeIf([](auto item) { return item.value() == Attachment(); });
    return edited;
}

} // namespace lorewright
