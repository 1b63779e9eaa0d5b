#include "ui/shell/WindowInput.h"

#include "ui/shell/ActionRegistry.h"

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace lorewright {

namespace {

/// Qt would pass the key on to a dialog's default button, which does something else.
bool pressWithEnter(QObject &target, const QKeyEvent &key)
{
    const bool isEnter = (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
                         && !(key.modifiers() & ~Qt::KeypadModifier);
    if (!isEnter || (!qobject_cast<QPushButton *>(&target) && !qobject_cast<QToolButton *>(&target)))
        return false;
    if (!key.isAutoRepeat())
        static_cast<QAbstractButton &>(target).click();
    return true;
}

/// A scroll area follows Tab only within itself, and not when the focus enters it.
void scrollToTabbed(QObject &target, const QFocusEvent &focus)
{
    auto *widget = qobject_cast<QWidget *>(&target);
    if (!widget || (focus.reason() != Qt::TabFocusReason && focus.reason() != Qt::BacktabFocusReason))
        return;
    for (QWidget *around = widget; !around->isWindow(); around = around->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(around->parentWidget()))
            area->ensureWidgetVisible(widget);
    }
}

} // namespace

WindowInput::WindowInput(QWidget &window, const ActionRegistry &actions)
    : m_window(window)
    , m_actions(actions)
{
    window.setAcceptDrops(true);
    qApp->installEventFilter(this);
}

bool WindowInput::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress)
        return pressWithEnter(*watched, *static_cast<QKeyEvent *>(event));
    if (type == QEvent::FocusIn)
        scrollToTabbed(*watched, *static_cast<QFocusEvent *>(event));
    const bool isDrag = type == QEvent::DragEnter || type == QEvent::DragMove || type == QEvent::Drop;
    if (!isDrag && type != QEvent::ShortcutOverride)
        return false;
    const auto *target = qobject_cast<QWidget *>(watched);
    if (!target || target->window() != &m_window)
        return false;
    return isDrag ? takeDrop(*static_cast<QDropEvent *>(event))
                  : takeShortcut(*target, *static_cast<QKeyEvent *>(event));
}

bool WindowInput::takeDrop(QDropEvent &drop)
{
    QStringList paths;
    for (const QUrl &url : drop.mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    if (paths.isEmpty())
        return false;

    // Never a move, or the file manager would delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.setAccepted(!QApplication::activeModalWidget());
    if (drop.isAccepted() && drop.type() == QEvent::Drop)
        QMetaObject::invokeMethod(this, [this, paths] { emit filesDropped(paths); }, Qt::QueuedConnection);
    return true;
}

bool WindowInput::takeShortcut(const QWidget &target, QKeyEvent &key) const
{
    if (qobject_cast<const QComboBox *>(&target) && key.modifiers() == Qt::AltModifier
        && (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down)) {
        key.accept(); // It opens the list, and must not move the entry.
        return true;
    }
    // On X11 a text field takes Ctrl+D, Ctrl+E and Ctrl+K for editing.
    const bool editsText = key.matches(QKeySequence::DeleteEndOfLine)
                           || key.matches(QKeySequence::MoveToEndOfLine) || key.matches(QKeySequence::Delete);
    return editsText && key.modifiers() == Qt::ControlModifier
           && std::ranges::any_of(m_actions.all(), [&key](const QAction *action) {
                  return action->shortcut() == key.keyCombination();
              });
}

} // namespace lorewright
