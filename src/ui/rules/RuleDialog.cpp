#include "ui/rules/RuleDialog.h"

#include "ui_RuleDialog.h"

#include "lore/keys/KeyList.h"
#include "rules/Overrides.h"
#include "services/rules/RuleEditing.h"
#include "ui/shell/Discard.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Dialogs.h"

namespace lorewright {

RuleDialog::RuleDialog(Workspace &workspace, const RuleCatalogue &catalogue, StoredRule start,
                       QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RuleDialog>())
    , m_workspace(workspace)
    , m_catalogue(catalogue)
    , m_start(std::move(start))
{
    m_ui->setupUi(this);
    const bool isNew = !m_start.row.isValid();
    const QString newTitle = m_start.rule.title.isEmpty()
                                 ? tr("New Rule")
                                 : plainWindowTitle(tr("My Version of “%1”").arg(m_start.rule.title));
    setWindowTitle(isNew ? newTitle : tr("Edit Rule"));
    setUpDialog(this, m_ui->buttons, isNew ? tr("Add") : tr("Save"));
    for (const RuleCategory category : allRuleCategories)
        m_ui->ruleCategory->addItem(categoryLabel(category));
    m_ui->rulePack->addItem(RuleSource().label());
    for (const RuleCatalogue::Source &each : catalogue.sources()) {
        if (!each.source.pack.isEmpty())
            m_ui->rulePack->addItem(each.source.pack);
    }
    const Rule &shown = m_start.rule;
    m_ui->ruleTitle->setText(shown.title);
    m_ui->ruleCategory->setCurrentIndex(int(shown.category));
    m_ui->rulePack->setCurrentText(shown.source.label());
    m_ui->ruleKeywords->setText(shown.keywords.join(u", "));
    m_ui->ruleContent->setText(isNew && shown.content.isEmpty() ? contentSkeleton(shown.category)
                                                                : shown.content);
    m_ui->ruleContent->moveCursor(QTextCursor::Start);
    m_ui->ruleProblem->hide();
    if (!shown.title.isEmpty())
        m_ui->ruleContent->setFocus();
    m_untouched = rule();
    preview();

    connect(m_ui->ruleTitle, &QLineEdit::textChanged, this, &RuleDialog::preview);
    connect(m_ui->rulePack, &QComboBox::currentTextChanged, this, &RuleDialog::preview);
    connect(m_ui->ruleContent, &ProseEdit::edited, this, &RuleDialog::preview);
    connect(m_ui->ruleCategory, &QComboBox::currentIndexChanged, this, &RuleDialog::changeCategory);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setShortcut(Qt::CTRL | Qt::Key_Return);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &RuleDialog::save);
}

RuleDialog::~RuleDialog() = default;

Rule RuleDialog::rule() const
{
    Rule rule = m_start.rule;
    rule.title = m_ui->ruleTitle->text();
    rule.category = RuleCategory(m_ui->ruleCategory->currentIndex());
    rule.source = RuleSource::packNamed(m_ui->rulePack->currentText());
    if (m_ui->ruleKeywords->text() != rule.keywords.join(u", "))
        rule.keywords = splitKeys(m_ui->ruleKeywords->text(), KeySeparators::Typed);
    rule.content = m_ui->ruleContent->text();
    // A copy under another name is a rule of its own.
    if (!m_start.row.isValid()
        && (titleKey(rule.title) != titleKey(m_start.rule.title) || rule.category != m_start.rule.category)) {
        rule.id.clear();
        rule.section.clear();
    }
    return rule;
}

void RuleDialog::changeCategory()
{
    if (std::ranges::any_of(allRuleCategories, [this](RuleCategory each) {
            return contentSkeleton(each) == m_ui->ruleContent->text();
        }))
        m_ui->ruleContent->setText(contentSkeleton(rule().category));
    preview();
}

void RuleDialog::preview()
{
    const Rule now = rule();
    m_ui->rulePreview->setRules({now});
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!now.title.trimmed().isEmpty());
    const qsizetype replaced = countOverridden(m_catalogue, now);
    m_ui->ruleNote->setText(
        tr("It takes the place of %n built-in rule(s) of this title. Deleting it undoes that.", nullptr,
           int(replaced)));
    m_ui->ruleNote->setVisible(replaced > 0);
}

void RuleDialog::save()
{
    m_ui->buttons->setEnabled(false);
    const Change::Version expected = m_overwrites ? Change::Version() : m_start.stamp.version;
    m_workspace.session->write(
        LibrarySession::Size::Small, this,
        [row = m_start.row, edited = rule(), expected](Library &library) {
            return RuleEditing(library).save(row, edited, expected);
        },
        [this](const Result<RuleId> &row) {
            m_ui->buttons->setEnabled(true);
            if (row) {
                accept();
                emit saved(*row);
                return;
            }
            QString problem = row.error().message;
            const Result<StoredRule> stored = m_workspace.library().rules().get(m_start.row);
            if (m_start.row.isValid() && (!stored || stored->stamp.version != m_start.stamp.version)) {
                problem += u' ' + tr("Save again to keep your version.");
                m_overwrites = true;
                m_start.row = stored ? m_start.row : RuleId();
            }
            m_ui->ruleProblem->setText(problem);
            m_ui->ruleProblem->show();
        });
}

void RuleDialog::reject()
{
    rejectUnlessKept(*this, m_workspace.prompts, rule() != m_untouched);
}

} // namespace lorewright
