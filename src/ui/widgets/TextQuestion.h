#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace lorewright {

/// Asks for one line in a small window that does not block. `answered` gets it unless it is unchanged.
void askForText(QWidget *parent, const QString &title, const QString &question, const QString &text,
                const std::function<void(const QString &)> &answered);

} // namespace lorewright
