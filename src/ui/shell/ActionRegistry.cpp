#include "ui/shell/ActionRegistry.h"

#include "core/Literals.h"
#include "ui/widgets/Icons.h"

#include <QMenu>
#include <QRegularExpression>

namespace lorewright {

QString nameOf(const QAction &action)
{
    static const QRegularExpression mnemonic(uR"(\(&\w\)|&(.))"_s);
    return action.text().replace(mnemonic, u"\\1"_s);
}

QAction *ActionRegistry::add(const ActionSpec &spec)
{
    auto *action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    QList<QKeySequence> keys;
    for (const QKeySequence &key : spec.keys) {
        // A platform's standard keys can repeat ours, and Qt fires neither of two equal shortcuts.
        if (!key.isEmpty() && !keys.contains(key))
            keys.append(key);
    }
    action->setShortcuts(keys);
    action->setShortcutContext(spec.local ? Qt::WidgetShortcut : Qt::WindowShortcut);
    action->setToolTip(keys.isEmpty() ? spec.description
                                      : tr("%1 (%2)").arg(spec.description,
                                                          keys.first().toString(QKeySequence::NativeText)));
    if (spec.icon)
        action->setIcon(themedIcon(QLatin1StringView(spec.icon)));
    m_actions.append(action);
    m_byId.insert(spec.id, action);
    return action;
}

QAction *ActionRegistry::action(const char *id) const
{
    QAction *found = m_byId.value(id);
    if (!found)
        qFatal("No action has the id %s", id);
    return found;
}

void ActionRegistry::fill(QMenu *menu, std::initializer_list<const char *> ids) const
{
    for (const char *id : ids) {
        if (id)
            menu->addAction(action(id));
        else
            menu->addSeparator();
    }
}

void ActionRegistry::setEnabled(std::initializer_list<const char *> ids, bool enabled) const
{
    for (const char *id : ids)
        action(id)->setEnabled(enabled);
}

} // namespace lorewright
