#include "ui/books/FieldBinder.h"

#include "ui/widgets/ChipEdit.h"
#include "ui/widgets/EditableList.h"
#include "ui/widgets/HistoryKeys.h"
#include "ui/widgets/OptionalValues.h"
#include "ui/widgets/ProseEdit.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace lorewright {

namespace {

template<class T>
std::optional<T> toOptional(const Field<T> &field)
{
    return field.isSet() ? std::optional(field.value()) : std::nullopt;
}

template<class T>
Field<T> toField(const std::optional<T> &value)
{
    return value ? Field<T>(*value) : Field<T>::null();
}

} // namespace

void FieldBinder::bind(QCheckBox *box, EntryMember<bool> member)
{
    bind(
        box, &QCheckBox::toggled, Pace::Single,
        [=](const Entry &entry) { box->setChecked((entry.*member).value()); },
        [=](const Entry &) { return EntryPatch().set(member, box->isChecked()); });
}

void FieldBinder::bind(QComboBox *box, EntryMember<bool> member)
{
    bind(
        box, &QComboBox::currentIndexChanged, Pace::Single,
        [=](const Entry &entry) { setOptional(box, toOptional(entry.*member)); },
        [=](const Entry &) { return EntryPatch().set(member, toField(optionalOf(box))); });
}

void FieldBinder::bind(QLineEdit *edit, EntryMember<QString> member)
{
    edit->setMaxLength(std::numeric_limits<int>::max());
    const auto show = [=](const Entry &entry) { showText(edit, (entry.*member).value()); };
    bind(edit, &QLineEdit::textEdited, Pace::Typing, show,
         [=](const Entry &) { return EntryPatch().set(member, edit->text()); });
}

void FieldBinder::bind(ProseEdit *edit, EntryMember<QString> member)
{
    edit->setUndoRedoEnabled(false);
    bind(
        edit, &ProseEdit::edited, Pace::Typing,
        [=](const Entry &entry) { edit->setText((entry.*member).value()); },
        [=](const Entry &) { return EntryPatch().set(member, edit->text()); });
}

void FieldBinder::bind(ChipEdit *edit, EntryMember<QStringList> member)
{
    bind(
        edit, &ChipEdit::edited, Pace::Typing,
        [=](const Entry &entry) { edit->setItems((entry.*member).value()); },
        [=](const Entry &) { return EntryPatch().set(member, edit->items()); });
}

void FieldBinder::bind(QDoubleSpinBox *box, std::function<double(const Entry &)> get,
                       std::function<EntryPatch(double)> set)
{
    const auto show = [box, get = std::move(get)](const Entry &entry) {
        if (box->value() != get(entry))
            box->setValue(get(entry));
    };
    bind(box, &QDoubleSpinBox::valueChanged, Pace::Typing, show,
         [box, set = std::move(set)](const Entry &) { return set(box->value()); });
}

void FieldBinder::bind(QSpinBox *box, EntryMember<int> member, int ifNotSet)
{
    bind(
        box, &QSpinBox::valueChanged, Pace::Typing,
        [=](const Entry &entry) { setOptional(box, (entry.*member).valueOr(ifNotSet)); },
        [=](const Entry &) { return EntryPatch().set(member, box->value()); });
}

void FieldBinder::bindOptional(QSpinBox *box, EntryMember<int> member)
{
    bind(
        box, &QSpinBox::valueChanged, Pace::Typing,
        [=](const Entry &entry) { setOptional(box, toOptional(entry.*member)); },
        [=](const Entry &) { return EntryPatch().set(member, toField(optionalOf(box))); });
}

template<class Enum>
void FieldBinder::bindChoice(QComboBox *box, EntryMember<Enum> member)
{
    bind(
        box, &QComboBox::currentIndexChanged, Pace::Single,
        [=](const Entry &entry) { box->setCurrentIndex(int((entry.*member).value())); },
        [=](const Entry &) { return EntryPatch().set(member, Enum(box->currentIndex())); });
}

template void FieldBinder::bindChoice(QComboBox *, EntryMember<Role>);
template void FieldBinder::bindChoice(QComboBox *, EntryMember<SecondaryLogic>);

void FieldBinder::show(const Entry &entry)
{
    const QScopedValueRollback showing(m_showing, true);
    for (const auto &shower : std::as_const(m_showers))
        shower(entry);
}

void FieldBinder::watch(QWidget *widget)
{
    if (widget->focusPolicy() == Qt::WheelFocus)
        widget->setFocusPolicy(Qt::StrongFocus);
    (widget->focusProxy() ? widget->focusProxy() : widget)->installEventFilter(this);
}

bool FieldBinder::eventFilter(QObject *watched, QEvent *event)
{
    switch (event->type()) {
    case QEvent::FocusOut:
        m_draft.commit();
        return false;
    case QEvent::ShortcutOverride:
        return isHistoryKey(*static_cast<QKeyEvent *>(event));
    case QEvent::Wheel:
        // Scrolling the editor must not change the values that pass under the pointer.
        if (auto *widget = static_cast<QWidget *>(watched);
            !widget->hasFocus() && !qobject_cast<ProseEdit *>(widget)) {
            event->ignore();
            return true;
        }
        return false;
    default:
        return false;
    }
}

} // namespace lorewright
