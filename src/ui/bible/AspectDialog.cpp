#include "ui/bible/AspectDialog.h"

#include "ui_AspectDialog.h"

#include "services/AspectEditing.h"
#include "ui/shell/Discard.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Icons.h"

#include <QCheckBox>
#include <QComboBox>

namespace lorewright {

class AspectDialog::FieldRow final : public QWidget
{
public:
    FieldRow(AspectField field, bool isSecret, QWidget *parent)
        : QWidget(parent)
        , m_original(std::move(field))
    {
        m_name->setObjectName("fieldName");
        m_name->setText(m_original.name);
        m_name->setPlaceholderText(AspectDialog::tr("Name"));
        m_name->setAccessibleName(AspectDialog::tr("The field’s name"));
        for (const ValueKind kind : allValueKinds)
            m_kind->addItem(kindLabel(kind));
        m_kind->setCurrentIndex(int(kindOf(m_original)));
        m_kind->setAccessibleName(AspectDialog::tr("The field’s kind"));
        m_hint->setText(m_original.description);
        m_hint->setCursorPosition(0);
        m_hint->setPlaceholderText(AspectDialog::tr("What goes into it"));
        m_hint->setAccessibleName(m_hint->placeholderText());
        m_required->setObjectName("fieldRequired");
        m_required->setChecked(m_original.required);
        m_secret->setObjectName("fieldSecret");
        m_secret->setChecked(isSecret);
        m_secret->setToolTip(AspectDialog::tr("It never reaches a book, a chat or a web page"));
        removeButton->setIcon(themedIcon("close"_L1, Color::Secondary));
        removeButton->setToolTip(AspectDialog::tr("Remove the field. Resources keep what they have in it"));
        removeButton->setAccessibleName(AspectDialog::tr("Remove the field"));
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        for (const auto &[widget, stretch] : std::initializer_list<std::pair<QWidget *, int>>{
                 {m_name, 2}, {m_kind, 0}, {m_hint, 4}, {m_required, 0}, {m_secret, 0}, {removeButton, 0}})
            layout->addWidget(widget, stretch);
    }

    void focusName() { m_name->setFocus(); }
    const QString &originalName() const { return m_original.name; }
    bool isSecret() const { return m_secret->isChecked(); }
    AspectField field() const
    {
        // A type such as "integer" stays as the project had it.
        const auto kind = ValueKind(m_kind->currentIndex());
        const bool keepsType = kind == kindOf(m_original) && !m_original.name.isEmpty();
        return {m_name->text().trimmed(), keepsType ? m_original.type : fieldType(kind), m_hint->text(),
                m_required->isChecked(), m_original.rest};
    }

private:
    AspectField m_original;
    QLineEdit *m_name = new QLineEdit(this);
    QComboBox *m_kind = new QComboBox(this);
    QLineEdit *m_hint = new QLineEdit(this);
    QCheckBox *m_required = new QCheckBox(AspectDialog::tr("Required"), this);
    QCheckBox *m_secret = new QCheckBox(AspectDialog::tr("Secret"), this);

public:
    QToolButton *const removeButton = new QToolButton(this);
};

AspectDialog::AspectDialog(Workspace &workspace, ResourceId row, ResourceAspect aspect, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::AspectDialog>())
    , m_workspace(workspace)
    , m_row(row)
    , m_aspect(std::move(aspect))
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons, row.isValid() ? tr("Save") : tr("Add Aspect"));
    m_ui->aspectName->setText(m_aspect.name);
    m_ui->aspectDescription->growUpTo(4);
    m_ui->aspectDescription->setText(m_aspect.description.value_or(QString()));
    m_ui->childrenKeys->setPlaceholderText(
        tr("Such as scenes or rooms. Without any, its resources cannot hold others"));
    m_ui->childrenKeys->setItems(m_aspect.childrenKeys);
    m_ui->aspectFault->hide();

    QStringList secrets = m_aspect.secretsOf({});
    for (const AspectField &field : m_aspect.fields())
        addField(field, secrets.removeAll(field.name) > 0);
    // A secret whose field was removed stays one until it is unticked here.
    for (const QString &secret : std::as_const(secrets))
        addField({secret, fieldType(ValueKind::Text)}, true);
    m_ui->metadataForm->setProperties(m_aspect.metadata, {}, {u"structure"_s});
    m_untouched = edited().value_or(m_aspect);

    connect(m_ui->addFieldButton, &QToolButton::clicked, this, [this] { addField({}, false)->focusName(); });
    connect(m_ui->metadataForm, &PropertyForm::refused, this, &AspectDialog::showFault);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &AspectDialog::save);
    m_ui->aspectName->setFocus();
}

AspectDialog::~AspectDialog() = default;

AspectDialog::FieldRow *AspectDialog::addField(const AspectField &field, bool isSecret)
{
    auto *row = new FieldRow(field, isSecret, this);
    m_ui->fieldRows->addWidget(row);
    QWidget *previous =
        m_fields.isEmpty() ? static_cast<QWidget *>(m_ui->childrenKeys) : m_fields.last()->removeButton;
    for (QWidget *each : row->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        setTabOrder(std::exchange(previous, each), each);
    m_fields.append(row);
    connect(row->removeButton, &QToolButton::clicked, this, [this, row] {
        m_fields.removeOne(row);
        m_ui->addFieldButton->setFocus();
        row->deleteLater();
    });
    return row;
}

Result<ResourceAspect> AspectDialog::edited() const
{
    ResourceAspect aspect = m_aspect;
    aspect.name = m_ui->aspectName->text().trimmed();
    if (const QString &description = m_ui->aspectDescription->text();
        aspect.description || !description.isEmpty())
        aspect.description = description;
    aspect.childrenKeys = m_ui->childrenKeys->items();
    aspect.metadata = m_ui->metadataForm->properties();

    QList<AspectField> fields;
    QStringList secrets = m_aspect.secretsOf({});
    for (const FieldRow *row : m_fields)
        secrets.removeAll(row->originalName());
    for (const FieldRow *row : m_fields) {
        const AspectField field = row->field();
        if (field.name.isEmpty() && row->originalName().isEmpty())
            continue;
        if (field.name.isEmpty() || std::ranges::find(fields, field.name, &AspectField::name) != fields.end())
            return failure(ErrorKind::Input, field.name.isEmpty()
                                                 ? tr("A field needs a name.")
                                                 : tr("There are two fields “%1”.").arg(field.name));
        if (field.name != row->originalName()
            && (isReservedProperty(field.name) || aspect.childrenKeys.contains(field.name)))
            return failure(
                ErrorKind::Input,
                tr("A field cannot be named “%1”, which stands for something else.").arg(field.name));
        fields.append(field);
        if (row->isSecret())
            secrets.append(field.name);
    }
    aspect.setFields(fields);
    aspect.metadata.remove(property::secrets);
    if (!secrets.isEmpty())
        aspect.metadata.insert(property::secrets, secrets);
    return aspect;
}

void AspectDialog::save()
{
    const Result<ResourceAspect> aspect = edited();
    if (const Result<> sound = aspect.and_then(&ResourceAspect::check); !sound) {
        showFault(sound.error());
        return;
    }
    QMap<QString, QString> renamed;
    for (const FieldRow *row : std::as_const(m_fields)) {
        if (!row->originalName().isEmpty() && row->originalName() != row->field().name)
            renamed.insert(row->originalName(), row->field().name);
    }
    const qint64 rows =
        m_row.isValid() ? m_workspace.shown(m_workspace.library().resources().weightOf(m_aspect.uri())) : 1;
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_workspace.session->write(
        LibrarySession::sizeFor(rows), this,
        [row = m_row, aspect = *aspect, renamed](Library &library) {
            return row.isValid() ? AspectEditing(library).update(row, aspect, renamed)
                                 : AspectEditing(library).add({aspect});
        },
        [this](const Result<ResourceId> &row) {
            m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
            if (!row) {
                showFault(row.error());
                return;
            }
            emit saved(*row);
            accept();
        });
}

void AspectDialog::reject()
{
    rejectUnlessKept(*this, m_workspace.prompts, edited() != m_untouched);
}

void AspectDialog::showFault(const Error &error)
{
    m_ui->aspectFault->setText(error.message);
    m_ui->aspectFault->show();
}

} // namespace lorewright
