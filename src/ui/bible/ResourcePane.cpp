#include "ui/bible/ResourcePane.h"

#include "ui_ResourcePane.h"

#include "core/Unicode.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/HistoryKeys.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/LinkButtons.h"
#include "ui/widgets/ProseEdit.h"
#include "ui/workbench/ContentMarker.h"

#include <QApplication>
#include <QScrollBar>

namespace lorewright {

namespace {

constexpr QLatin1StringView refusalTopic("property");

} // namespace

ResourcePane::ResourcePane(Workspace &workspace, QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::ResourcePane>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    const ActionRegistry &actions = workspace.actions;
    m_ui->publishButton->setIcon(themedIcon("book"_L1, Color::OnAccent));
    bindButton(m_ui->backButton, actions.action("bible.back"));
    bindButton(m_ui->forwardButton, actions.action("bible.forward"));
    bindButton(m_ui->copyUriButton, actions.action("resource.copyUri"));
    bindButton(m_ui->editAspectButton, actions.action("aspect.edit"));
    bindButton(m_ui->newResourceButton, actions.action("resource.new"));
    bindButton(m_ui->publishButton, actions.action("resource.publish"));
    m_ui->breadcrumbs->setAlignment(Qt::AlignLeft);

    m_ui->resourceName->installEventFilter(this);
    connect(m_ui->resourceName, &QLineEdit::editingFinished, this, &ResourcePane::finishName);
    connect(m_ui->resourceName, &QLineEdit::returnPressed, this, &ResourcePane::focusProperties,
            Qt::QueuedConnection);

    PropertyForm *form = m_ui->propertyForm;
    connect(form, &PropertyForm::edited, this, [this, form](Draft::Pace pace) {
        m_workspace.notices.dismissProblem(refusalTopic);
        // The draft may save an earlier edit first, and what it shows then is already out of date.
        m_editing = true;
        m_workspace.resourceDraft.edit(form->properties(), pace);
        m_editing = false;
        refresh();
    });
    connect(form, &PropertyForm::refused, this,
            [this](const Error &error) { m_workspace.notices.showProblem({error.message}, refusalTopic); });
    connect(form, &PropertyForm::editorMade, this, [this](QWidget *editor) {
        (editor->focusProxy() ? editor->focusProxy() : editor)->installEventFilter(this);
        if (auto *prose = qobject_cast<ProseEdit *>(editor)) {
            prose->setUndoRedoEnabled(false);
            new ContentMarker(m_workspace, prose, ContentMarker::Subject::Resource);
        }
    });
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *, QWidget *now) {
        if (!m_ui->propertyForm->isAncestorOf(now) || qobject_cast<ProseEdit *>(now))
            return;
        // A control that has just appeared has no place yet.
        QTimer::singleShot(std::chrono::milliseconds(20), now,
                           [this, now] { m_ui->resourceScroller->ensureWidgetVisible(now); });
    });
    connect(&workspace.resourceDraft, &Draft::changed, this, &ResourcePane::refresh);
    refresh();
}

ResourcePane::~ResourcePane()
{
    // Losing the focus as they go must not make them speak.
    qApp->disconnect(this);
    for (QWidget *child : findChildren<QWidget *>()) {
        child->removeEventFilter(this);
        child->disconnect(this);
    }
}

void ResourcePane::focusName()
{
    m_ui->resourceName->setFocus();
    m_ui->resourceName->selectAll();
}

void ResourcePane::focusProperties()
{
    if (m_ui->propertyForm->isVisible())
        m_ui->propertyForm->focusFirst();
}

void ResourcePane::finishName()
{
    QLineEdit *name = m_ui->resourceName;
    if (!name->isModified())
        return;
    name->setModified(false);
    if (!name->text().trimmed().isEmpty())
        emit renameWanted(m_shown, name->text());
    refresh();
}

bool ResourcePane::eventFilter(QObject *watched, QEvent *event)
{
    const bool isTypingName = watched == m_ui->resourceName && m_ui->resourceName->isModified();
    if (event->type() == QEvent::FocusOut) {
        // Queued, since the form may be taking that control away.
        QMetaObject::invokeMethod(&m_workspace.resourceDraft, &Draft::commit, Qt::QueuedConnection);
    } else if (event->type() == QEvent::ShortcutOverride) {
        return !isTypingName && isHistoryKey(*static_cast<QKeyEvent *>(event));
    } else if (event->type() == QEvent::KeyPress && isTypingName
               && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        m_ui->resourceName->setModified(false);
        refresh();
    }
    return false;
}

void ResourcePane::refresh()
{
    if (m_editing)
        return;
    const ResourceDraft &draft = m_workspace.resourceDraft;
    QLineEdit *name = m_ui->resourceName;
    if (draft.openId() != m_shown) {
        // Queued, since the draft is in the middle of turning to the other resource.
        if (name->isModified() && !name->text().trimmed().isEmpty())
            QMetaObject::invokeMethod(
                this, [this, row = m_shown, text = name->text()] { emit renameWanted(row, text); },
                Qt::QueuedConnection);
        name->setModified(false);
        m_shown = draft.openId();
        m_ui->propertyForm->clear();
        m_ui->resourceScroller->verticalScrollBar()->setValue(0);
    }
    const DirectiveElement element = draft.element().value_or(DirectiveElement());
    const bool isResource = element.uri.isResource();
    if (!name->isModified() && name->text() != element.displayName()) {
        name->setText(element.displayName());
        name->setCursorPosition(0);
    }
    showBreadcrumbs(element.uri);
    m_ui->editAspectButton->setVisible(!isResource);
    m_ui->newResourceButton->setVisible(!isResource);
    m_ui->aspectSummary->setVisible(!isResource);
    m_ui->aspectSummary->setText(isResource ? QString() : aspectSummary());
    m_ui->propertyForm->setVisible(isResource);
    m_ui->propertyForm->setProperties(isResource ? element.properties : Properties(),
                                      isResource ? draft.aspect() : ResourceAspect(),
                                      {element.namingProperty()});

    QStringList missing = isResource ? draft.aspect().missingFields(element.properties) : QStringList();
    std::ranges::transform(missing, missing.begin(), captionOf);
    m_ui->missingFields->setVisible(!missing.isEmpty());
    m_ui->missingFields->setText(
        missing.isEmpty() ? QString() : tr("Required, and still empty: %1").arg(missing.join(u", ")));
}

void ResourcePane::showBreadcrumbs(const ResourceUri &uri)
{
    constexpr qsizetype mostShown = 5;
    QList<Notice::Choice> crumbs;
    for (ResourceUri around = uri.parent(); !around.isRoot(); around = around.parent()) {
        if (crumbs.size() >= mostShown - 1 && !around.isAspect())
            continue;
        const ResourceLabel label = m_workspace.shown(m_workspace.library().resources().label(around));
        const QString name = around.isAspect() ? captionOf(label.name) : unicode::excerpt(label.name, 32);
        crumbs.prepend(
            {(around.isAspect() && uri.depth() > mostShown + 1 ? tr("%1 › … ›") : tr("%1 ›")).arg(name),
             [this, row = label.row] { emit m_workspace.navigation.resourceWanted(row); }});
    }
    setLinkButtons(m_ui->breadcrumbs, crumbs);
}

QString ResourcePane::aspectSummary() const
{
    const ResourceAspect &aspect = m_workspace.resourceDraft.aspect();
    QStringList fields;
    for (const AspectField &field : aspect.fields()) {
        const QString mark = aspect.secretsOf({}).contains(field.name) ? tr("%1 (secret)")
                             : field.required                          ? tr("%1 (required)")
                                                                       : u"%1"_s;
        fields.append(mark.arg(captionOf(field.name)));
    }
    QStringList parts = {
        aspect.description.value_or(QString()),
        fields.isEmpty()
            ? tr("It has no fields yet. Fields are the properties that each of its resources offers.")
            : tr("Fields: %1.").arg(fields.join(u", ")),
        aspect.childrenKeys.isEmpty()
            ? QString()
            : tr("Each resource can hold others, in: %1.").arg(aspect.childrenKeys.join(u", "))};
    if (m_workspace.library()
            .resources()
            .children(m_shown, {}, 0, 1)
            .value_or(QList<DirectiveElement>())
            .isEmpty())
        parts += tr("It has no resources yet. Add the first with New.");
    parts.removeAll(QString());
    return parts.join(u"\n\n");
}

} // namespace lorewright
