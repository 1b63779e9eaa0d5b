#include "ui/bible/PropertyForm.h"

#include "core/Unicode.h"
#include "ui/bible/NewPropertyRow.h"
#include "ui/widgets/ChipEdit.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/LinkButtons.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/ProseEdit.h"
#include "ui/widgets/Switch.h"
#include "ui/widgets/TabOrder.h"
#include "ui/widgets/TextQuestion.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace lorewright {

namespace {

using Kind = PropertyValue::Kind;
using Pace = Draft::Pace;

constexpr qsizetype rowsAtFirst = 40;

QString objectNameOf(const QString &prefix, const PropertyPath &path)
{
    return (QStringList{prefix} + path).join(u'.');
}

/// Lower case and underscores, as projects have them, if the name is plain words.
QString storedName(const QString &typed)
{
    const QString plain = typed.toLower().replace(u' ', u'_');
    return captionOf(plain) == captionOf(typed) ? plain : typed;
}

} // namespace

PropertyForm::PropertyForm(QWidget *parent)
    : QWidget(parent)
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

void PropertyForm::setProperties(const Properties &properties, const std::optional<ResourceAspect> &aspect,
                                 const QStringList &hidden)
{
    m_properties = properties;
    m_aspect = aspect;
    m_fields = aspect ? aspect->fields() : QList<AspectField>();
    m_fields.removeIf([&](const AspectField &field) {
        return isReservedProperty(field.name) || aspect->childrenKeys.contains(field.name);
    });
    m_hidden = hidden + (aspect ? bookkeepingProperties() : QStringList{property::secrets});
    refresh();
}

void PropertyForm::clear()
{
    m_shape.clear();
    m_prose.clear();
    m_unfolded.clear();
    m_editors.clear();
}

void PropertyForm::focusFirst()
{
    const QStringList names = namesIn({});
    const QString first =
        names.contains(property::description) ? QString(property::description) : names.value(0);
    if (QWidget *editor = m_editors.value({first}, findChild<QToolButton *>(u"addProperty"_s)))
        editor->setFocus(Qt::TabFocusReason);
}

std::optional<AspectField> PropertyForm::fieldAt(const PropertyPath &path) const
{
    const auto found = std::ranges::find(m_fields, path.value(0), &AspectField::name);
    return path.size() == 1 && found != m_fields.end() ? std::optional(*found) : std::nullopt;
}

ValueKind PropertyForm::kindAt(const PropertyPath &path) const
{
    const PropertyValue value = valueAt(path);
    const auto field = value.kind() == Kind::Empty ? fieldAt(path) : std::nullopt;
    return kindOf(field ? field->blankValue() : value);
}

QStringList PropertyForm::namesIn(const PropertyPath &group) const
{
    const PropertyValue value = valueAt(group);
    QStringList names = value.fields().keys();
    while (names.size() < value.items().size())
        names.append(QString::number(names.size()));
    if (!group.isEmpty())
        return names;
    std::ranges::transform(m_fields, std::back_inserter(names), &AspectField::name);
    names.removeIf([this](const QString &name) { return m_hidden.contains(name); });
    return m_aspect ? m_aspect->inReadingOrder(names) : names;
}

bool PropertyForm::isSecret(const PropertyPath &path) const
{
    return m_aspect && path.size() == 1 && m_aspect->secretsOf(m_properties).contains(path.first());
}

bool PropertyForm::hasChips(const PropertyPath &path) const
{
    return m_aspect && path == PropertyPath{property::aliases} && kindAt(path) == ValueKind::List
           && valueAt(path).texts().size() == valueAt(path).items().size();
}

void PropertyForm::describeShape(const PropertyPath &path, QStringList &shape) const
{
    const AspectField field = fieldAt(path).value_or(AspectField());
    shape << path
          << u"%1 %2 %3"_s.arg(int(kindAt(path)))
                 .arg(isSecret(path))
                 .arg(m_prose.contains(path) || m_unfolded.contains(path))
          << field.type << field.description;
    const QStringList names = hasChips(path) ? QStringList() : namesIn(path);
    shape << QString::number(names.size());
    for (const QString &name : m_unfolded.contains(path) ? names : names.mid(0, rowsAtFirst))
        describeShape(path + PropertyPath{name}, shape);
}

void PropertyForm::refresh()
{
    QStringList shape;
    describeShape({}, shape);
    if (std::exchange(m_shape, shape) != shape)
        rebuild();
    for (const auto &update : std::as_const(m_updaters))
        update();
}

void PropertyForm::rebuild()
{
    const QWidget *focus = QApplication::focusWidget();
    const bool hadFocus = isAncestorOf(focus);
    const QString focusName =
        hadFocus && !m_editors.isEmpty()
            ? (focus->objectName().isEmpty() ? focus->parentWidget() : focus)->objectName()
            : QString();
    if (m_body) {
        // One of its controls may be what is calling. None may speak again, now that its path means something
        // else.
        for (QWidget *old : m_body->findChildren<QWidget *>()) {
            old->disconnect(this);
            old->setObjectName({});
        }
        if (hadFocus)
            setFocus();
        m_body->hide();
        m_body->deleteLater();
    }
    m_updaters.clear();
    m_editors.clear();
    m_body = buildCollection({}, this);
    layout()->addWidget(m_body);
    m_body->show();

    chainTabsAfter(this, m_body);
    if (QWidget *again = focusName.isEmpty() ? nullptr : m_body->findChild<QWidget *>(focusName))
        again->setFocus();
}

QWidget *PropertyForm::buildCollection(const PropertyPath &path, QWidget *parent)
{
    const bool isList = kindAt(path) == ValueKind::List;
    auto *frame = new QFrame(parent);
    auto *grid = new QGridLayout(frame);
    frame->setProperty("look", path.isEmpty() || isList ? QString() : u"nest"_s);
    grid->setContentsMargins(path.isEmpty() || isList ? 0 : 10, 0, 0, 0);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(path.isEmpty() ? 8 : 4);
    grid->setColumnStretch(1, 1);

    const QStringList names = namesIn(path);
    const QStringList shown = m_unfolded.contains(path) ? names : names.mid(0, rowsAtFirst);
    for (const QString &name : shown)
        addRow(grid, path + PropertyPath{name}, isList);

    QList<Notice::Choice> links;
    if (shown.size() < names.size()) {
        links.append({tr("Show all %L1").arg(names.size()), [this, path] {
                          m_unfolded.insert(path);
                          refresh();
                      }});
    }
    if (isList)
        links.append({tr("Add item"), [this, path] { addItem(path); }});
    auto *linkRow = new QHBoxLayout;
    linkRow->setContentsMargins(0, names.isEmpty() && isList ? 6 : 0, 0, 0);
    linkRow->setAlignment(Qt::AlignLeft);
    grid->addLayout(linkRow, grid->rowCount(), isList ? 1 : 0, 1, 2);
    setLinkButtons(linkRow, links);
    if (!isList) {
        auto *adder =
            new NewPropertyRow(objectNameOf(u"addProperty"_s, path),
                               path.isEmpty() ? tr("Add property") : tr("Add to this group"), frame);
        grid->addWidget(adder, grid->rowCount(), 0, 1, 3);
        connect(adder, &NewPropertyRow::wanted, this, [this, path](const QString &typed, ValueKind kind) {
            const PropertyPath added = path + PropertyPath{storedName(typed)};
            if (kind == ValueKind::Prose)
                m_prose.insert(added);
            if (namesIn(path).size() >= rowsAtFirst)
                m_unfolded.insert(path);
            take(editing().add(path, added.last(), kind), Pace::Single, added);
        });
    }
    return frame;
}

void PropertyForm::addRow(QGridLayout *grid, const PropertyPath &path, bool isItem)
{
    const int row = grid->rowCount();
    QWidget *editor = buildEditor(path, grid->parentWidget());
    editor->setObjectName(objectNameOf(u"property"_s, path));
    editor->setAccessibleName(captionOf(path.join(u' ')));
    m_editors.insert(path, editor);
    if (auto *prose = qobject_cast<ProseEdit *>(editor)) {
        if (isItem)
            prose->installEventFilter(this);
        connect(prose, &ProseEdit::aboutToShowMenu, this, [=, this](QMenu *menu) {
            fillMenu(menu->addMenu(isItem ? tr("This Item") : tr("This Property")), path, isItem);
        });
    }
    if (!isItem)
        grid->addWidget(buildLabel(path, editor), row, 0, Qt::AlignTop);
    const bool isSmall = kindAt(path) == ValueKind::Number || kindAt(path) == ValueKind::Switch;
    grid->addWidget(editor, row, 1, isSmall ? Qt::AlignLeft : Qt::Alignment());

    auto *more = new QToolButton(grid->parentWidget());
    more->setObjectName(objectNameOf(u"more"_s, path));
    more->setIcon(themedIcon("more"_L1, Color::Secondary));
    more->setProperty("look", u"more"_s);
    more->setAccessibleName(tr("More for %1").arg(editor->accessibleName()));
    more->setToolTip(isItem ? tr("Move, change or remove it (Alt+Enter)")
                            : tr("Make it secret, rename, change or remove it (Alt+Enter)"));
    more->setFixedHeight(fontMetrics().height() + 14);
    more->setPopupMode(QToolButton::InstantPopup);
    // Tab goes from value to value. The keyboard reaches this menu with Alt+Enter.
    more->setFocusPolicy(editor->focusPolicy() == Qt::NoFocus ? Qt::TabFocus : Qt::NoFocus);
    if (editor->focusPolicy() != Qt::NoFocus)
        new QShortcut(Qt::ALT | Qt::Key_Return, editor, more, &QToolButton::showMenu,
                      Qt::WidgetWithChildrenShortcut);
    auto *menu = new QMenu(more);
    more->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [=, this] { fillMenu(menu, path, isItem); });
    grid->addWidget(more, row, 2, Qt::AlignTop);
}

QWidget *PropertyForm::buildLabel(const PropertyPath &path, QWidget *editor)
{
    auto *label = new QLabel(editor->parentWidget());
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setContentsMargins(0, 7, 0, 0);
    label->setFixedWidth((path.size() == 1 ? 12 : 9) * fontMetrics().horizontalAdvance(u'0'));
    label->setToolTip(plainToolTip(path.last()));
    const bool isRequired = fieldAt(path).value_or(AspectField()).required;
    m_updaters.append([=, this] {
        const bool isMissing = isRequired && valueAt(path).isBlank();
        QStringList lines = {captionOf(path.last())};
        if (isSecret(path) || isMissing)
            lines += isMissing ? tr("(required)") : tr("(secret)");
        label->setText(lines.join(u'\n'));
        if (const QString look = isMissing        ? u"warning"_s
                                 : isSecret(path) ? u"secret"_s
                                                  : u"caption"_s;
            label->property("look") != look) {
            setLook(*label, look);
        }
    });
    return label;
}

QWidget *PropertyForm::buildEditor(const PropertyPath &path, QWidget *parent)
{
    const ValueKind kind = kindAt(path);
    QWidget *editor = nullptr;
    if (hasChips(path)) {
        auto *chips = new ChipEdit(parent);
        chips->setPlaceholderText(fieldAt(path).value_or(AspectField()).description);
        m_updaters.append([=, this] { chips->setItems(valueAt(path).texts()); });
        connect(chips, &ChipEdit::edited, this,
                [=, this] { take(editing().set(path, chips->items()), Pace::Typing); });
        editor = chips;
    } else if (kind == ValueKind::List || kind == ValueKind::Group) {
        return buildCollection(path, parent);
    } else if (kind == ValueKind::Switch) {
        auto *box = new Switch(parent);
        box->setMinimumHeight(fontMetrics().height() + 14);
        m_updaters.append([=, this] { box->setChecked(valueAt(path).isOn()); });
        connect(box, &Switch::clicked, this, [=, this](bool on) { take(editing().set(path, on)); });
        editor = box;
    } else {
        editor = kind == ValueKind::Number ? buildNumber(path, parent) : buildText(path, parent);
    }
    emit editorMade(editor);
    return editor;
}

QWidget *PropertyForm::buildText(const PropertyPath &path, QWidget *parent)
{
    constexpr int mostLines = 24;
    constexpr int linesOfProse = 3;
    const AspectField field = fieldAt(path).value_or(AspectField());
    auto *edit = new ProseEdit(parent);
    edit->setPlaceholderText(field.description);
    edit->growUpTo(mostLines, field.isProse() || m_prose.contains(path) ? linesOfProse : 1);
    m_updaters.append([=, this, isNew = true]() mutable {
        edit->setText(valueAt(path).text());
        if (std::exchange(isNew, false) && edit->document()->blockCount() > 1)
            edit->moveCursor(QTextCursor::Start);
    });
    connect(edit, &ProseEdit::edited, this,
            [=, this] { take(editing().set(path, edit->text()), Pace::Typing); });
    return edit;
}

QWidget *PropertyForm::buildNumber(const PropertyPath &path, QWidget *parent)
{
    auto *edit = new QLineEdit(parent);
    edit->setPlaceholderText(tr("A number"));
    edit->setToolTip(plainToolTip(fieldAt(path).value_or(AspectField()).description));
    m_updaters.append([=, this, last = std::optional<PropertyValue>()]() mutable {
        const PropertyValue value = valueAt(path);
        // "1." and "-" are on their way to a number.
        if (std::exchange(last, value) != value && numberFrom(edit->text()) != value)
            edit->setText(value.readable());
    });
    connect(edit, &QLineEdit::textEdited, this, [=, this](const QString &text) {
        if (const auto number = numberFrom(text))
            take(editing().set(path, *number), Pace::Typing);
    });
    connect(edit, &QLineEdit::editingFinished, this, [=, this] {
        // What is no number is kept as text, and not thrown away.
        const QString text = edit->text().trimmed();
        if (!edit->isModified() || numberFrom(text))
            return;
        edit->setModified(false);
        take(editing().set(path, text.isEmpty() ? PropertyValue() : text));
        if (!text.isEmpty())
            emit refused(
                {ErrorKind::Input, tr("“%1” is not a plain number such as 1200.5, so it is kept as text.")
                                       .arg(unicode::excerpt(text))});
    });
    return edit;
}

void PropertyForm::addItem(const PropertyPath &list)
{
    const qsizetype count = namesIn(list).size();
    if (count >= rowsAtFirst)
        m_unfolded.insert(list);
    take(editing().addItem(list), Pace::Single, list + PropertyPath{QString::number(count)});
}

bool PropertyForm::eventFilter(QObject *watched, QEvent *event)
{
    // In a list Enter goes on to the next item, and Shift+Enter breaks the line.
    if (event->type() != QEvent::KeyPress
        || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::InsertParagraphSeparator))
        return false;
    const PropertyPath item = m_editors.key(static_cast<QWidget *>(watched));
    if (item.isEmpty())
        return false;
    const PropertyPath list = item.first(item.size() - 1);
    if (QWidget *next = m_editors.value(list + PropertyPath{QString::number(item.last().toInt() + 1)}))
        next->setFocus(Qt::TabFocusReason);
    else if (!valueAt(item).isBlank())
        addItem(list);
    return true;
}

void PropertyForm::fillMenu(QMenu *menu, const PropertyPath &path, bool isItem)
{
    menu->clear();
    // Queued, because each of them can take away the menu.
    const auto add = [this](QMenu *to, const QString &text, const std::function<void()> &run) {
        QAction *action = to->addAction(text);
        connect(action, &QAction::triggered, this, run, Qt::QueuedConnection);
        return action;
    };
    if (m_aspect && path.size() == 1) {
        const bool isByAspect = m_aspect->secretsOf({}).contains(path.first());
        QAction *secret = add(menu, isByAspect ? tr("&Secret in the Whole Aspect") : tr("&Secret"),
                              [=, this] { take(editing().setSecret(path.first(), !isSecret(path))); });
        secret->setCheckable(true);
        secret->setChecked(isSecret(path));
        secret->setEnabled(!isByAspect);
    }
    const bool exists = path.size() > 1 || m_properties.contains(path.first());
    if (isItem) {
        add(menu, tr("Move &Up"), [=, this] {
            take(editing().moveItem(path, -1));
        })->setEnabled(path.last() != u"0");
        add(menu, tr("Move &Down"), [=, this] {
            take(editing().moveItem(path, +1));
        })->setEnabled(path.last() != namesIn(path.first(path.size() - 1)).last());
    } else {
        add(menu, tr("Re&name…"), [=, this] {
            askForText(
                this, tr("Rename Property"), tr("The property’s new name:"), path.last(),
                [=, this](const QString &name) {
                    take(editing().rename(path, storedName(name)), Pace::Single,
                         path.first(path.size() - 1) << storedName(name));
                },
                [=, this](const QString &name) {
                    return editing().rename(path, storedName(name)).map([](const Properties &) {});
                });
        })->setEnabled(exists);
    }
    QMenu *kinds = menu->addMenu(tr("&Change To"));
    for (const ValueKind kind : allValueKinds) {
        add(kinds, kindLabel(kind), [=, this] {
            m_prose.remove(path);
            if (kind == ValueKind::Prose)
                m_prose.insert(path);
            take(editing().convert(path, kind), Pace::Single, path);
        });
    }
    menu->addSeparator();
    add(menu, tr("&Remove"), [=, this] { take(editing().remove(path)); })->setEnabled(exists);
}

void PropertyForm::take(const Result<Properties> &properties, Pace pace, const PropertyPath &toFocus)
{
    if (!properties) {
        emit refused(properties.error());
        return;
    }
    m_properties = *properties;
    emit edited(pace);
    refresh();
    // In a list or a group that is its first value, or else its link to add one.
    QWidget *editor = m_editors.value(toFocus);
    const QList<QWidget *> candidates =
        editor ? QList<QWidget *>{editor} + editor->findChildren<QWidget *>() : QList<QWidget *>();
    if (const auto first = std::ranges::find_if(
            candidates, [](const QWidget *each) { return each->focusPolicy() & Qt::TabFocus; });
        first != candidates.end())
        (*first)->setFocus(Qt::TabFocusReason);
}

} // namespace lorewright
