#pragma once

#include <QObject>

class QDropEvent;
class QKeyEvent;

namespace lorewright {

class ActionRegistry;

/// Takes from a window's widgets the input that is meant for the window as a whole: dropped files, and the
/// shortcuts that text fields would otherwise claim. It also lets Enter press whichever button has the focus.
class WindowInput : public QObject
{
    Q_OBJECT

public:
    WindowInput(QWidget &window, const ActionRegistry &actions);

signals:
    void filesDropped(const QStringList &paths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool takeDrop(QDropEvent &drop);
    bool takeShortcut(const QWidget &target, QKeyEvent &key) const;

    QWidget &m_window;
    const ActionRegistry &m_actions;
};

} // namespace lorewright
