#include "ui/bible/RelationDialog.h"

#include "ui_RelationDialog.h"

#include "core/Unicode.h"
#include "services/ResourceEditing.h"
#include "ui/shell/Discard.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Painting.h"

#include <QShortcut>

namespace lorewright {

namespace {

/// A description that has line breaks of its own stays one, unless the text was edited.
QStringList descriptionsIn(const ProseEdit *edit, const QStringList &stored)
{
    if (edit->text() == stored.join(u'\n'))
        return stored;
    QStringList lines = edit->text().split(u'\n');
    for (QString &line : lines)
        line = line.trimmed();
    lines.removeAll(QString());
    return lines;
}

} // namespace

RelationDialog::RelationDialog(Workspace &workspace, DirectiveElement source,
                               const std::optional<ResourceUri> &target, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RelationDialog>())
    , m_workspace(workspace)
    , m_source(std::move(source))
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    for (ProseEdit *edit : {m_ui->forwardText, m_ui->backText})
        edit->growUpTo(6, 2);
    m_ui->targetLabel->setText(
        tr("&Relate “%1” to").arg(plainMenuText(unicode::excerpt(m_source.displayName()))));
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, [this, isNew = !target] {
        const QStringList forward = descriptionsIn(m_ui->forwardText, m_forward);
        const QStringList back = descriptionsIn(m_ui->backText, m_back);
        save(isNew && forward.isEmpty() && back.isEmpty() ? QStringList{tr("Related.")} : forward, back);
    });
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, m_ui->buttons->button(QDialogButtonBox::Ok),
                  &QPushButton::click);

    if (target) {
        m_ui->targetLabel->hide();
        m_ui->targetPicker->hide();
        showTarget(workspace.shown(workspace.library().resources().label(*target)));
        QPushButton *remove = m_ui->buttons->addButton(tr("&Remove Relation"), QDialogButtonBox::ResetRole);
        remove->setObjectName("removeRelationButton");
        connect(remove, &QPushButton::clicked, this, [this] { save({}, {}); });
        m_ui->forwardText->setFocus();
        resize(width(), sizeHint().height());
        return;
    }
    m_ui->targetPicker->setUp(workspace, [own = m_source.uri](const ResourceUri &uri) { return uri != own; });
    connect(m_ui->targetPicker, &ResourcePicker::chosenChanged, this,
            [this] { showTarget(m_ui->targetPicker->chosen()); });
    connect(m_ui->targetPicker, &ResourcePicker::confirmed, m_ui->forwardText,
            qOverload<>(&QWidget::setFocus));
    m_ui->targetPicker->setFocus();
    showTarget({});
}

RelationDialog::~RelationDialog() = default;

void RelationDialog::reject()
{
    rejectUnlessKept(*this, m_workspace.prompts,
                     m_ui->forwardText->text() != m_forward.join(u'\n')
                         || m_ui->backText->text() != m_back.join(u'\n'));
}

void RelationDialog::showTarget(const ResourceLabel &target)
{
    m_target = target;
    const DirectiveElement other =
        m_workspace.library().resources().get(target.row).value_or(DirectiveElement());
    // What the author has typed stays when another target is picked.
    const auto show = [](ProseEdit *edit, QStringList &stored, const QStringList &descriptions) {
        if (edit->text() == stored.join(u'\n'))
            edit->setText(descriptions.join(u'\n'));
        stored = descriptions;
    };
    show(m_ui->forwardText, m_forward, m_source.relations.value(target.uri));
    show(m_ui->backText, m_back, other.relations.value(m_source.uri));

    const QString own = plainMenuText(unicode::excerpt(m_source.displayName(), 40));
    const QString its =
        target.uri.isRoot() ? tr("the other") : plainMenuText(unicode::excerpt(target.name, 40));
    m_ui->forwardLabel->setText(tr("&From %1 to %2").arg(own, its));
    m_ui->backLabel->setText(tr("&Back from %1 to %2").arg(its, own));
    m_ui->backText->setEnabled(other.uri.isResource() && other.row != m_source.row);
    QPushButton *ok = m_ui->buttons->button(QDialogButtonBox::Ok);
    ok->setText(m_ui->targetPicker->isHidden() || !m_forward.isEmpty() || !m_back.isEmpty() ? tr("Save")
                                                                                            : tr("Add"));
    ok->setEnabled(!target.uri.isRoot());
}

void RelationDialog::save(const QStringList &forward, const QStringList &back)
{
    const std::optional<QStringList> backIfAny =
        m_ui->backText->isEnabled() ? std::optional(back) : std::nullopt;
    m_workspace.write(
        1, this,
        [source = m_source.row, target = m_target.uri, forward, backIfAny](Library &library) {
            return ResourceEditing(library).relate(source, target, forward, backIfAny);
        },
        [this] { accept(); });
}

} // namespace lorewright
