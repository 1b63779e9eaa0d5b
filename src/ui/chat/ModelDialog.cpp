#include "ui/chat/ModelDialog.h"

#include "ui_ModelDialog.h"

#include "agent/AgentSettings.h"
#include "core/Literals.h"
#include "lore/tokens/Tokenizer.h"
#include "services/chat/ChatService.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Look.h"

#include <QDir>

namespace lorewright {

namespace {

void showText(QLabel &label, const QString &text, const QString &look)
{
    label.setText(text);
    setLook(label, look);
}

} // namespace

ModelDialog::ModelDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ModelDialog>())
    , m_workspace(workspace)
    , m_settings(workspace.chat->settings())
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons, tr("Save"));
    for (const ServerPreset &preset : std::as_const(m_presets))
        m_ui->preset->addItem(preset.label, QString(preset.id));
    for (const QString &effort : u"none minimal low medium high xhigh max"_s.split(u' '))
        m_ui->reasoningEffort->addItem(effort, effort);
    showSettings();

    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ModelDialog::accept);
    connect(m_ui->preset, &QComboBox::currentIndexChanged, this, &ModelDialog::takePreset);
    connect(m_ui->modelAddress, &QLineEdit::textChanged, this, &ModelDialog::takeAddress);
    for (const QSpinBox *count : {m_ui->contextSize, m_ui->replyTokens})
        connect(count, &QSpinBox::valueChanged, this, &ModelDialog::showReplyLimit);
    connect(m_ui->listModelsButton, &QPushButton::clicked, this, &ModelDialog::listModels);
    connect(m_ui->testModelButton, &QPushButton::clicked, this, &ModelDialog::test);
    connect(m_ui->chooseTokenizerButton, &QPushButton::clicked, this, &ModelDialog::chooseTokenizer);
    connect(m_ui->estimateButton, &QPushButton::clicked, this, [this] {
        m_settings.tokenizerPath.clear();
        showTokenizer();
    });
}

ModelDialog::~ModelDialog()
{
    m_asking.request_stop();
}

void ModelDialog::showSettings()
{
    m_shownPreset = m_settings.isSetUp() ? m_ui->preset->findData(QString(m_settings.preset().id)) : -1;
    m_ui->preset->setCurrentIndex(m_shownPreset);
    m_ui->modelAddress->setText(m_settings.server.baseUrl);
    m_ui->modelName->setEditText(m_settings.server.model);
    m_ui->apiVersion->setText(m_settings.server.apiVersion);
    m_ui->contextSize->setValue(m_settings.contextSize);
    m_ui->replyTokens->setValue(m_settings.replyTokens);
    m_ui->temperature->setNumber(m_settings.sampling.temperature);
    m_ui->topP->setNumber(m_settings.sampling.topP);
    m_ui->reasoningEffort->setCurrentIndex(
        std::max(0, m_ui->reasoningEffort->findData(m_settings.sampling.reasoningEffort)));
    m_ui->strictRoles->setChecked(m_settings.strictRoles);
    const AgentSettings agent = AgentSettings::load(m_workspace.preferences);
    m_ui->thorough->setChecked(agent.isThorough);
    m_ui->maxIterations->setValue(agent.maxIterations);
    m_ui->minIterations->setMaximum(agent.maxIterations);
    connect(m_ui->maxIterations, &QSpinBox::valueChanged, m_ui->minIterations, &QSpinBox::setMaximum,
            Qt::UniqueConnection);
    m_ui->minIterations->setValue(agent.minIterations);
    m_ui->mostSteps->setValue(agent.mostSteps);
    m_ui->mostCalls->setValue(agent.mostCalls);
    m_ui->drafts->setValue(agent.drafts);
    takeAddress();
    showTokenizer();
    showReplyLimit();
}

void ModelDialog::showReplyLimit()
{
    const int half = m_ui->contextSize->value() / 2;
    const bool isCut = half > 0 && m_ui->replyTokens->value() > half;
    showText(*m_ui->replyNote,
             isCut ? tr("A reply gets only %Ln token(s), which is half of the context.", nullptr, half)
                   : tr("Reasoning counts too. A reply gets at most half of the context."),
             isCut ? u"warning"_s : u"caption"_s);
}

ModelSettings ModelDialog::chosen() const
{
    ModelSettings settings = m_settings;
    const QString key = m_ui->modelKey->text().trimmed();
    settings.server = {m_ui->modelAddress->text().trimmed(), m_ui->modelName->currentText().trimmed(),
                       key.isEmpty() ? KeyStore::keyInEnvironment() : key, m_settings.server.api,
                       m_ui->apiVersion->text().trimmed()};
    settings.contextSize = m_ui->contextSize->value();
    settings.replyTokens = m_ui->replyTokens->value();
    settings.sampling = {m_ui->temperature->number(), m_ui->topP->number(),
                         m_ui->reasoningEffort->currentData().toString()};
    settings.strictRoles = m_ui->strictRoles->isChecked();
    return settings;
}

void ModelDialog::takePreset()
{
    const int left = std::exchange(m_shownPreset, m_ui->preset->currentIndex());
    const ServerPreset preset = m_presets.value(m_shownPreset, ServerPreset::custom());
    const Target typed = {m_ui->modelAddress->text(), m_ui->modelName->currentText()};
    m_targets.insert(left, typed);
    // The author's own address stays if it was for no particular server, or if this one has none.
    const bool isOwn = typed.address != m_presets.value(left).baseUrl;
    const Target target = m_targets.value(
        m_shownPreset, isOwn && (left < 0 || preset.baseUrl.isEmpty()) ? typed : Target{preset.baseUrl});
    m_settings.adopt(preset);
    if (target.address != typed.address) {
        m_ui->modelKey->setText({});
        m_account.clear();
        m_ui->modelName->clear();
        m_ui->modelAddress->setText(target.address);
    }
    m_ui->modelName->setEditText(target.model);
    takeAddress();
}

void ModelDialog::takeAddress()
{
    m_asking.request_stop();
    showStatus({});
    const ModelSettings settings = chosen();
    const bool isAnthropic = settings.server.api == ModelApi::Anthropic;
    m_ui->connectionForm->setRowVisible(m_ui->apiVersion, isAnthropic);
    m_ui->reasoningEffort->setEnabled(!isAnthropic);
    m_ui->strictRoles->setEnabled(!isAnthropic);
    m_ui->listModelsButton->setEnabled(settings.isSetUp());
    m_ui->testModelButton->setEnabled(settings.isSetUp());
    if (!KeyStore::keyInEnvironment().isEmpty())
        m_ui->modelKey->setPlaceholderText(tr("From LOREWRIGHT_API_KEY"));
    else
        m_ui->modelKey->setPlaceholderText(
            settings.preset().needsKey ? tr("Needed") : tr("Only if the server asks for one"));

    // A stored key must not follow the address to another server.
    const QString account = KeyStore::accountOf(settings.server);
    if (std::exchange(m_account, account) == account || m_ui->modelKey->isModified())
        return;
    m_ui->modelKey->setText({});
    m_workspace.chat->keys().fetch(settings.server, this, [this, account](const QString &key) {
        if (account == m_account && !m_ui->modelKey->isModified() && key != KeyStore::keyInEnvironment())
            m_ui->modelKey->setText(key);
    });
}

void ModelDialog::showStatus(const QString &text, bool isProblem)
{
    showText(*m_ui->modelStatus, text, isProblem ? u"warning"_s : QString());
}

void ModelDialog::listModels()
{
    showStatus(tr("Asking the server…"));
    m_workspace.chat->ask(
        m_asking, this,
        [settings = chosen()](const Progress &progress) { return settings.listModels(progress); },
        [this](const Result<QList<ListedModel>> &models) {
            if (!models)
                return showStatus(models.error().message, true);
            const QString typed = m_ui->modelName->currentText();
            m_ui->modelName->clear();
            for (const ListedModel &model : *models)
                m_ui->modelName->addItem(model.id);
            if (!typed.isEmpty() || models->size() != 1)
                m_ui->modelName->setEditText(typed);
            showStatus(tr("The server lists %Ln model(s).", nullptr, int(models->size())));
            if (models->size() > 1)
                m_ui->modelName->showPopup();
        });
}

void ModelDialog::test()
{
    showStatus(tr("Asking the model for a greeting…"));
    m_workspace.chat->ask(
        m_asking, this, [settings = chosen()](const Progress &progress) { return settings.test(progress); },
        [this](const Result<QString> &outcome) {
            showStatus(outcome ? *outcome : outcome.error().message, !outcome);
        });
}

void ModelDialog::chooseTokenizer()
{
    const QString path = m_workspace.prompts.choosePath(this, {.title = tr("Choose a Tokenizer"),
                                                               .filter = tr("Tokenizers (*.json)"),
                                                               .suffix = u"json"_s,
                                                               .place = u"tokenizer"_s});
    if (path.isEmpty())
        return;
    m_ui->tokenizerState->setText(tr("Reading…"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_asking.request_stop();
    m_workspace.chat->ask(
        m_loading, this, [path](const Progress &) { return Tokenizer::load(path); },
        [this, path](const Result<std::shared_ptr<const Tokenizer>> &loaded) {
            m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
            if (loaded)
                m_settings.tokenizerPath = path;
            showTokenizer(loaded ? QString() : loaded.error().message);
        });
}

void ModelDialog::showTokenizer(const QString &problem)
{
    const QString &path = m_settings.tokenizerPath;
    const QString state =
        path.isEmpty() ? tr("Tokens are estimated, as each profile does.")
                       : tr("Tokens are counted exactly, with %1.").arg(QDir::toNativeSeparators(path));
    showText(*m_ui->tokenizerState, QString(problem + u'\n' + state).trimmed(),
             problem.isEmpty() ? u"strong"_s : u"warning"_s);
    m_ui->estimateButton->setEnabled(!path.isEmpty());
}

void ModelDialog::accept()
{
    const ModelSettings settings = chosen();
    if (!settings.server.url().userInfo().isEmpty()) {
        m_ui->modelTabs->setCurrentWidget(m_ui->connectionTab);
        return showStatus(
            tr("The address is stored, so it must not have a name or a password in it. Give a key instead."),
            true);
    }
    const auto refuse = [this](QLineEdit *field, const QString &problem) {
        m_ui->modelTabs->setCurrentWidget(m_ui->repliesTab);
        m_ui->repliesProblem->setText(problem);
        field->setFocus();
        field->selectAll();
        connect(field, &QLineEdit::textChanged, m_ui->repliesProblem, &QLabel::clear,
                Qt::SingleShotConnection);
    };
    // How high a temperature may be differs from server to server.
    if (settings.sampling.temperature.value_or(0) < 0)
        return refuse(m_ui->temperature, tr("The temperature cannot be below 0."));
    if (const double topP = settings.sampling.topP.value_or(0); topP < 0 || topP > 1)
        return refuse(m_ui->topP, tr("Top p is a share, from 0 to 1."));
    if (m_ui->modelKey->isModified())
        m_workspace.chat->keys().store({settings.server.baseUrl, {}, m_ui->modelKey->text()});
    AgentSettings{m_ui->thorough->isChecked(), m_ui->maxIterations->value(), m_ui->minIterations->value(),
                  m_ui->mostSteps->value(),    m_ui->mostCalls->value(),     m_ui->drafts->value()}
        .save(m_workspace.preferences);
    m_workspace.chat->setSettings(settings);
    QDialog::accept();
}

} // namespace lorewright
