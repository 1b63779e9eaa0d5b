#pragma once

#include <QAction>
#include <QHash>
#include <QKeySequence>
#include <QObject>

class QMenu;

namespace lorewright {

struct ActionSpec {
    const char *id = nullptr; ///< Also the action's object name.
    QString text;
    QString description;
    QList<QKeySequence> keys = {};
    const char *icon = nullptr;
    /// Its keys work only in the widget that adds the action, because elsewhere they mean something else.
    bool local = false;
};

/// Its text without the mnemonic, which in Chinese is a letter in brackets.
QString nameOf(const QAction &action);

/// Every command, declared once. Menus, buttons, the list of shortcuts and Find Anything all read it.
class ActionRegistry : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    QAction *add(const ActionSpec &spec);
    /// The id must have been added.
    QAction *action(const char *id) const;
    const QList<QAction *> &all() const { return m_actions; }

    /// Adds actions to a menu. A null id is a separator.
    void fill(QMenu *menu, std::initializer_list<const char *> ids) const;

    template<class Receiver, class Slot>
    void handle(const char *id, Receiver *receiver, Slot slot) const
    {
        QObject::connect(action(id), &QAction::triggered, receiver, std::move(slot));
    }

    void setEnabled(std::initializer_list<const char *> ids, bool enabled) const;

private:
    QList<QAction *> m_actions;
    QHash<QByteArray, QAction *> m_byId;
};

} // namespace lorewright
